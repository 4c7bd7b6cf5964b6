import type { BinaryFile } from './binary-file.js';
import { type Architecture, type Image, type Region, tableRegion, unsupported } from './image.js';
import { struct, textAt } from './struct.js';

const HEADER = struct({
  magic: 'u32',
  wordSize: 'u8',
  byteOrder: 'u8',
  identification: 10,
  type: 'u16',
  machine: 'u16',
  version: 'u32',
  entry: 'u64',
  programsOffset: 'u64',
  sectionsOffset: 'u64',
  flags: 'u32',
  headerSize: 'u16',
  programSize: 'u16',
  programCount: 'u16',
  sectionSize: 'u16',
  sectionCount: 'u16',
  namesIndex: 'u16',
});
const PROGRAM = struct({
  type: 'u32',
  flags: 'u32',
  offset: 'u64',
  address: 'u64',
  physicalAddress: 'u64',
  size: 'u64',
  memorySize: 'u64',
  alignment: 'u64',
});
const SECTION = struct({
  nameOffset: 'u32',
  type: 'u32',
  flags: 'u64',
  address: 'u64',
  offset: 'u64',
  size: 'u64',
  link: 'u32',
  info: 'u32',
  alignment: 'u64',
  entrySize: 'u64',
});
type Header = ReturnType<typeof HEADER.decode>;

const ELFCLASS64 = 2;
const ELFDATA2LSB = 1;
const MACHINES: Record<number, Architecture> = { 62: 'x64', 183: 'arm64' };
const PT_LOAD = 1;
const PT_INTERP = 3;
const TABLES: Record<number, string> = { 2: 'PT_DYNAMIC', 4: 'PT_NOTE', 1685382480: 'PT_GNU_EH_FRAME' };
const PF_X = 1;
const PF_W = 2;
const SHT_NULL = 0;
const SHT_NOBITS = 8;
const SHF_WRITE = 1;
const SHF_EXECINSTR = 4;

function readSections(file: BinaryFile, header: Header): Region[] {
  if (header.sectionCount === 0) return [];
  if (header.sectionSize !== SECTION.size) throw file.damaged('its section headers have the wrong size');
  const sections = file.records(SECTION, header.sectionsOffset, header.sectionCount, 'the section table');
  const namesSection = sections[header.namesIndex];
  if (!namesSection) throw file.damaged('its section names lie outside the section table');
  const names = file.read(namesSection, 'the table of section names');
  return sections
    .filter(({ type }) => type !== SHT_NULL && type !== SHT_NOBITS)
    .map(({ nameOffset, flags, address, offset, size }) => ({
      name: textAt(names, nameOffset),
      address,
      offset,
      size,
      executable: (flags & SHF_EXECINSTR) !== 0,
      writable: (flags & SHF_WRITE) !== 0,
    }));
}

export function readElf(file: BinaryFile): Image {
  const header = file.record(HEADER, 0, 'the ELF header');
  if (header.wordSize !== ELFCLASS64) throw unsupported(file, 'a 32-bit ELF file');
  if (header.byteOrder !== ELFDATA2LSB) throw unsupported(file, 'a big-endian ELF file');
  const architecture = MACHINES[header.machine];
  if (!architecture) throw unsupported(file, `an ELF file for another processor (machine ${header.machine})`);
  if (header.programSize !== PROGRAM.size) throw file.damaged('its program headers have the wrong size');

  const programs = file.records(PROGRAM, header.programsOffset, header.programCount, 'the program header table');
  const segments = programs
    .filter(({ type }) => type === PT_LOAD)
    .map(({ flags, address, offset, size }) => ({
      name: 'PT_LOAD',
      address,
      offset,
      size,
      executable: (flags & PF_X) !== 0,
      writable: (flags & PF_W) !== 0,
    }));
  const tables = programs.flatMap((program) => {
    const name = TABLES[program.type];
    return name ? [tableRegion(name, program, program.address)] : [];
  });
  const loader = programs.find(({ type }) => type === PT_INTERP);
  const musl = loader && textAt(file.read(loader, "the loader's path"), 0).includes('ld-musl');
  return {
    format: 'elf',
    architecture,
    platform: `linux-${architecture}${musl ? '-musl' : ''}`,
    base: segments[0] ? segments[0].address - segments[0].offset : 0,
    sections: readSections(file, header),
    segments,
    tables,
  };
}
