// The second table is three runs of u32s: a record for each short ASCII constant, a reference for each other constant,
// and a hash for each of the short records.
import { counted } from '../../support/text.js';
import type { BinaryFile } from '../../unpack/container/index.js';
import { type StringParts, unreadableTable, viewOf } from './image.js';
import type { ListReferences } from './list.js';
import { isHash, LONGEST_SHORT_STRING, liesIn, type PoolString, poolString } from './pool-string.js';
import type { PoolStrings } from './pool-strings.js';
import { SLOT } from './table.js';

const WORD = 4;
/** A short record has the length in its low bits, and the offset in the pool above them. */
const LENGTH_BITS = 7;

/** A reference is a u24 index and a u8 of flags. The index counts slots of the first table, or u32s of the list. */
const REFERENCE_FIELD = { index: 0, flags: 3 };
const INDEX_MASK = 0xffffff;
/** `tiny` marks a string of at most one character. The empty one has a slot with no record. */
const REFERENCE_FLAG = { wide: 0x01, used: 0x10, inList: 0x20, tiny: 0x40, neverSet: 0x80 };

/**
 * The count's place in the header changes between releases, so the table is asked first: it ends in as many hashes as it
 * has short records, and no reference looks like a hash. The header must then hold that number.
 */
function countShortRecords(table: DataView, headerWords: Uint32Array): number | undefined {
  if (table.byteLength % WORD !== 0) return undefined;
  const words = table.byteLength / WORD;
  let count = 0;
  while (count < words && isHash(table.getUint32((words - 1 - count) * WORD, true))) count++;
  return count > 0 && 2 * count < words && headerWords.includes(count) ? count : undefined;
}

function isAscii(pool: Buffer, { offset, size }: PoolString): boolean {
  for (let at = offset; at < offset + size; at++) {
    if ((pool[at] as number) > 0x7f) return false;
  }
  return true;
}

function readShortRecords(file: BinaryFile, pool: Buffer, table: DataView, count: number, strings: PoolStrings): void {
  const hashesStart = table.byteLength - count * WORD;
  let bad = 0;
  for (let at = 0; at < count * WORD; at += WORD) {
    const record = table.getUint32(at, true);
    const hash = table.getUint32(hashesStart + at, true);
    const string = poolString(record >>> LENGTH_BITS, record & LONGEST_SHORT_STRING, false, false, hash);
    if (liesIn(pool, string) && isAscii(pool, string)) strings.add(string);
    else bad++;
  }
  if (bad > 0) throw unreadableTable(file, `no string of the pool fits ${counted(bad, 'record')} of the second table`);
}

/** Checks the references to the first table, whose strings are known already, and gives those to the list. */
function readReferences(file: BinaryFile, slots: Uint8Array, table: DataView, shortRecords: number): ListReferences {
  const listReferences: ListReferences = new Map();
  let bad = 0;
  for (let at = shortRecords * WORD; at < table.byteLength - shortRecords * WORD; at += WORD) {
    const index = table.getUint32(at + REFERENCE_FIELD.index, true) & INDEX_MASK;
    const flags = table.getUint8(at + REFERENCE_FIELD.flags);
    const wide = (flags & REFERENCE_FLAG.wide) !== 0;
    if ((flags & (REFERENCE_FLAG.used | REFERENCE_FLAG.neverSet)) !== REFERENCE_FLAG.used) bad++;
    else if (flags & REFERENCE_FLAG.inList) listReferences.set(index * WORD, wide ? 'wide' : 'latin1');
    else if (slots[index] !== (wide ? SLOT.wide : SLOT.latin1) && !(flags & REFERENCE_FLAG.tiny)) bad++;
  }
  if (bad > 0) throw unreadableTable(file, `no string fits ${counted(bad, 'reference')} of the second table`);
  return listReferences;
}

/** Adds the short constants to `strings`, and gives the references to the list. `slots` are the first table's. */
export function readSecondTable(
  file: BinaryFile,
  parts: StringParts,
  slots: Uint8Array,
  strings: PoolStrings,
): ListReferences {
  const table = viewOf(parts.secondTable);
  const count = countShortRecords(table, parts.headerWords);
  if (count === undefined) throw unreadableTable(file, 'no count in the header fits the second table');
  readShortRecords(file, parts.pool, table, count, strings);
  return readReferences(file, slots, table, count);
}
