// Names that start with the same words tend to belong to one feature.

import { HARNESSES } from '../../harnesses/index.js';

const NAMESPACES = HARNESSES.flatMap(({ namespaces }) => namespaces);

/** A start that more names share is as good as a namespace, and says nothing. */
const MOST_KIN = 20;

export interface Kin {
  start: string;
  /** The other names that have it. */
  names: string[];
}

/** `A_B` has `A_`, and `A_B_`, which it shares with `A_B_ID`. */
function startsOf(name: string): string[] {
  return [...`${name}_`.matchAll(/(?<=[^_])_/g)].map(({ index }) => `${name.slice(0, index)}_`);
}

/** Finds those of `names` that share the most leading words with a name. */
export function kinAmong(names: Iterable<string>, most = MOST_KIN): (name: string) => Kin | undefined {
  const byStart = new Map<string, string[]>();
  for (const name of names) {
    for (const start of startsOf(name)) {
      const sharing = byStart.get(start) ?? [];
      sharing.push(name);
      byStart.set(start, sharing);
    }
  }
  return (name) => {
    for (const start of startsOf(name).reverse()) {
      if (NAMESPACES.includes(start)) return undefined;
      const others = (byStart.get(start) ?? []).filter((other) => other !== name);
      if (others.length > 0) return others.length <= most ? { start, names: others } : undefined;
    }
    return undefined;
  };
}
