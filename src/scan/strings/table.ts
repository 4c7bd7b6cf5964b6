// The first table is a hash table of atoms, with empty slots, and then a full array of constants.
import { counted } from '../../support/text.js';
import type { BinaryFile } from '../../unpack/container/index.js';
import { type StringParts, unreadableTable, viewOf } from './image.js';
import { liesIn, type PoolString } from './pool-string.js';
import type { PoolStrings } from './pool-strings.js';
import { RECORD_LAYOUTS, type RecordLayout } from './records.js';

const LONG_STRING = 256;

/** What each slot of the first table holds, for the second table's references to be checked against. */
export const SLOT = { empty: 0, latin1: 1, wide: 2 };

interface TableDimensions {
  layout: RecordLayout;
  atomSlots: number;
  slots: number;
}

/** The header holds the count of atom slots and then that of all slots. With the table's size, that gives the layout. */
function findDimensions({ headerWords, firstTable }: StringParts): TableDimensions | undefined {
  for (const layout of RECORD_LAYOUTS) {
    const slots = firstTable.length / layout.size;
    const atomSlots = headerWords.find((word, index) => word > 0 && word <= slots && headerWords[index + 1] === slots);
    if (atomSlots !== undefined) return { layout, atomSlots, slots };
  }
  return undefined;
}

/** In either layout, a record in use has a bit set in its first eight bytes. */
function isEmpty(table: DataView, at: number): boolean {
  return table.getUint32(at) === 0 && table.getUint32(at + 4) === 0;
}

/** A packed record whose length and offset are wiped reads as one more record of the first long string. */
function hasRepeat(longStrings: PoolString[]): boolean {
  return new Set(longStrings.map(({ offset, size, atom }) => `${offset} ${size} ${atom}`)).size < longStrings.length;
}

/** Adds the table's strings to `strings`, and gives a `SLOT` for each slot. */
export function readFirstTable(file: BinaryFile, parts: StringParts, strings: PoolStrings): Uint8Array {
  const dimensions = findDimensions(parts);
  if (!dimensions) throw unreadableTable(file, 'the size of the first table fits no known kind of record');
  const { layout, atomSlots, slots } = dimensions;

  const table = viewOf(parts.firstTable);
  const contents = new Uint8Array(slots);
  const longStrings: PoolString[] = [];
  let bad = 0;
  for (let slot = 0; slot < slots; slot++) {
    const at = slot * layout.size;
    const atom = slot < atomSlots;
    if (atom && isEmpty(table, at)) continue;
    const string = layout.decode(table, at, parts);
    if (string?.atom === atom && liesIn(parts.pool, string)) {
      strings.add(string);
      contents[slot] = string.wide ? SLOT.wide : SLOT.latin1;
      if (string.size >= LONG_STRING) longStrings.push(string);
    } else {
      bad++;
    }
  }
  if (bad > 0) throw unreadableTable(file, `no string of the pool fits ${counted(bad, 'record')} of the first table`);
  if (hasRepeat(longStrings)) throw unreadableTable(file, 'a long string has two records');
  return contents;
}
