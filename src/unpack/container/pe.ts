import type { BinaryFile } from './binary-file.js';
import { type Architecture, type Image, offsetOf, type Region, tableRegion, unsupported } from './image.js';
import { struct } from './struct.js';

const DOS_HEADER = struct({ stub: 60, peOffset: 'u32' });
const FILE_HEADER = struct({
  signature: 'u32',
  machine: 'u16',
  sectionCount: 'u16',
  time: 'u32',
  symbolsOffset: 'u32',
  symbolCount: 'u32',
  optionalSize: 'u16',
  flags: 'u16',
});
const OPTIONAL_HEADER = struct({ magic: 'u16', codeFields: 22, base: 'u64', loaderFields: 76, directoryCount: 'u32' });
const DIRECTORY = struct({ rva: 'u32', size: 'u32' });
const SECTION = struct({
  name: 8,
  memorySize: 'u32',
  rva: 'u32',
  paddedSize: 'u32',
  offset: 'u32',
  objectFields: 12,
  flags: 'u32',
});

const SIGNATURE = 0x4550;
const PE32_PLUS = 0x20b;
const MACHINES: Record<number, Architecture> = { 34404: 'x64', 43620: 'arm64' };
const MAX_DIRECTORIES = 16;
const TABLES: Record<number, string> = { 1: 'IMPORT', 2: 'RESOURCE', 3: 'EXCEPTION', 5: 'BASERELOC', 12: 'IAT' };
/** The one directory that gives a file offset. It ends a signed file, so it shows a truncation. */
const CERTIFICATES = 4;
const MEM_EXECUTE = 0x20000000;
const MEM_WRITE = 0x80000000;

function readSections(file: BinaryFile, tableOffset: number, count: number, base: number): Region[] {
  return file
    .records(SECTION, tableOffset, count, 'the section table')
    .filter(({ paddedSize }) => paddedSize > 0)
    .map(({ name, memorySize, rva, paddedSize, offset, flags }) => ({
      name,
      address: base + rva,
      offset,
      size: Math.min(memorySize, paddedSize),
      executable: (flags & MEM_EXECUTE) !== 0,
      writable: (flags & MEM_WRITE) !== 0,
    }));
}

export function readPe(file: BinaryFile): Image {
  const { peOffset } = file.record(DOS_HEADER, 0, 'the DOS header');
  const header = file.record(FILE_HEADER, peOffset, 'the PE header');
  if (header.signature !== SIGNATURE) throw file.damaged('it has no PE signature');
  const optionalOffset = peOffset + FILE_HEADER.size;
  const { magic, base, directoryCount } = file.record(OPTIONAL_HEADER, optionalOffset, 'the optional header');
  if (magic !== PE32_PLUS) throw unsupported(file, 'a 32-bit PE file');
  const architecture = MACHINES[header.machine];
  if (!architecture) throw unsupported(file, `a PE file for another processor (machine ${header.machine})`);

  const sections = readSections(file, optionalOffset + header.optionalSize, header.sectionCount, base);
  const tables = file
    .records(
      DIRECTORY,
      optionalOffset + OPTIONAL_HEADER.size,
      Math.min(directoryCount, MAX_DIRECTORIES),
      'the directory table',
    )
    .flatMap(({ rva, size }, index) => {
      if (size === 0) return [];
      if (index === CERTIFICATES) return [tableRegion('SECURITY', { offset: rva, size })];
      const name = TABLES[index];
      if (!name) return [];
      const offset = offsetOf(sections, base + rva, size);
      if (offset === undefined) throw file.damaged(`its ${name} directory lies outside every section`);
      return [tableRegion(name, { offset, size }, base + rva)];
    });
  return { format: 'pe', architecture, platform: `win32-${architecture}`, base, sections, segments: sections, tables };
}
