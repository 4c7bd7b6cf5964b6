import { byCodePoint } from '../support/text.js';
import { tracerOf } from './tracers.js';

/** More groups to a partition cost more runs; fewer need more partitions. About three is the cheapest. */
const PARTITIONS = 3;

/** Names that work together tend to sort together, and are better apart. */
function scattered(names: readonly string[]): string[] {
  return names
    .map((name) => ({ name, rank: tracerOf(name) }))
    .sort((a, b) => byCodePoint(a.rank, b.rank))
    .map(({ name }) => name);
}

/**
 * Divides the names into groups, several times over, so that any two names are apart at least once. A name's groups are
 * the digits of its index, each after the first shifted by the first, which keeps the groups even.
 */
export function partitionsOf(names: readonly string[], largestGroup: number): string[][][] {
  const base = Math.max(2, Math.ceil(names.length ** (1 / PARTITIONS)), Math.ceil(names.length / largestGroup));
  const ordered = scattered(names);
  const partitions: string[][][] = [];
  for (let unit = 1; unit < names.length; unit *= base) {
    const groupOf = (index: number): number => (unit === 1 ? index : index + Math.floor(index / unit)) % base;
    partitions.push(Array.from({ length: base }, (_, group) => ordered.filter((_, at) => groupOf(at) === group)));
  }
  return partitions;
}
