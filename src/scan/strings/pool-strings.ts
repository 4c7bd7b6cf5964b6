import type { PoolString } from './pool-string.js';

const FIELD = { offset: 0, size: 1, hash: 2, flags: 3, count: 4 };
const FLAG = { wide: 1, atom: 2 };
/** Two digits of this size hold any offset in a pool. */
const DIGIT_BITS = 14;
const DIGIT_MASK = 2 ** DIGIT_BITS - 1;

/** A list of strings in one typed array. A build has 320,000, which as objects would take twice the time to check. */
export class PoolStrings {
  length = 0;
  #words: Uint32Array;

  constructor(capacity: number) {
    this.#words = new Uint32Array(capacity * FIELD.count);
  }

  add({ offset, size, hash, wide, atom }: PoolString): void {
    const at = this.length++ * FIELD.count;
    this.#words[at + FIELD.offset] = offset;
    this.#words[at + FIELD.size] = size;
    this.#words[at + FIELD.hash] = hash;
    this.#words[at + FIELD.flags] = (wide ? FLAG.wide : 0) | (atom ? FLAG.atom : 0);
  }

  at(index: number): PoolString {
    const at = index * FIELD.count;
    const flags = this.#words[at + FIELD.flags] as number;
    return {
      offset: this.#words[at + FIELD.offset] as number,
      size: this.#words[at + FIELD.size] as number,
      wide: (flags & FLAG.wide) !== 0,
      atom: (flags & FLAG.atom) !== 0,
      hash: this.#words[at + FIELD.hash] as number,
    };
  }

  /** Puts them in pool order, by a radix sort. */
  sortByOffset(): void {
    const size = this.length * FIELD.count;
    const spare = new Uint32Array(size);
    sortByDigit(this.#words, spare, size, 0);
    sortByDigit(spare, this.#words, size, DIGIT_BITS);
  }
}

function sortByDigit(from: Uint32Array, to: Uint32Array, size: number, shift: number): void {
  const digitAt = (at: number): number => ((from[at + FIELD.offset] as number) >>> shift) & DIGIT_MASK;
  // First how many words each digit takes, then where its next string goes.
  const places = new Uint32Array(DIGIT_MASK + 1);
  for (let at = 0; at < size; at += FIELD.count) (places[digitAt(at)] as number) += FIELD.count;
  let taken = 0;
  places.forEach((words, digit) => {
    places[digit] = taken;
    taken += words;
  });
  for (let at = 0; at < size; at += FIELD.count) {
    const digit = digitAt(at);
    const place = places[digit] as number;
    places[digit] = place + FIELD.count;
    for (let field = 0; field < FIELD.count; field++) to[place + field] = from[at + field] as number;
  }
}
