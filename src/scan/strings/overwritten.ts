// Sound records over a damaged pool would yield a short list too.
import { LONGEST_SHORT_STRING } from './pool-string.js';
import type { PoolStrings } from './pool-strings.js';

/** No short string holds this many NULs in a row. A long one might, if it is binary data. */
const WIPED = Buffer.alloc(8);
/** A few atoms hold odd characters, but never this many neighbours. */
const GARBLED_RUN = 4;
const GARBLED_SIZE = 4;
/** Terminal codes are used as property names, and come in rows. */
const ESCAPE = 0x1b;

function hasWipedString(pool: Buffer, strings: PoolStrings): boolean {
  let wiped = pool.indexOf(WIPED);
  for (let index = 0; index < strings.length && wiped >= 0; index++) {
    const { offset, size } = strings.at(index);
    if (offset >= wiped + WIPED.length) wiped = pool.indexOf(WIPED, offset);
    if (wiped >= 0 && size <= LONGEST_SHORT_STRING && offset + size > wiped) return true;
  }
  return false;
}

function isPrintable(pool: Buffer, start: number, end: number): boolean {
  for (let at = start; at < end; at++) {
    const byte = pool[at] ?? 0;
    if ((byte < 0x20 && byte !== ESCAPE) || byte > 0x7e) return false;
  }
  return true;
}

function hasGarbledRun(pool: Buffer, strings: PoolStrings): boolean {
  let run = 0;
  let end = -1;
  for (let index = 0; index < strings.length; index++) {
    const { atom, wide, offset, size } = strings.at(index);
    if (!atom || wide || size < GARBLED_SIZE || offset < end || isPrintable(pool, offset, offset + size)) continue;
    run = offset === end ? run + 1 : 1;
    if (run === GARBLED_RUN) return true;
    end = offset + size;
  }
  return false;
}

/** Whether zeros or noise stand where these strings, in pool order, should be. */
export function isOverwritten(pool: Buffer, strings: PoolStrings): boolean {
  return hasWipedString(pool, strings) || hasGarbledRun(pool, strings);
}
