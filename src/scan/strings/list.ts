// The string list delimits what the tables' records can't: long, wide and non-ASCII constants. It also has constants that
// neither table mentions. Its entries differ in size, so it is read from start to end.
import { counted } from '../../support/text.js';
import type { BinaryFile } from '../../unpack/container/index.js';
import { type StringParts, unreadableTable } from './image.js';
import { isHash, liesIn, NO_HASH, poolString } from './pool-string.js';
import type { PoolStrings } from './pool-strings.js';

const WORD = 4;
const SHORT_FIELD = { length: 0, offset: 1, end: 4 };
const ESCAPED_FIELD = { zero: 0, offset: 4, length: 8, end: 12 };

/** The encoding of each entry that the second table refers to, by the entry's position in bytes. Only these have a hash. */
export type ListReferences = Map<number, 'latin1' | 'wide'>;

interface ListEntry {
  offset: number;
  /** In characters. */
  length: number;
  /** The position in the list that follows the entry. */
  end: number;
}

/** The form for a length over 255: a u32 0, then the offset and the length as u32s. */
export function escapedEntryAt(list: Buffer, at: number): ListEntry | undefined {
  const end = at + ESCAPED_FIELD.end;
  if (end > list.length || list.readUInt32LE(at + ESCAPED_FIELD.zero) !== 0) return undefined;
  const offset = list.readUInt32LE(at + ESCAPED_FIELD.offset);
  return { offset, length: list.readUInt32LE(at + ESCAPED_FIELD.length), end };
}

/** The usual form is a u8 length and a u24 offset. */
function entryAt(list: Buffer, at: number): ListEntry | undefined {
  const end = at + SHORT_FIELD.end;
  if (end > list.length) return undefined;
  const length = list.readUInt8(at + SHORT_FIELD.length);
  return length > 0 ? { offset: list.readUIntLE(at + SHORT_FIELD.offset, 3), length, end } : escapedEntryAt(list, at);
}

function hashAt(list: Buffer, at: number): number | undefined {
  const word = at + WORD <= list.length ? list.readUInt32LE(at) : NO_HASH;
  return isHash(word) ? word : undefined;
}

/**
 * Adds the list's strings to `strings`.
 *
 * An entry with no reference is Latin-1, or belongs to a packed record of the first table. If that record is wide, the
 * entry reads here as its first half, which is full of NULs and so gives neither a name nor a token.
 */
export function readList(
  file: BinaryFile,
  { list, pool }: StringParts,
  references: ListReferences,
  strings: PoolStrings,
): void {
  let unmet = references.size;
  for (let at = 0; at < list.length; ) {
    const encoding = references.get(at);
    const entry = entryAt(list, at);
    const hash = entry && encoding ? hashAt(list, entry.end) : NO_HASH;
    const string =
      entry && hash !== undefined && poolString(entry.offset, entry.length, encoding === 'wide', false, hash);
    if (!string || !liesIn(pool, string))
      throw unreadableTable(file, 'no string of the pool fits an entry of the string list');
    strings.add(string);
    if (encoding) unmet--;
    at = encoding ? entry.end + WORD : entry.end;
  }
  if (unmet > 0) throw unreadableTable(file, `the string list has no entry for ${counted(unmet, 'reference')}`);
}
