import { claude } from './claude/index.js';
import { codex } from './codex/index.js';
import { copilot } from './copilot/index.js';
import { gemini } from './gemini/index.js';
import { grok } from './grok/index.js';
import type { Harness } from './harness.js';
import { kimi } from './kimi/index.js';
import { opencode } from './opencode/index.js';
import { pi } from './pi/index.js';
import { qwen } from './qwen/index.js';

export type { Harness };

export const HARNESSES: readonly Harness[] = [claude, codex, gemini, opencode, copilot, qwen, pi, kimi, grok];

export function harnessById(id: string): Harness | undefined {
  return HARNESSES.find((harness) => harness.id === id);
}

function startsWithAny(name: string, prefixes: readonly string[]): boolean {
  return prefixes.some((prefix) => name.startsWith(prefix));
}

/** For a name that comes from this harness, so its shared namespaces count too. */
export function isInNamespaces({ namespaces, sharedNamespaces = [] }: Harness, name: string): boolean {
  return startsWithAny(name, namespaces) || startsWithAny(name, sharedNamespaces);
}

/** A scan asks about 100,000 constants, and one pattern turns nearly all of them away at once. */
const ANY_NAMESPACE = new RegExp(`^(?:${HARNESSES.flatMap(({ namespaces }) => namespaces).join('|')})`);

/** The harness in whose namespace a name lies, wherever the name comes from. */
export function namespaceOwner(name: string): Harness | undefined {
  return ANY_NAMESPACE.test(name) ? HARNESSES.find(({ namespaces }) => startsWithAny(name, namespaces)) : undefined;
}
