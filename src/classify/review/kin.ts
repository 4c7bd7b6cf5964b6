// Names that start with the same words tend to belong to one feature.

/** A start that more names share is a namespace, and says nothing. */
const MOST_KIN = 20;

export interface Kin {
  start: string;
  /** The other names that have it. */
  names: string[];
}

/** `A_B_C` has `A_` and `A_B_`. */
function startsOf(name: string): string[] {
  return [...name.matchAll(/(?<=[^_])_/g)].map(({ index }) => name.slice(0, index + 1));
}

/** Finds those of `names` that share the most leading words with a name. */
export function kinAmong(names: Iterable<string>): (name: string) => Kin | undefined {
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
      const others = (byStart.get(start) ?? []).filter((other) => other !== name);
      if (others.length > 0) return others.length <= MOST_KIN ? { start, names: others } : undefined;
    }
    return undefined;
  };
}
