// Node single executables, with a blob in each format's own place and no Node around it.
import { executable, padded, roundUp, type SectionSpec, u8, u16, u32, u64 } from './executables.js';

export interface BlobSpec {
  main?: string;
  assets?: Record<string, string | Buffer>;
  codeCache?: string;
  execArgv?: string[];
  /** The one-byte fields after the flags. */
  options?: number[];
  /** `null` for the layout that has none. */
  path?: string | null;
  /** Added to those that the contents need. */
  flags?: number;
}

const sized = (content) => [u64(Buffer.byteLength(content)), Buffer.from(content)];

export function seaBlob({
  main = '0',
  assets,
  codeCache,
  execArgv,
  options = [1],
  path = 'main.js',
  flags = 0,
}: BlobSpec) {
  return Buffer.concat([
    u32(0x143da20, flags | (codeCache ? 4 : 0) | (assets ? 8 : 0) | (execArgv ? 16 : 0)),
    u8(...options),
    ...(path === null ? [] : sized(path)),
    ...sized(main),
    ...(codeCache ? sized(codeCache) : []),
    ...(assets ? [u64(Object.keys(assets).length), ...Object.entries(assets).flat().flatMap(sized)] : []),
    ...(execArgv ? [u64(execArgv.length), ...execArgv.flatMap(sized)] : []),
  ]);
}

function note(name: string, contents: Buffer) {
  const fields = [Buffer.from(`${name}\0`), contents];
  return Buffer.concat([
    u32(name.length + 1, contents.length, 0),
    ...fields.map((field) => padded(field, roundUp(field.length, 4))),
  ]);
}

function elf(platform, blob, others) {
  const bytes = Buffer.concat([note('GNU', Buffer.from('build')), note('NODE_SEA_BLOB', blob)]);
  const file = executable(platform, [{ name: '.note', bytes }, ...others]);
  // The third program header is that section's, and becomes a PT_NOTE.
  file.writeUInt32LE(4, 64 + 2 * 56);
  return file;
}

function pe(platform, blob, others) {
  const INDIRECT = 2 ** 31;
  const directory = (named, ...entries) => [
    Buffer.alloc(12),
    u16(named, entries.length - named),
    u32(...entries.flat()),
  ];
  const name = (text) => [u16(text.length), padded(Buffer.from(text, 'utf16le'), 30)];
  const [names, languages, leaf, otherName, ownName, contents] = [32, 64, 88, 104, 136, 168];
  const tree = (address) =>
    Buffer.concat([
      ...directory(0, [3, INDIRECT + languages], [10, INDIRECT + names]),
      ...directory(2, [INDIRECT + otherName, INDIRECT], [INDIRECT + ownName, INDIRECT + languages]),
      ...directory(0, [0, leaf]),
      u32(address - 0x140000000 + contents, blob.length, 0, 0),
      ...name('NODE_SEA_BLOC'),
      ...name('NODE_SEA_BLOB'),
      blob,
    ]);
  const file = executable(platform, [{ name: '.rsrc', bytes: tree }, ...others]);
  // The third data directory points at the first section.
  u32(1024, contents + blob.length).copy(file, 64 + 24 + 112 + 2 * 8);
  return file;
}

function machO(platform, blob, others) {
  return executable(platform, [{ name: '__NODE_SEA_BLOB', bytes: blob }, ...others]);
}

/** `others` are sections of the runtime. */
export function seaExecutable(platform: string, blob: BlobSpec | Buffer, others: SectionSpec[] = []): Buffer {
  const make = { linux: elf, darwin: machO, win32: pe }[platform.split('-')[0]];
  return make(platform, Buffer.isBuffer(blob) ? blob : seaBlob(blob), others);
}
