// A change to one file, made in two steps. It is first staged under a hidden name beside the file, which takes all the
// room and rights that it needs. It then lands by a rename, which needs neither.
import {
  closeSync,
  existsSync,
  fchmodSync,
  fchownSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Refusal } from './errors.js';
import { makeFolder, removeIfEmpty } from './folders.js';

export interface FileChange {
  path: string;
  /** Without it, the file is removed. */
  text?: string | Uint8Array;
  executable?: boolean;
}

/** A link stays, and the file that it leads to changes. */
function placesOf(path: string): { file: string; replacement: string; removal: string } {
  const file = existsSync(path) ? realpathSync(path) : path;
  const beside = (ending: string): string => join(dirname(file), `.${basename(file)}.harness-env-${ending}`);
  return { file, replacement: beside('new'), removal: beside('gone') };
}

export function discard(path: string): void {
  const { replacement, removal } = placesOf(path);
  for (const staged of [replacement, removal]) if (existsSync(staged)) rmSync(staged);
}

/** Makes a file that was not there, and has it on the disk. `writeFileSync` goes on after a short write, and so fails. */
export function createFile(path: string, text: string | Uint8Array, adjust?: (descriptor: number) => void): void {
  const descriptor = openSync(path, 'wx');
  try {
    adjust?.(descriptor);
    writeFileSync(descriptor, text);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Gives the file's state, if it is there. */
export function requirePlainFile(path: string): Stats | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || stats.isFile()) return stats;
  throw new Refusal(`${path} is ${stats.isDirectory() ? 'a folder' : 'no plain file'}, and can't be written`);
}

export function stage({ path, text, executable }: FileChange): void {
  const { file, replacement, removal } = placesOf(path);
  const old = requirePlainFile(path);
  makeFolder(dirname(file));
  discard(path);
  createFile(text === undefined ? removal : replacement, text ?? '', (descriptor) => {
    const mode = executable ? 0o755 : old?.mode;
    try {
      if (mode !== undefined) fchmodSync(descriptor, mode);
      if (old) fchownSync(descriptor, old.uid, old.gid);
    } catch {
      // Only root can give a file away, and some file systems have neither modes nor owners.
    }
  });
}

/** Does what is staged for a file, if anything is. So it can be repeated, and no list of paths can make it do harm. */
export function land(path: string): void {
  const { file, replacement, removal } = placesOf(path);
  if (existsSync(replacement)) renameSync(replacement, file);
  if (!existsSync(removal)) return;
  for (const gone of [file, removal]) rmSync(gone, { force: true });
  for (let folder = dirname(file); removeIfEmpty(folder); ) folder = dirname(folder);
}
