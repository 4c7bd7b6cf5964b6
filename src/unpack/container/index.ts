import { Refusal } from '../../support/errors.js';
import { printable } from '../../support/text.js';
import { BinaryFile } from './binary-file.js';
import { readElf } from './elf.js';
import { type Image, offsetOf, type Region, unsupported } from './image.js';
import { readMachO } from './mach-o.js';
import { readPe } from './pe.js';

export type { BinaryFile, Range } from './binary-file.js';
export type { Architecture, Region } from './image.js';

/** An executable whose headers are read, and whose regions all lie inside the file. */
export interface Container extends Image {
  file: BinaryFile;
  /** The first section or table of that name. */
  region(name: string): Region | undefined;
  /** Reads a region from disk, anew at each call. */
  read(region: Region): Buffer;
  /** Where in the file the `size` bytes at a virtual address lie, if it holds them all. */
  offsetOf(address: number, size?: number): number | undefined;
}

function refuse32BitMachO(file: BinaryFile): never {
  throw unsupported(file, 'a 32-bit Mach-O file');
}

function refuseUniversal({ path }: BinaryFile): never {
  throw new Refusal(`${path} is a universal Mach-O file, which holds several builds; take one out with lipo -thin`);
}

/** By a file's first bytes, in hex. */
const READERS: [magic: string, read: (file: BinaryFile) => Image][] = [
  ['7f454c46', readElf],
  ['cffaedfe', readMachO],
  ['4d5a', readPe],
  ['cefaedfe', refuse32BitMachO],
  ['cafebabe', refuseUniversal],
  ['cafebabf', refuseUniversal],
];

/** Whether a file that starts with these bytes is one for `openContainer`. Four are enough. */
export function startsLikeExecutable(head: Buffer): boolean {
  return readerFor(head) !== undefined;
}

function readerFor(head: Buffer): ((file: BinaryFile) => Image) | undefined {
  const start = head.toString('hex', 0, 4);
  return READERS.find(([magic]) => start.startsWith(magic))?.[1];
}

/** With `contents`, the executable is those bytes, and `path` only names it. */
export function openContainer(path: string, contents?: Buffer): Container {
  const file = new BinaryFile(path, contents);
  if (file.size === 0) throw new Refusal(`${path} is empty; fetch or install the build again`);
  const readImage = readerFor(file.read({ offset: 0, size: Math.min(4, file.size) }, 'the header'));
  if (!readImage) throw new Refusal(`${path} is not an ELF, Mach-O or PE executable; name a harness's own binary`);

  const image = readImage(file);
  const named = [...image.sections, ...image.tables];
  for (const region of [...named, ...image.segments]) file.requireInside(region, printable(region.name) || 'a section');
  return {
    ...image,
    file,
    region: (name) => named.find((region) => region.name === name),
    read: (region) => file.read(region, printable(region.name)),
    offsetOf: (address, size) => offsetOf(image.segments, address, size),
  };
}
