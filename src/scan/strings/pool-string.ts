/** One string of the pool. */
export interface PoolString {
  offset: number;
  /** In bytes. */
  size: number;
  /** UTF-16, not Latin-1. */
  wide: boolean;
  /** An identifier or property name, which the engine interns. */
  atom: boolean;
  /** The engine's hash of the text as it was compiled, or `NO_HASH`. */
  hash: number;
}

export const NO_HASH = 0;
export const HASH_MASK = 0xffffff;
/** The most that a short record of the second table can hold. */
export const LONGEST_SHORT_STRING = 127;

export function poolString(offset: number, length: number, wide: boolean, atom: boolean, hash: number): PoolString {
  return { offset, size: wide ? length * 2 : length, wide, atom, hash };
}

export function isHash(word: number): boolean {
  return word !== NO_HASH && word <= HASH_MASK;
}

export function liesIn(pool: Buffer, { offset, size }: PoolString): boolean {
  return offset >= 0 && size > 0 && offset + size <= pool.length;
}
