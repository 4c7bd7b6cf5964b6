import { closeSync, createReadStream, mkdirSync, openSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { Parser, type ReadEntry } from 'tar';
import { codeOf, Refusal } from '../support/errors.js';
import { counted } from '../support/text.js';
import { isGzip } from './file-head.js';
import { ARCHIVE_LIMITS, allowedExpansion, MIB } from './limits.js';

const FILE_TYPES = new Set(['File', 'OldFile', 'ContiguousFile']);
const TAR_BLOCK = 512;

/** What is wrong with an archive, to follow its name. */
class Fault extends Error {}

function leavesRoot(path: string): boolean {
  return /^([/\\]|[a-z]:)/i.test(path) || path.split(/[/\\]/).includes('..');
}

/** No link is ever made, as with npm, so a path that passes here cannot be led outside. */
function requireContained({ path, type, linkpath = '' }: ReadEntry): void {
  const shown = path.slice(0, 200);
  if (leavesRoot(path)) throw new Fault(`has a path that escapes its folder (${shown})`);
  const relative = type === 'SymbolicLink' && !posix.isAbsolute(linkpath);
  if (leavesRoot(relative ? posix.join(posix.dirname(path), linkpath) : linkpath)) {
    throw new Fault(`has a link that escapes its folder (${shown})`);
  }
  if (path.split('/').length > ARCHIVE_LIMITS.depth) {
    throw new Fault(`nests folders deeper than the limit of ${ARCHIVE_LIMITS.depth}`);
  }
}

/** Takes the bytes of one file. */
interface Output {
  write(data: Buffer): void;
  close?(): void;
}

/** Where an archive's regular files go. */
export interface Destination {
  makeFolder?(path: string): void;
  /** Without an output, the file is passed over. */
  open(file: Pick<ReadEntry, 'path' | 'size' | 'mode'>): Output | undefined;
}

function onDisk(folder: string): Destination {
  return {
    makeFolder: (path) => mkdirSync(join(folder, path), { recursive: true }),
    open({ path, mode = 0 }) {
      const descriptor = openSync(join(folder, path), 'w', mode & 0o111 ? 0o755 : 0o644);
      return { write: (data) => writeFileSync(descriptor, data), close: () => closeSync(descriptor) };
    },
  };
}

/** Hands on a tar stream's regular files, all synchronously: a fault is thrown by `write`. */
class Unpacking {
  private readonly parser = new Parser({ strict: true, brotli: false, zstd: false });
  private readonly folders = new Set(['.']);
  private entries = 0;
  private bytes = 0;
  private output: Output | undefined;
  /** Whether the blocks of zeros that end an archive have come. */
  complete = false;

  constructor(
    private readonly destination: Destination,
    private readonly allowedBytes: number,
  ) {
    this.parser.on('entry', (entry: ReadEntry) => this.take(entry));
    this.parser.on('ignoredEntry', () => this.countEntry());
    this.parser.on('meta', () => this.countEntry());
    this.parser.on('eof', () => {
      this.complete = true;
    });
    this.parser.on('error', () => {
      throw new Fault('is damaged, or not a tar archive');
    });
  }

  write(chunk: Buffer): void {
    // The parser would expand this by itself, past every limit here.
    if (this.bytes === 0 && isGzip(chunk)) throw new Fault('is an archive within an archive');
    this.requireRoom(chunk.length);
    this.bytes += chunk.length;
    if (!this.complete) this.parser.write(chunk);
  }

  closeFile(): void {
    this.output?.close?.();
    this.output = undefined;
  }

  private requireRoom(bytes: number): void {
    if (this.bytes + bytes <= this.allowedBytes) return;
    throw new Fault(`expands past the limit of ${Math.floor(this.allowedBytes / MIB)} MiB for an archive of its size`);
  }

  private countEntry(): void {
    if (++this.entries <= ARCHIVE_LIMITS.entries) return;
    throw new Fault(`has more than the limit of ${counted(ARCHIVE_LIMITS.entries, 'entry', 'entries')}`);
  }

  private makeFolder(path: string): void {
    if (this.folders.has(path)) return;
    this.makeFolder(dirname(path));
    this.countEntry();
    this.destination.makeFolder?.(path);
    this.folders.add(path);
  }

  private take(entry: ReadEntry): void {
    this.countEntry();
    requireContained(entry);
    this.requireRoom(entry.size);
    if (FILE_TYPES.has(entry.type)) {
      this.makeFolder(dirname(entry.path));
      const output = this.destination.open(entry);
      this.output = output;
      entry.on('end', () => this.closeFile());
      entry.on('data', (data: Buffer) => output?.write(data));
    }
    entry.resume();
  }
}

function faultOf(error: unknown): string | undefined {
  const code = codeOf(error) ?? '';
  if (error instanceof Fault) return error.message;
  if (code === 'Z_BUF_ERROR') return 'is truncated';
  if (code.startsWith('Z_')) return 'is damaged: its compressed data is corrupt';
  const impossible = /^(EEXIST|EISDIR|ENOTDIR|ENAMETOOLONG|ERR_INVALID_ARG_VALUE)$/.test(code);
  return impossible ? 'has paths that collide or cannot be files' : undefined;
}

/** Reads a .tgz within the limits. `label` names it in a refusal. */
export async function readArchive(
  { stream, size }: { stream: Readable; size: number },
  label: string,
  destination: Destination,
): Promise<void> {
  const unpacking = new Unpacking(destination, allowedExpansion(size));
  try {
    const gunzip = createGunzip({ chunkSize: 256 * TAR_BLOCK });
    // A failure of either stream comes out of the loop, so the callback has nothing to do.
    for await (const chunk of pipeline(stream, gunzip, () => {})) unpacking.write(chunk);
    if (!unpacking.complete) throw new Fault('is truncated, or not a tar archive');
  } catch (error) {
    const fault = faultOf(error);
    throw fault ? new Refusal(`${label} ${fault}; get the release from npm again`) : error;
  } finally {
    unpacking.closeFile();
  }
}

/** Unpacks a .tgz into a new folder, and returns the folder that holds its contents: `package/` for npm's. */
export async function unpackArchive(path: string, folder: string, label: string): Promise<string> {
  const { size } = statSync(path);
  mkdirSync(folder);
  await readArchive({ stream: createReadStream(path, { highWaterMark: MIB }), size }, label, onDisk(folder));
  const [top, second] = readdirSync(folder, { withFileTypes: true });
  return top?.isDirectory() && !second ? join(folder, top.name) : folder;
}
