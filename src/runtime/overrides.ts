/** An item is a name, or a prefix that ends in `*`. A comma or a space is a list that was not split. */
const ITEM = /^(?:[^*=, ]+|[^*=, ]*\*)$/;

/** What explains a name that only `drop` removes. */
export const DROP_REASON = 'The caller asked to drop it.';

export function isItem(item: unknown): item is string {
  return typeof item === 'string' && ITEM.test(item);
}

/** `what` is `keep` or `drop`, as the caller spells it. */
export function requireItems(what: string, items: unknown): asserts items is readonly string[] {
  if (!Array.isArray(items)) throw new TypeError(`${what} must be an array of names`);
  for (const item of items) {
    if (isItem(item)) continue;
    // A misplaced assignment holds a value.
    const shown = typeof item === 'string' ? JSON.stringify(item.replace(/=.*/s, '=...')) : `a ${typeof item}`;
    throw new TypeError(`${what} takes names, or prefixes that end in "*", and not ${shown}`);
  }
}

const matchesNothing = (): boolean => false;

/** Whether one of the items matches a key. `keyOf` gives the spelling under which names are compared. */
export function matcherOf(items: readonly string[], keyOf = (name: string): string => name): (key: string) => boolean {
  if (items.length === 0) return matchesNothing;
  const keys = new Set(items.map(keyOf));
  // A long list has few lengths of prefixes, so the time for a key doesn't grow with the list.
  const lengths = [...new Set([...keys].filter((key) => key.endsWith('*')).map((key) => key.length - 1))];
  return (key) => keys.has(key) || lengths.some((length) => keys.has(`${key.slice(0, length)}*`));
}
