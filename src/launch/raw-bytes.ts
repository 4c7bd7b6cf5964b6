import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync } from 'node:fs';
import { GIT_BLOCK } from '../runtime/git-config.js';
import type { Launch } from './launch.js';

const IDENTIFIER = /^[A-Za-z_]\w*$/;

function ownEntries(file: 'environ' | 'cmdline'): Buffer[] {
  const entries = readFileSync(`/proc/self/${file}`, 'latin1').split('\0').slice(0, -1);
  return entries.map((entry) => Buffer.from(entry, 'latin1'));
}

/** By name, this process's values that aren't UTF-8. */
function rawValues(): Map<string, Buffer> {
  const entries = ownEntries('environ').filter((bytes) => !isUtf8(bytes));
  return new Map(
    entries.map((entry) => [entry.toString('utf8', 0, entry.indexOf('=')), entry.subarray(entry.indexOf('=') + 1)]),
  );
}

function printfFormat(bytes: Buffer): string {
  return bytes.toString('latin1').replace(/\W/g, (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, '0')}`);
}

/** The dot keeps `$(…)` from eating final newlines. */
const decode = (name: string): string => `${name}=$(printf "\${${name}}."); ${name}=\${${name}%.}`;

/**
 * Node reads bytes that aren't UTF-8 as U+FFFD, and can't write them. On Linux they go to `sh` in octal, values in
 * their own variables and never in an argument, and `sh` decodes them and becomes the command.
 */
export function withRawBytes(launch: Launch, given: ReadonlySet<string>, say: (text: string) => void): Launch {
  if (!existsSync('/proc/self/environ')) {
    say("bytes that aren't UTF-8 reach the command as U+FFFD; harness-env-exec passes them untouched");
    return launch;
  }
  const env = { ...launch.env };
  const steps: string[] = [];
  const raw = rawValues();
  for (const [name, value] of Object.entries(launch.env)) {
    // A git setting that moved down has the bytes of another name.
    const candidates = [raw.get(name), ...(GIT_BLOCK.test(name) ? raw.values() : [])];
    const bytes = candidates.find((candidate) => candidate?.toString() === value);
    if (!bytes || !IDENTIFIER.test(name) || given.has(name)) continue;
    env[name] = printfFormat(bytes);
    steps.push(decode(name));
  }
  const words = ownEntries('cmdline').slice(-launch.command.length);
  if (steps.length === 0 && words.every((word) => isUtf8(word))) return launch;
  const references = words.map((word, index) => (isUtf8(word) ? `"\${${index + 1}}"` : `"\${${index + 1}%.}"`));
  const decoded = words.map((word, index) =>
    isUtf8(word) ? references[index] : `"$(printf '${printfFormat(word)}.')"`,
  );
  const script = [...steps, `set -- ${decoded.join(' ')}`, `exec ${references.join(' ')}`].join('\n');
  return { env, command: ['/bin/sh', '-c', script, 'harness-env', ...launch.command] };
}
