// Bun's ahead-of-time compiler writes an image into the module graph. Its header lists the image's parts.
import { Refusal } from '../../support/errors.js';
import type { BinaryFile, Container, Range } from '../../unpack/container/index.js';
import { struct } from '../../unpack/container/struct.js';

const MAGIC = 'BUNAOT01';
const SEARCH_CHUNK = 2 ** 18;
const MAX_HEADER_BYTES = 4096;

/** Each part has a u32 offset from the image's start, and a u32 size. The first part follows the header. */
const HEADER = struct({
  magic: 8,
  buildFields: 104,
  headerSize: 'u32',
  earlierParts: 92,
  listOffset: 'u32',
  listSize: 'u32',
  poolOffset: 'u32',
  poolSize: 'u32',
  partAfterPool: 8,
  secondTableOffset: 'u32',
  secondTableSize: 'u32',
  partBetweenTables: 8,
  firstTableOffset: 'u32',
  firstTableSize: 'u32',
});

/** Real builds have a pool of 16 MB, and no table over 4 MB. */
const MAX_PART_BYTES = 2 ** 27;

/** The parts of the image that hold its strings. */
export interface StringParts {
  /** The header as u32s. It ends in counts, whose places change with its version. */
  headerWords: Uint32Array;
  /** The text of all strings, back to back. */
  pool: Buffer;
  /** Where the pool is loaded, if the file says. */
  poolAddress: number | undefined;
  /** Identifiers, property names and some constants. */
  firstTable: Buffer;
  /** The other constants. */
  secondTable: Buffer;
  /** The strings that fit in a record of neither table, such as long ones. */
  list: Buffer;
}

/** Damage and a new layout look alike from outside, so one refusal names both. */
export function unreadableTable({ path }: BinaryFile, cause: string): Refusal {
  return new Refusal(
    `${path} has modules without source, and its string table is damaged or in an unknown layout: ${cause}; ` +
      'fetch the build again, and if that changes nothing, upgrade harness-env',
  );
}

export function viewOf(part: Buffer): DataView {
  return new DataView(part.buffer, part.byteOffset, part.length);
}

/** The most strings that these parts can delimit: a record or an entry takes at least four bytes, and a slot eight. */
export function mostStringsIn({ firstTable, secondTable, list }: StringParts): number {
  return Math.ceil(firstTable.length / 8 + (secondTable.length + list.length) / 4);
}

function findImage(file: BinaryFile, graph: Range): number | undefined {
  const end = graph.offset + graph.size;
  const buffer = Buffer.allocUnsafe(SEARCH_CHUNK);
  return file.reading((read) => {
    for (let offset = graph.offset; offset < end; offset += SEARCH_CHUNK - MAGIC.length) {
      const chunk = read({ offset, size: Math.min(SEARCH_CHUNK, end - offset) }, "Bun's module graph", buffer);
      const at = chunk.indexOf(MAGIC);
      if (at >= 0) return offset + at;
    }
    return undefined;
  });
}

export function readStringParts({ file, segments }: Container, graph: Range): StringParts {
  const start = findImage(file, graph);
  if (start === undefined) throw unreadableTable(file, 'no compiled image was found');
  const readPart = (what: string, offset: number, size: number): Buffer => {
    if (start + offset + size > graph.offset + graph.size)
      throw unreadableTable(file, `${what} lies outside the image`);
    if (size > MAX_PART_BYTES) throw unreadableTable(file, `${what} is larger than the limit of 128 MiB`);
    return file.read({ offset: start + offset, size }, what);
  };

  const header = HEADER.decode(readPart('the header', 0, HEADER.size));
  const headerBytes = readPart('the header', 0, Math.min(header.headerSize, MAX_HEADER_BYTES));
  const poolStart = start + header.poolOffset;
  const segment = segments.find(({ offset, size }) => poolStart >= offset && poolStart < offset + size);
  return {
    headerWords: new Uint32Array(headerBytes.buffer, 0, headerBytes.length >> 2),
    pool: readPart('the pool', header.poolOffset, header.poolSize),
    poolAddress: segment && segment.address + (poolStart - segment.offset),
    firstTable: readPart('the first table', header.firstTableOffset, header.firstTableSize),
    secondTable: readPart('the second table', header.secondTableOffset, header.secondTableSize),
    list: readPart('the string list', header.listOffset, header.listSize),
  };
}
