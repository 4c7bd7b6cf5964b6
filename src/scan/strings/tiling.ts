// The strings cover the whole pool, like tiles. A shorter string may lie inside a tile, but none runs on into the next.
// So a record that was lost leaves a hole, and a wrong length or offset leaves a hole or an overlap.
import { counted } from '../../support/text.js';
import type { PoolStrings } from './pool-strings.js';

/** The pool starts with two NULs, and one more may stand before a wide string to align it. */
const LONGEST_PADDING = 2;

function isPadding(pool: Buffer, start: number, end: number): boolean {
  return end - start <= LONGEST_PADDING && pool[start] === 0 && pool[end - 1] === 0;
}

/** Why these strings, in pool order, are not all that the pool should yield, if they aren't. */
export function findTilingFault(pool: Buffer, strings: PoolStrings): string | undefined {
  let tileStart = 0;
  let tileEnd = 0;
  let lost = 0;
  const skipTo = (offset: number): void => {
    if (offset > tileEnd && !isPadding(pool, tileEnd, offset)) lost += offset - tileEnd;
  };
  for (let index = 0; index < strings.length; index++) {
    const { offset, size } = strings.at(index);
    if (offset >= tileEnd) {
      skipTo(offset);
      tileStart = offset;
    }
    if (offset + size <= tileEnd) continue;
    if (offset > tileStart) return 'a record runs on into the next string';
    tileEnd = offset + size;
  }
  skipTo(pool.length);
  return lost > 0 ? `no record delimits ${counted(lost, 'byte')} of its pool` : undefined;
}
