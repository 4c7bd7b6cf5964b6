// A command's writes land together. All are staged first. In a root, a journal lists them meanwhile, and its name says
// what the next command must do if this one is killed: discard them, or land the rest.
import { accessSync, constants, existsSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { codeOf, isOutOfRoom, Refusal } from './errors.js';
import { sha256OfFile } from './file-digest.js';
import { missingFolders, removeIfEmpty } from './folders.js';
import { createFile, discard, type FileChange, land, requirePlainFile, stage } from './staged-file.js';

export type { FileChange };

const STAGING = '.harness-env.staging';
const LANDING = '.harness-env.landing';

interface Journal {
  files: string[];
  /** Those that staging makes, outermost first. */
  folders: string[];
  /** For each file, the digest of what it held. */
  before: string[];
}

/** Turns the system's failure to write into a refusal. */
export function writing<T>(path: string, write: () => T, outcome = 'no file was changed'): T {
  try {
    return write();
  } catch (error) {
    const code = codeOf(error);
    if (code === undefined) throw error;
    const cause = isOutOfRoom(error) ? `there is no room for it (${code})` : code;
    throw new Refusal(`${path} can't be written: ${cause}; ${outcome}`);
  }
}

function digestOf(path: string): string {
  return existsSync(path) && statSync(path).isFile() ? sha256OfFile(path) : '';
}

function undo({ files, folders }: Journal): void {
  for (const file of files) discard(file);
  for (const folder of folders.toReversed()) removeIfEmpty(folder);
}

function journalOf(changes: readonly FileChange[]): Journal {
  const files = changes.map(({ path }) => resolve(path));
  const folders = [...new Set(files.flatMap((file) => missingFolders(dirname(file))))];
  return { files, folders, before: files.map((file) => writing(file, () => digestOf(file))) };
}

function withPaths({ files, folders, before }: Journal, convert: (path: string) => string): Journal {
  return { files: files.map(convert), folders: folders.map(convert), before: [...before] };
}

function closeJournal(folder: string): void {
  for (const name of [STAGING, LANDING]) rmSync(join(folder, name), { force: true });
}

function landRest(files: readonly string[]): void {
  for (const file of files) writing(file, () => land(file), 'mend that, and the next command finishes the change');
}

export interface WriteOptions {
  /** The root's folder, which keeps the journal. The caller holds its lock. */
  journalIn?: string;
  /** The last step whose failure changes nothing. */
  whenStaged?: () => void;
}

/** Changes all of the files, or none. Put first the one that is likeliest to resist being replaced. */
export function writeTogether(changes: readonly FileChange[], { journalIn, whenStaged }: WriteOptions = {}): void {
  const journal = journalOf(changes);
  const [first, ...rest] = journal.files;
  const folder = first === undefined ? undefined : journalIn;
  try {
    if (folder) {
      const text = JSON.stringify(withPaths(journal, (path) => relative(folder, path)));
      writing(folder, () => createFile(join(folder, STAGING), text));
    }
    for (const change of changes) writing(change.path, () => stage(change));
    whenStaged?.();
    if (folder) writing(folder, () => renameSync(join(folder, STAGING), join(folder, LANDING)));
    if (first) writing(first, () => land(first));
  } catch (error) {
    undo(journal);
    if (folder) closeJournal(folder);
    throw error;
  }
  landRest(rest);
  if (folder) closeJournal(folder);
}

/** Refuses a file that plainly can't be written, and writes nothing. */
export function requireWritableFile(path: string): void {
  writing(path, () => {
    requirePlainFile(path);
    const [outermostMissing = path] = missingFolders(dirname(path));
    accessSync(dirname(outermostMissing), constants.W_OK);
  });
}

export function hasJournal(folder: string): boolean {
  return [STAGING, LANDING].some((name) => existsSync(join(folder, name)));
}

function readJournal(folder: string, name: string): Journal {
  try {
    requirePlainFile(join(folder, name));
    return withPaths(JSON.parse(readFileSync(join(folder, name), 'utf8')), (path) => resolve(folder, path));
  } catch {
    // There is none, or it was cut short, and then nothing had been staged.
    return { files: [], folders: [], before: [] };
  }
}

/** Finishes or discards the writes of a command that was killed, and says which. The caller holds the root's lock. */
export function repairWrites(folder: string): 'finished' | 'discarded' | undefined {
  if (!hasJournal(folder)) return undefined;
  const wasLanding = existsSync(join(folder, LANDING));
  const { files, before } = readJournal(folder, LANDING);
  // What somebody has edited since stays as they left it.
  for (const [index, file] of files.entries()) if (digestOf(file) !== before[index]) discard(file);
  landRest(files);
  const staged = readJournal(folder, STAGING);
  // A journal may have come with a stranger's checkout.
  undo({ ...staged, folders: staged.folders.filter((path) => path.startsWith(folder + sep)) });
  closeJournal(folder);
  return wasLanding ? 'finished' : 'discarded';
}
