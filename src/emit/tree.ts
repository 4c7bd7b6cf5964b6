import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import glob from 'fast-glob';
import { Refusal } from '../support/errors.js';
import { byCodePoint } from '../support/text.js';
import type { FileChange } from '../support/write.js';
import { digestOf } from './manifest.js';

/** Text by path, with `/` between folders. */
export type Files = ReadonlyMap<string, string>;

/**
 * `obsolete` is a file that `generate` wrote and no longer needs. `stray` and `in the way` are somebody else's: the
 * second lies where a generated file, or one of its folders, belongs.
 */
export interface StaleFile {
  path: string;
  problem: 'missing' | 'differs' | 'has CRLF line ends' | 'not executable' | 'obsolete' | 'stray' | 'in the way';
}

/** What building or packing the packages leaves behind, as .gitignore has it. */
const LITTER = [
  '**/{node_modules,dist,__pycache__,*.egg-info}/**',
  '**/*.tgz',
  'python/build/**',
  'rust/Cargo.lock',
  'rust/target/**',
];

/** A symbolic link is never followed, so that nothing outside the tree is ever touched. */
function listTree(folder: string): glob.Entry[] {
  const options = { dot: true, onlyFiles: false, followSymbolicLinks: false, ignore: LITTER };
  return glob.sync('**', { cwd: folder, objectMode: true, ...options });
}

function isScript(text: string): boolean {
  return text.startsWith('#!');
}

function problemOf(path: string, text: string): StaleFile['problem'] | undefined {
  const found = readFileSync(path, 'utf8');
  if (found !== text) return found.replaceAll('\r\n', '\n') === text ? 'has CRLF line ends' : 'differs';
  const lacksMode = isScript(text) && process.platform !== 'win32' && (statSync(path).mode & 0o100) === 0;
  return lacksMode ? 'not executable' : undefined;
}

/** How a folder differs from `files`. `written` has the digests of the files that were generated into it before. */
export function compareTree(folder: string, files: Files, written: ReadonlyMap<string, string>): StaleFile[] {
  const problemAt = ({ path, dirent }: glob.Entry): StaleFile['problem'] | undefined => {
    const text = files.get(path);
    if (text !== undefined) {
      const problem = dirent.isFile() ? problemOf(join(folder, path), text) : 'in the way';
      return problem === 'differs' && !written.has(path) ? 'in the way' : problem;
    }
    if (dirent.isDirectory()) return undefined;
    if ([...files.keys()].some((inner) => inner.startsWith(`${path}/`))) return 'in the way';
    const isAsWritten =
      written.has(path) && dirent.isFile() && digestOf(readFileSync(join(folder, path), 'utf8')) === written.get(path);
    return isAsWritten ? 'obsolete' : 'stray';
  };
  const problems = new Map<string, StaleFile['problem'] | undefined>(
    [...files.keys()].map((path) => [path, 'missing']),
  );
  for (const entry of listTree(folder)) problems.set(entry.path, problemAt(entry));
  return [...problems]
    .flatMap(([path, problem]) => (problem ? [{ path, problem }] : []))
    .sort((a, b) => byCodePoint(a.path, b.path));
}

/** What makes a folder hold `files`. It touches only what differs, and nothing that is somebody else's. */
export function treeChanges(
  folder: string,
  { files, stale }: { files: Files; stale: readonly StaleFile[] },
): FileChange[] {
  const obstacle = stale.find(({ problem }) => problem === 'in the way');
  if (obstacle) {
    throw new Refusal(
      `${join(folder, obstacle.path)} was not written by harness-env, and is in the way; move it elsewhere`,
    );
  }
  return stale
    .filter(({ problem }) => problem !== 'stray')
    .map(({ path }) => {
      const text = files.get(path);
      return { path: join(folder, path), text, executable: text !== undefined && isScript(text) };
    });
}
