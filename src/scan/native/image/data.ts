import type { Container, Region } from '../../../unpack/container/index.js';

/** Unwinding, relocation and symbol tables: large, and without a literal. */
const BOOKKEEPING = /eh_frame|gcc_except_tab|unwind_info|^\.(rel[ar]\.|reloc$|pdata$|rsrc$|dyn|gnu\.|hash$|debug)/;
/** An address within this distance of the image's base fits a 32-bit displacement, as compilers assume. */
const MAX_IMAGE_SPAN = 2 ** 31;
const MAX_SECTIONS = 256;

export interface DataSection {
  address: number;
  end: number;
  bytes: Buffer;
  view: DataView;
}

export function readWord(view: DataView, at: number): number {
  return view.getUint32(at, true) + view.getUint32(at + 4, true) * 2 ** 32;
}

function readSection(container: Container, region: Region): DataSection {
  const bytes = container.read(region);
  return { address: region.address, end: region.address + region.size, bytes, view: new DataView(bytes.buffer) };
}

function loadedSections({ sections, base, file }: Container): Region[] {
  const loaded = sections.filter(({ address, size }) => address !== 0 && size > 0);
  if (loaded.some(({ address, size }) => address < base || address + size > base + MAX_IMAGE_SPAN)) {
    throw file.damaged('a section is loaded outside the image');
  }
  if (loaded.length > MAX_SECTIONS || loaded.reduce((total, { size }) => total + size, 0) > file.size) {
    throw file.damaged('its sections overlap, or are too many');
  }
  return loaded;
}

/** The constants of an executable, by virtual address, and which of those addresses anything refers to. */
export class StaticData {
  readonly sections: DataSection[];
  readonly code: Region[];
  /** Every data section lies between these addresses. */
  readonly start: number;
  readonly end: number;
  /** A byte for each address from `start` on. Pages that stay zero take no memory. */
  private readonly referenced: Uint8Array;

  constructor(container: Container) {
    const loaded = loadedSections(container);
    const data = loaded.filter(({ executable, name }) => !executable && !BOOKKEEPING.test(name));
    this.code = loaded.filter(({ executable }) => executable).sort((a, b) => b.size - a.size);
    if (data.length === 0 || this.code.length === 0) throw container.file.damaged('it lacks a code or a data section');
    this.sections = data.sort((a, b) => b.size - a.size).map((region) => readSection(container, region));
    this.start = Math.min(...data.map(({ address }) => address));
    this.end = Math.max(...data.map(({ address, size }) => address + size));
    this.referenced = new Uint8Array(this.end - this.start + 1);
    for (const { address, size } of data) this.markReferenced(address + size);
  }

  sectionAt(address: number, size = 1): DataSection | undefined {
    if (address < this.start || address >= this.end) return undefined;
    for (const section of this.sections) {
      if (address >= section.address && address + size <= section.end) return section;
    }
    return undefined;
  }

  isCode(address: number): boolean {
    for (const region of this.code) {
      if (address >= region.address && address < region.address + region.size) return true;
    }
    return false;
  }

  /** Up to `size` bytes: fewer where the section ends, none outside the data. */
  bytesAt(address: number, size: number): Buffer | undefined {
    const section = this.sectionAt(address);
    return section?.bytes.subarray(address - section.address, address - section.address + size);
  }

  byteAt(address: number): number | undefined {
    const section = this.sectionAt(address);
    return section?.bytes[address - section.address];
  }

  /** One character for each byte. */
  textAt(address: number, size: number): string | undefined {
    const section = this.sectionAt(address, size);
    return section?.bytes.toString('latin1', address - section.address, address - section.address + size);
  }

  wordAt(address: number): number | undefined {
    const section = this.sectionAt(address, 8);
    return section && readWord(section.view, address - section.address);
  }

  /** Does in memory what the loader would. A slot outside the data is of no interest. */
  setWord(address: number, value: number): void {
    const section = this.sectionAt(address, 8);
    if (section && Number.isSafeInteger(value) && value >= 0) {
      section.bytes.writeBigUInt64LE(BigInt(value), address - section.address);
    }
  }

  markReferenced(address: number): void {
    this.referenced[address - this.start] = 1;
  }

  isReferenced(address: number): boolean {
    return address >= this.start && address <= this.end && this.referenced[address - this.start] === 1;
  }
}
