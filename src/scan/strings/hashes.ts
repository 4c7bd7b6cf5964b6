// A record's hash is stale if its text no longer has that hash. That alone is no fault: a name that was patched in place
// is read as it now stands. But it shows the damage that tiling can't, such as a wrong length inside a longer string.
import { viewOf } from './image.js';
import { NO_HASH, type PoolString } from './pool-string.js';
import type { PoolStrings } from './pool-strings.js';
import { HASHED_LENGTHS, rapidhash } from './rapidhash.js';

/** Hashing every string would double the time of a scan. One in this many is tried, every upper-case or odd one, and any that follows a stale one. */
const SAMPLE_STRIDE = 128;
/** More stale names than this are no patch. It also bounds the search for other bounds. */
const MOST_PATCHED_NAMES = 1000;
const FARTHEST_SHIFT = 16;
const UNDERSCORE = 0x5f;
const SPACE = 0x20;
const DELETE = 0x7f;

function canHash({ hash, wide, size }: PoolString): boolean {
  return hash !== NO_HASH && !wide && size >= HASHED_LENGTHS.min && size <= HASHED_LENGTHS.max;
}

function isCapital(byte: number): boolean {
  return (byte >= 0x41 && byte <= 0x5a) || byte === UNDERSCORE;
}

function startsInCapitals(pool: DataView, { offset }: PoolString): boolean {
  return (
    isCapital(pool.getUint8(offset)) && isCapital(pool.getUint8(offset + 1)) && isCapital(pool.getUint8(offset + 2))
  );
}

/** One word with a byte that nobody would patch into a name. A sentence doesn't count: it may hold a patched name. */
function isOddWord(pool: DataView, { offset, size }: PoolString): boolean {
  let odd = false;
  for (let at = offset; at < offset + size; at++) {
    const byte = pool.getUint8(at);
    if (byte === SPACE) return false;
    if (byte < SPACE || byte >= DELETE) odd = true;
  }
  return odd;
}

/** Whether the text that the record was made for is still there, with another length or a few bytes away. */
function fitsOtherBounds(pool: DataView, { offset, size, hash }: PoolString): boolean {
  const fits = (start: number, length: number): boolean =>
    start >= 0 && start + length <= pool.byteLength && rapidhash(pool, start, length) === hash;
  for (let length = HASHED_LENGTHS.min; length <= HASHED_LENGTHS.max; length++) {
    if (fits(offset, length)) return true;
  }
  for (let shift = -FARTHEST_SHIFT; shift <= FARTHEST_SHIFT; shift++) {
    if (fits(offset + shift, size)) return true;
  }
  return false;
}

function isStale(pool: DataView, { offset, size, hash }: PoolString): boolean {
  return rapidhash(pool, offset, size) !== hash;
}

interface Staleness {
  /** Whether any sample has its hash. */
  anyFresh: boolean;
  /** Whether as many neighbours are stale as lie between two samples. */
  staleRow: boolean;
  staleOddWord: boolean;
  staleNames: PoolString[];
}

function stalenessOf(pool: DataView, strings: PoolStrings): Staleness {
  const result: Staleness = { anyFresh: false, staleRow: false, staleOddWord: false, staleNames: [] };
  let hashable = 0;
  let row = 0;
  for (let index = 0; index < strings.length; index++) {
    const string = strings.at(index);
    if (!canHash(string)) continue;
    if (!result.staleOddWord && isOddWord(pool, string)) result.staleOddWord = isStale(pool, string);
    const isSample = hashable++ % SAMPLE_STRIDE === 0;
    const isName = result.staleNames.length <= MOST_PATCHED_NAMES && startsInCapitals(pool, string);
    if (!isSample && !isName && (row === 0 || result.staleRow)) continue;
    const stale = isStale(pool, string);
    if (stale && isName) result.staleNames.push(strings.at(index));
    if (!stale && isSample) result.anyFresh = true;
    row = stale ? row + 1 : 0;
    if (row === SAMPLE_STRIDE) result.staleRow = true;
  }
  return result;
}

/** What the hashes of these strings, in pool order, show to be wrong. */
export function findHashFault(poolBytes: Buffer, strings: PoolStrings): string | undefined {
  const pool = viewOf(poolBytes);
  const { anyFresh, staleRow, staleOddWord, staleNames } = stalenessOf(pool, strings);
  // A build with another hash function loses these checks, but no name.
  if (!anyFresh) return undefined;
  if (staleRow) return 'a long row of strings has the wrong hashes';
  if (staleOddWord) return 'a word in its pool is overwritten with unprintable bytes';
  if (staleNames.length > MOST_PATCHED_NAMES) return 'too many names have the wrong hashes';
  return staleNames.some((name) => fitsOtherBounds(pool, name)) ? 'a record misses the bounds of its name' : undefined;
}
