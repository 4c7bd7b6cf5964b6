// Advice must run as it is printed: with the tool spelt as it was started, and in a root that can be written to.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Caller } from '../report/advice.js';
import { portableWord } from '../runtime/shell-words.js';
import { currentFolder, PACKAGE_FOLDER } from '../support/files.js';
import { foldersUp } from '../support/folders.js';
import { isShipped, type Root, rootAt } from '../support/root.js';

const NEW_ROOT = 'agent-rules';

/** Without `--no`, npx would fetch whatever has this name on npm wherever the tool is not installed. */
const THROUGH_NPX = 'npx --no -- harness-env';

/** npx looks at the nearest package's own commands, and then in each node_modules/ from there up. */
function isFoundByNpx(): boolean {
  const here = currentFolder();
  const above = here === undefined ? [] : foldersUp(here);
  const project = above.find((folder) => existsSync(join(folder, 'package.json')));
  return (
    project === PACKAGE_FOLDER || above.some((folder) => existsSync(join(folder, 'node_modules/.bin/harness-env')))
  );
}

/** npx puts the tool on PATH only for as long as it runs. Given a tarball or a URL, it keeps the tool in its cache. */
function program(): string {
  const { HARNESS_ENV_COMMAND, npm_command, npm_lifecycle_script = '' } = process.env;
  if (HARNESS_ENV_COMMAND) return HARNESS_ENV_COMMAND;
  if (npm_command !== 'exec' || !/^['"]?harness-env\b/.test(npm_lifecycle_script)) return 'harness-env';
  return isFoundByNpx() ? THROUGH_NPX : `node ${portableWord(join(PACKAGE_FOLDER, 'dist/cli/bin.cjs'))}`;
}

/** A command line for the root in `folder`, which is spelt as for `--root`. */
export function commandLine(args: readonly string[], folder?: string): string {
  const [command = '', ...rest] = args;
  const words = [command, ...(folder === undefined ? [] : ['--root', folder]), ...rest];
  return [program(), ...words.map(portableWord)].join(' ');
}

/** The tool's own folder is somebody's root only while they stand in it, as in a clone. */
function isSomebodys(root: Root): boolean {
  const here = currentFolder();
  return root.writable && (!isShipped(root) || (here !== undefined && isShipped(rootAt(here))));
}

export function callerIn(root: Root): Caller {
  if (isSomebodys(root)) {
    const inRoot = (args: readonly string[]): string => commandLine(args, root.named);
    return { reading: inRoot, writing: inRoot };
  }
  const isStarted = existsSync(join(NEW_ROOT, 'classification'));
  return {
    reading: (args) => commandLine(args),
    writing: (args) => commandLine(args, NEW_ROOT),
    start: isStarted ? undefined : commandLine(['init', NEW_ROOT, '--overlay']),
  };
}

/** Repeats `--node` in each command that may run a harness. */
export function withNode(caller: Caller, node: string | undefined): Caller {
  if (node === undefined) return caller;
  const given = ['--node', node.startsWith('-') ? `./${node}` : node];
  const whole = (args: readonly string[]): readonly string[] =>
    ['observe', 'trace', 'update'].includes(args[0] ?? '') ? [...args, ...given] : args;
  return { ...caller, reading: (args) => caller.reading(whole(args)), writing: (args) => caller.writing(whole(args)) };
}
