import { Refusal } from '../../../support/errors.js';
import { countUpTo } from '../../../support/sorted.js';
import type { Container, Range, Region } from '../../../unpack/container/index.js';
import { struct } from '../../../unpack/container/struct.js';

/** From one listed function's start to the next one's, so with any unlisted thunk or leaf function in between. */
export interface FunctionRange extends Range {
  address: number;
}

/** Real functions stay far below. It bounds the memory that one trace takes. */
export const MAX_FUNCTION_BYTES = 2 ** 22;
/** Real builds have one for every few hundred bytes of code. */
const MAX_FUNCTIONS = 2 ** 22;

const EH_FRAME_HEADER = struct({ versionAndEncodings: 'u32', framesOffset: 'u32', count: 'u32' });
/** Version 1; a pc-relative s32 pointer to the frames, a u32 count, and a table of s32 relative to the header. */
const USUAL_ENCODINGS = 0x3b031b01;
const EH_FRAME_ENTRY_SIZE = 8;
const RUNTIME_FUNCTION_SIZE = { x64: 12, arm64: 8 };

type StartsReader = (bytes: Buffer, table: Region, container: Container) => Iterable<number>;

function* ehFrameStarts(bytes: Buffer, table: Region, { file }: Container): Iterable<number> {
  const { versionAndEncodings, count } = EH_FRAME_HEADER.decode(bytes);
  if (versionAndEncodings !== USUAL_ENCODINGS) throw file.damaged('its table of functions has an unknown encoding');
  for (let index = 0; index < count; index++) {
    yield table.address + bytes.readInt32LE(EH_FRAME_HEADER.size + index * EH_FRAME_ENTRY_SIZE);
  }
}

/** ULEB128 distances, the first from the image's base, up to a zero. */
function* machOStarts(bytes: Buffer, _table: Region, { base, file }: Container): Iterable<number> {
  let address = base;
  let scale = 1;
  for (const byte of bytes) {
    if (byte === 0 && scale === 1) return;
    address += (byte & 0x7f) * scale;
    scale = byte & 0x80 ? scale * 128 : 1;
    if (scale === 1) yield address;
  }
  if (scale !== 1) throw file.damaged('its table of functions is cut short');
}

function* runtimeFunctionStarts(bytes: Buffer, _table: Region, { base, architecture }: Container): Iterable<number> {
  const size = RUNTIME_FUNCTION_SIZE[architecture];
  for (let at = 0; at + size <= bytes.length; at += size) yield base + bytes.readUInt32LE(at);
}

const TABLES: Record<Container['format'], { name: string; read: StartsReader }> = {
  elf: { name: 'PT_GNU_EH_FRAME', read: ehFrameStarts },
  'mach-o': { name: 'LC_FUNCTION_STARTS', read: machOStarts },
  pe: { name: 'EXCEPTION', read: runtimeFunctionStarts },
};

function listedStarts(container: Container): Float64Array {
  const { name, read } = TABLES[container.format];
  const table = container.region(name);
  if (!table) {
    throw new Refusal(`${container.file.path} has no table of functions (${name}); scan the build as it was released`);
  }
  const starts: number[] = [];
  for (const start of read(container.read(table), table, container)) {
    if (starts.push(start) > MAX_FUNCTIONS) throw container.file.damaged('it lists impossibly many functions');
  }
  return Float64Array.from(starts).sort();
}

export function hexadecimal(address: number): string {
  return `0x${address.toString(16)}`;
}

/** Ranges that tile the code sections, in address order. There are too many to keep an object for each. */
export class FunctionTable {
  readonly length: number;
  private readonly addresses: Float64Array;
  private readonly offsets: Int32Array;
  private readonly sizes: Int32Array;

  constructor(container: Container, code: readonly Region[]) {
    const starts = listedStarts(container);
    const sections = code
      .toSorted((a, b) => a.address - b.address)
      .map((section) => {
        const end = section.address + section.size;
        return {
          section,
          end,
          inside: starts.subarray(countUpTo(starts, section.address - 1), countUpTo(starts, end - 1)),
        };
      });
    const listed = sections.reduce((sum, { inside }) => sum + inside.length, 0);
    const addresses = new Float64Array(listed + sections.length);
    this.offsets = new Int32Array(addresses.length);
    this.sizes = new Int32Array(addresses.length);
    let length = 0;
    for (const { section, end, inside } of sections) {
      let address = section.address;
      for (let index = 0; index <= inside.length; index++) {
        const next = index < inside.length ? (inside[index] as number) : end;
        const size = next - address;
        if (size > MAX_FUNCTION_BYTES)
          throw container.file.damaged('its table of functions leaves much of its code out');
        if (size > 0) {
          addresses[length] = address;
          this.offsets[length] = section.offset + address - section.address;
          this.sizes[length++] = size;
        }
        address = next;
      }
    }
    if (listed * 2 <= starts.length) throw container.file.damaged('its table of functions points outside its code');
    this.addresses = addresses.subarray(0, length);
    this.length = length;
  }

  at(index: number): FunctionRange {
    const { addresses, offsets, sizes } = this;
    return { address: addresses[index] as number, offset: offsets[index] as number, size: sizes[index] as number };
  }

  /** Of the last range that starts at or before an address, or -1. */
  indexAt(address: number): number {
    return countUpTo(this.addresses, address) - 1;
  }

  around(address: number): FunctionRange | undefined {
    const index = this.indexAt(address);
    const range = index < 0 ? undefined : this.at(index);
    return range && address < range.address + range.size ? range : undefined;
  }
}
