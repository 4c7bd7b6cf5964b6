// The cache holds releases, unpacked archives and what was read out of builds. An entry is a folder with `files/` and a
// receipt for them. It appears by one rename, so runs that fill it at the same time, or die halfway, need no lock.
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readlinkSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { homedir, hostname } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { codeOf, isOutOfRoom, Refusal } from './errors.js';
import { sha256OfFile } from './file-digest.js';
import { readText } from './files.js';
import { makeFolder } from './folders.js';

type Receipt = { path: string; stamp: string; sha256: string }[];

const ABANDONED_AFTER_MS = 6 * 3600_000;
const WRITE_FAILURES = new Set(['EACCES', 'EPERM', 'EROFS', 'ENOTDIR', 'EEXIST', 'ENOENT']);

/** Deleting it loses nothing. */
export function cacheFolder(): string {
  const { HARNESS_ENV_CACHE, XDG_CACHE_HOME } = process.env;
  return resolve(HARNESS_ENV_CACHE || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'harness-env'));
}

function stampOf(path: string): string {
  const { size, mtimeMs } = statSync(path);
  return `${size} ${mtimeMs}`;
}

function receiptFor(folder: string): Receipt {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => ({ path, stamp: stampOf(join(folder, path)), sha256: sha256OfFile(join(folder, path)) }));
}

/** The files of an entry, if it is there and unchanged. Only a file whose size or time has moved is hashed. */
export function cached(key: string): string | undefined {
  const entry = join(cacheFolder(), key);
  const files = join(entry, 'files');
  try {
    const receipt: Receipt = JSON.parse(readText(join(entry, 'receipt.json')));
    const unchanged = receipt.every(
      ({ path, stamp, sha256 }) => stampOf(join(files, path)) === stamp || sha256OfFile(join(files, path)) === sha256,
    );
    return unchanged ? files : undefined;
  } catch {
    // Whatever is missing or unreadable, the entry is filled anew.
    return undefined;
  }
}

/** The names directly under a key. */
export function cachedNames(key: string): string[] {
  const folder = join(cacheFolder(), key);
  return existsSync(folder) ? readdirSync(folder) : [];
}

/** Removes the entries beside one, which it has made obsolete. */
export function evictOthers(key: string): void {
  const others = cachedNames(dirname(key)).filter((name) => name !== basename(key));
  for (const name of others) rmSync(join(cacheFolder(), dirname(key), name), { recursive: true, force: true });
}

/** A scratch folder is named for its process. A process id means something only on one machine, and in one namespace. */
function scratchPrefix(): string {
  const namespace = '/proc/self/ns/pid';
  const realm = `${hostname()} ${existsSync(namespace) ? readlinkSync(namespace) : ''}`;
  return `fill-${createHash('sha256').update(realm).digest('hex').slice(0, 8)}-`;
}

function hasEnded(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}

function removeAbandoned(partials: string, prefix: string): void {
  for (const name of readdirSync(partials)) {
    const modified = statSync(join(partials, name), { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    const orphaned = name.startsWith(prefix) && hasEnded(Number.parseInt(name.slice(prefix.length), 10));
    if (orphaned || Date.now() - modified > ABANDONED_AFTER_MS)
      rmSync(join(partials, name), { recursive: true, force: true });
  }
}

function publish(staged: string, key: string): void {
  const entry = join(cacheFolder(), key);
  makeFolder(dirname(entry));
  if (existsSync(entry) && !cached(key)) rmSync(entry, { recursive: true, force: true });
  try {
    renameSync(staged, entry);
  } catch (error) {
    // Unless another run was quicker.
    if (!cached(key)) throw error;
  }
}

function makeScratch(): string {
  const partials = join(cacheFolder(), 'partial');
  const prefix = scratchPrefix();
  makeFolder(partials);
  removeAbandoned(partials, prefix);
  return mkdtempSync(join(partials, `${prefix}${process.pid}-`));
}

/** Makes the entry of a folder in `scratch`, and returns its files. */
function keep(files: string, scratch: string, key: string): string {
  const staged = join(scratch, 'entry');
  mkdirSync(staged);
  writeFileSync(join(staged, 'receipt.json'), JSON.stringify(receiptFor(files)));
  renameSync(files, join(staged, 'files'));
  publish(staged, key);
  return join(cacheFolder(), key, 'files');
}

function asRefusal(error: unknown): unknown {
  if (!isOutOfRoom(error) && !WRITE_FAILURES.has(codeOf(error) ?? '')) return error;
  return new Refusal(`the cache cannot be written (${codeOf(error)}); set HARNESS_ENV_CACHE to a folder with room`);
}

/** Makes an entry and returns its files. `fill` works in a scratch folder, and returns the folder there to keep. */
export async function fillCache(key: string, fill: (scratch: string) => Promise<string>): Promise<string> {
  let scratch: string | undefined;
  try {
    scratch = makeScratch();
    return keep(await fill(scratch), scratch, key);
  } catch (error) {
    throw asRefusal(error);
  } finally {
    if (scratch) rmSync(scratch, { recursive: true, force: true });
  }
}

/** As `fillCache`, where `fill` has nothing to wait for. */
export function fillCacheSync(key: string, fill: (scratch: string) => string): string {
  let scratch: string | undefined;
  try {
    scratch = makeScratch();
    return keep(fill(scratch), scratch, key);
  } catch (error) {
    throw asRefusal(error);
  } finally {
    if (scratch) rmSync(scratch, { recursive: true, force: true });
  }
}
