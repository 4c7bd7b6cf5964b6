// The image that Bun's ahead-of-time compiler leaves in place of source, with nothing in it but the strings.
import { HASHED_LENGTHS, rapidhash } from '../../src/scan/strings/rapidhash.js';
import { padded, roundUp, u8, u32, u64 } from './executables.js';

/** A string that is part of an earlier one shares its bytes, as in real builds. */
export interface StringsSpec {
  /** Identifiers and property names. */
  atoms: string[];
  /** The first table's other strings. */
  constants?: string[];
  /** The second table's. One that is long or not ASCII goes to the list. */
  second?: string[];
  /** In the list, with no reference from a table. */
  listed?: string[];
  /** More u32s in the header before its counts, as a new release has. */
  headerGrowth?: number;
  /** Stands in for another hash function. */
  hash?: number;
}

const HEADER_SIZE = 0x120;
const PART_FIELDS = { list: 0xd0, pool: 0xd8, secondTable: 0xe8, firstTable: 0xf8 };
const ANY_HASH = 0x332211;

function poolWriter(fixedHash?: number) {
  const writer = {
    pool: Buffer.alloc(2),
    place(text: string) {
      const wide = /[\u0100-\uffff]/.test(text);
      const bytes = Buffer.from(text, wide ? 'utf16le' : 'latin1');
      const { pool } = writer;
      if (!pool.includes(bytes)) writer.pool = Buffer.concat([padded(pool, roundUp(pool.length, wide ? 2 : 1)), bytes]);
      const hashed = !wide && text.length >= HASHED_LENGTHS.min && text.length <= HASHED_LENGTHS.max;
      const hash =
        fixedHash ?? (hashed ? rapidhash(new DataView(bytes.buffer), bytes.byteOffset, text.length) : ANY_HASH);
      const short = text.length < 128 && Buffer.byteLength(text) === text.length;
      return { offset: writer.pool.indexOf(bytes), length: text.length, wide, hash, short };
    },
  };
  return writer;
}

/** Appends an entry to the list's u32s, and gives its index. */
function addEntry(list: number[], { offset, length }, ...hash: number[]) {
  const index = list.length;
  list.push(...(length < 256 ? [offset * 256 + length] : [0, offset, length]), ...hash);
  return index;
}

/** Linux has 24-byte records, the other platforms packed ones. */
function firstRecord(platform, poolAddress, list, place, atom) {
  const { offset, length, wide, hash } = place;
  if (platform.startsWith('linux')) {
    const flags = 0x88 | (wide ? 0 : 0x04) | (atom ? 0x10 : 0);
    return Buffer.concat([u32(1, length), u64(poolAddress + offset), u32(hash * 256 + flags, 0)]);
  }
  const where = length < 256 ? offset * 256 + length : addEntry(list, place) * 256;
  return Buffer.concat([u32(where), u32(hash).subarray(0, 3), u8(0x10 | (wide ? 0x01 : 0) | (atom ? 0x02 : 0))]);
}

function reference(flags, { wide }, index) {
  return (flags | (wide ? 0x01 : 0)) * 2 ** 24 + index;
}

/** `address` is where the image is loaded. */
export function stringImage(platform: string, address: number, spec: StringsSpec) {
  const { atoms, constants = [], second = ['a message'], listed = [], headerGrowth = 0 } = spec;
  const headerSize = HEADER_SIZE + 4 * headerGrowth;
  const writer = poolWriter(spec.hash);
  const [firstPlaces, secondPlaces, listedPlaces] = [[...atoms, ...constants], second, listed].map((texts) =>
    texts.map(writer.place),
  );

  const list: number[] = [];
  const slots = firstPlaces.flatMap((place, index) => {
    const record = firstRecord(platform, address + headerSize, list, place, index < atoms.length);
    // Every other slot of the atoms' hash table is empty.
    return index < atoms.length ? [Buffer.alloc(record.length), record] : [record];
  });
  const short = secondPlaces.filter((place) => place.short);
  const secondTable = [
    ...short.map(({ offset, length }) => offset * 128 + length),
    // The empty string, whose slot is empty, and then the first atom.
    reference(0x56, { wide: false }, 0),
    reference(0x16, firstPlaces[0], 1),
    ...secondPlaces
      .filter((place) => !place.short)
      .map((place) => reference(0x38, place, addEntry(list, place, place.hash))),
    ...short.map(({ hash }) => hash),
  ];
  for (const place of listedPlaces) addEntry(list, place);

  const header = padded('BUNAOT01', headerSize);
  u32(headerSize).copy(header, 0x70);
  u32(atoms.length * 2, slots.length, 0, 0, short.length).copy(header, headerSize - 20);
  let image = header;
  const parts = {
    pool: writer.pool,
    list: u32(...list),
    secondTable: u32(...secondTable),
    firstTable: Buffer.concat(slots),
  };
  for (const [name, bytes] of Object.entries(parts)) {
    u32(image.length, bytes.length).copy(image, PART_FIELDS[name]);
    image = Buffer.concat([image, padded(bytes, roundUp(bytes.length, 16))]);
  }
  return image;
}

/** A view of one part of the image in an executable, a real one too, for a test to damage. */
export function imagePart(executable: Buffer, name: keyof typeof PART_FIELDS | 'header') {
  const image = executable.subarray(executable.lastIndexOf('BUNAOT01'));
  if (name === 'header') return image.subarray(0, image.readUInt32LE(0x70));
  const offset = image.readUInt32LE(PART_FIELDS[name]);
  return image.subarray(offset, offset + image.readUInt32LE(PART_FIELDS[name] + 4));
}

/** Changes what the header says of a part. */
export function movePart(executable: Buffer, name: keyof typeof PART_FIELDS, { offset = 0, size = 0 }) {
  const fields = imagePart(executable, 'header').subarray(PART_FIELDS[name]);
  u32(fields.readUInt32LE(0) + offset, fields.readUInt32LE(4) + size).copy(fields);
}

/** A view of the second table, from the short record of this text on. Its first byte holds the length. */
export function shortRecordOf(executable: Buffer, text: string) {
  const [pool, table] = [imagePart(executable, 'pool'), imagePart(executable, 'secondTable')];
  for (let at = 0; at < table.length; at += 4) {
    const record = table.readUInt32LE(at);
    const offset = record >>> 7;
    if ((record & 127) === text.length && pool.toString('latin1', offset, offset + text.length) === text)
      return table.subarray(at);
  }
  throw new Error(`${text} has no short record`);
}
