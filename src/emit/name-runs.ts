// Sorted names mostly share their first words. The tables that have a size limit write those words once.

/** Neighbours that start alike. A name that stands alone is a run of one, with no prefix. */
export interface NameRun {
  prefix: string;
  endings: string[];
}

/** The longest start that ends in `_`, and leaves each name an ending. */
function sharedPrefix(names: readonly string[]): string {
  const [first = ''] = names;
  const prefixes = Array.from(first.matchAll(/_/g), ({ index }) => first.slice(0, index + 1));
  return prefixes.findLast((prefix) => names.every((name) => name.startsWith(prefix) && name !== prefix)) ?? '';
}

/** In the list's own order. */
export function nameRuns(names: readonly string[]): NameRun[] {
  const runs: string[][] = [];
  for (const name of names) {
    const last = runs.at(-1);
    if (last && sharedPrefix([last[0] ?? '', name])) last.push(name);
    else runs.push([name]);
  }
  return runs.map((run) => {
    const prefix = run.length > 1 ? sharedPrefix(run) : '';
    return { prefix, endings: run.map((name) => name.slice(prefix.length)) };
  });
}

/** The agents that a list leaves out, if they are fewer than those in it, and if the order is that of `all`. */
export function fewLeftOut(agents: readonly string[], all: readonly string[]): string[] | undefined {
  const others = all.filter((agent) => !agents.includes(agent));
  const isInOrder = JSON.stringify(all.filter((agent) => agents.includes(agent))) === JSON.stringify(agents);
  return isInOrder && others.length < agents.length ? others : undefined;
}
