// Words in a harness's namespaces, wherever they stand: in prose, in a pattern, in an embedded script. They never count as
// names, but those that are no whole string are reported.
import type { Harness } from '../../harnesses/index.js';
import { sortedUnique } from '../../support/text.js';
import { VARIABLE_NAME } from '../extraction.js';
import type { PoolStrings } from './pool-strings.js';

/** Some tokens are always prose or patterns. A real build has ten names for each. */
const TOLERATED_TOKENS = 40;

export interface Tokens {
  /** How many are whole strings, and so were read. */
  delimited: number;
  /** The others, sorted. */
  undelimited: string[];
}

/** A lower-case letter may stand before a token, since a script or a pattern spells escapes as `\n` and `\b`. */
function tokenPattern({ namespaces }: Harness): RegExp {
  return new RegExp(`(?<![A-Z0-9_])(?:${namespaces.join('|')})\\w*`, 'g');
}

/**
 * The text of each string that may hold a token. Strings inside others count too: which strings share their bytes is
 * the compiler's choice, and must not change the result.
 */
function* textsWithTokens(pool: Buffer, latin1: string, strings: PoolStrings, harness: Harness) {
  const namespace = new RegExp(harness.namespaces.join('|'), 'g');
  let next = -1;
  for (let index = 0; index < strings.length; index++) {
    const { offset, size, wide } = strings.at(index);
    if (wide) {
      yield pool.toString('utf16le', offset, offset + size);
      continue;
    }
    if (next < offset) {
      namespace.lastIndex = offset;
      next = namespace.exec(latin1)?.index ?? Infinity;
    }
    if (next < offset + size) yield latin1.slice(offset, offset + size);
  }
}

/** `latin1` is the whole pool as text, and `strings` are in pool order. */
export function findTokens(pool: Buffer, latin1: string, strings: PoolStrings, harness: Harness): Tokens {
  const pattern = tokenPattern(harness);
  const whole = new Set<string>();
  const inner = new Set<string>();
  for (const text of textsWithTokens(pool, latin1, strings, harness)) {
    for (const token of text.match(pattern) ?? []) (token === text ? whole : inner).add(token);
  }
  const undelimited = [...inner].filter((token) => !whole.has(token) && VARIABLE_NAME.test(token));
  return { delimited: whole.size, undelimited: sortedUnique(undelimited) };
}

export function isMostlyUndelimited({ delimited, undelimited }: Tokens): boolean {
  return undelimited.length > Math.max(delimited, TOLERATED_TOKENS);
}
