import { bytesOf, type TracedValue, type ValueOrigin } from './values.js';

/** A write to memory, with those before it on the same path since the last call. Paths share their common past. */
export interface Store {
  origin: ValueOrigin;
  offset: number;
  size: number;
  value: TracedValue;
  previous: Store | undefined;
  depth: number;
  /** This store or an earlier one holds the bytes or the address of what may be a name. */
  holdsName: boolean;
}

/** How far back stores are looked at: enough for an array of some hundred strings. */
export const REMEMBERED = 512;

export function commonPast(one: Store | undefined, other: Store | undefined): Store | undefined {
  let a = one;
  let b = other;
  for (let steps = 0; a && b && a !== b; steps++) {
    if (steps > REMEMBERED) return undefined;
    if (a.depth > b.depth) a = a.previous;
    else b = b.previous;
  }
  return a && b;
}

/** Whether a possible name, stored since `reported`, has more stores behind it than are looked at. */
export function hasForgottenName(latest: Store, reported: Store | undefined): boolean {
  if (latest.depth - (reported?.depth ?? 0) <= REMEMBERED) return false;
  let store: Store | undefined = latest;
  while (store && latest.depth - store.depth <= REMEMBERED) store = store.previous;
  return store?.holdsName === true && store.depth > (reported?.depth ?? 0);
}

function older(store: Store, latest: Store): Store | undefined {
  return latest.depth - store.depth < REMEMBERED ? store.previous : undefined;
}

/** For each object that was written to, the last value stored at each offset; `undefined` for less than a word. */
export function storedWords(latest: Store): Map<ValueOrigin, Map<number, TracedValue>> {
  const objects = new Map<ValueOrigin, Map<number, TracedValue>>();
  for (let store: Store | undefined = latest; store; store = older(store, latest)) {
    const words = objects.get(store.origin) ?? new Map<number, TracedValue>();
    objects.set(store.origin, words);
    for (let offset = store.offset; offset < store.offset + store.size; offset += 8) {
      if (!words.has(offset)) words.set(offset, store.size === 8 ? store.value : undefined);
    }
  }
  return objects;
}

/** The constant bytes from origin + offset on, up to the first that isn't known or through a NUL. */
export function storedBytes(latest: Store, origin: ValueOrigin, offset: number, limit: number): string {
  const bytes: string[] = [];
  for (let store: Store | undefined = latest; store; store = older(store, latest)) {
    const start = store.offset - offset;
    if (store.origin !== origin || start >= limit || start + store.size <= 0) continue;
    const { value, size } = store;
    const written = value === undefined || typeof value === 'object' ? '' : bytesOf(value, size);
    for (let at = Math.max(0, -start); at < size; at++) bytes[start + at] ??= written.charAt(at);
  }
  let text = '';
  while (bytes[text.length] && !text.endsWith('\0')) text += bytes[text.length];
  return text;
}
