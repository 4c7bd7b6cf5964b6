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

export interface Grouping {
  largestGroup: number;
  /** Names for which one group is enough. */
  earlier?: { has(name: string): boolean };
  /** Many of the names are expected to upset a run. They are found in the first round, and sooner in small groups. */
  isCrowded?: boolean;
}

const CROWDED_GROUP = 48;

function inPieces(group: readonly string[], largest: number): string[][] {
  const pieces = Math.ceil(group.length / largest);
  return Array.from({ length: pieces }, (_, piece) => group.filter((_, at) => at % pieces === piece));
}

/** The groups of a first round, and those that follow it. Where they would cost more than a run for each name, none. */
export function roundsOf(names: readonly string[], { largestGroup, earlier, isCrowded }: Grouping): string[][][] {
  const ifCheaper = (partitions: string[][][]): string[][][] =>
    partitions.flat().length < (partitions[0]?.flat().length ?? 0) ? partitions : [];
  const [known, fresh] = [true, false].map((wanted) =>
    names.filter((name) => (earlier?.has(name) ?? false) === wanted),
  );
  const [once = []] = ifCheaper([inPieces(scattered(known ?? []), largestGroup)]);
  const [first = [], ...later] = ifCheaper(partitionsOf(fresh ?? [], largestGroup));
  return [[...once, ...(isCrowded ? first.flatMap((group) => inPieces(group, CROWDED_GROUP)) : first)], later.flat()];
}
