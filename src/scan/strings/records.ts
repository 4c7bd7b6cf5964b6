// The two kinds of record that the first table can have.
import type { StringParts } from './image.js';
import { escapedEntryAt } from './list.js';
import { HASH_MASK, type PoolString, poolString } from './pool-string.js';

export interface RecordLayout {
  size: number;
  /** Nothing for bytes that are no such record. A table has over 100,000, so fields are read in place. */
  decode(table: DataView, at: number, parts: StringParts): PoolString | undefined;
}

const POINTER_FIELD = { references: 0, length: 4, addressLow: 8, addressHigh: 12, flagsAndHash: 16, padding: 20 };
const POINTER_FLAG = { latin1: 0x04, atom: 0x10 };

/** Linux: the engine's own string objects. A u24 hash follows the u8 of flags. */
const POINTER_RECORD: RecordLayout = {
  size: 24,
  decode(table, at, { poolAddress }) {
    const word = (field: number): number => table.getUint32(at + field, true);
    if (poolAddress === undefined) return undefined;
    if (word(POINTER_FIELD.references) !== 1 || word(POINTER_FIELD.padding) !== 0) return undefined;
    const address = word(POINTER_FIELD.addressLow) + word(POINTER_FIELD.addressHigh) * 2 ** 32;
    const flagsAndHash = word(POINTER_FIELD.flagsAndHash);
    const wide = (flagsAndHash & POINTER_FLAG.latin1) === 0;
    const atom = (flagsAndHash & POINTER_FLAG.atom) !== 0;
    return poolString(address - poolAddress, word(POINTER_FIELD.length), wide, atom, flagsAndHash >>> 8);
  },
};

const PACKED_FIELD = { length: 0, hash: 4, flags: 7 };
const PACKED_FLAG = { wide: 0x01, atom: 0x02, used: 0x10 };

/**
 * macOS and Windows: u8 length, u24 offset in the pool, u24 hash, u8 flags. With a length of 0, the offset counts u32s
 * into the string list instead.
 */
const PACKED_RECORD: RecordLayout = {
  size: 8,
  decode(table, at, { list }) {
    const flags = table.getUint8(at + PACKED_FIELD.flags);
    if ((flags & ~(PACKED_FLAG.wide | PACKED_FLAG.atom)) !== PACKED_FLAG.used) return undefined;
    const wide = (flags & PACKED_FLAG.wide) !== 0;
    const atom = (flags & PACKED_FLAG.atom) !== 0;
    const hash = table.getUint32(at + PACKED_FIELD.hash, true) & HASH_MASK;
    const length = table.getUint8(at + PACKED_FIELD.length);
    const offset = table.getUint32(at, true) >>> 8;
    if (length > 0) return poolString(offset, length, wide, atom, hash);

    const entry = escapedEntryAt(list, offset * 4);
    return entry && poolString(entry.offset, entry.length, wide, atom, hash);
  },
};

export const RECORD_LAYOUTS: readonly RecordLayout[] = [POINTER_RECORD, PACKED_RECORD];
