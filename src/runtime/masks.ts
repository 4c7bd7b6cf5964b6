import { requireKnown, requireRecord } from './options.js';
import { requireItems } from './overrides.js';

/** Values by name. Where `keep` or `drop` is a list, it is that option. */
export type Mask = Readonly<Record<string, string | readonly string[]>>;

export interface MaskOptions {
  set: Record<string, string>;
  keep: string[];
  drop: string[];
}

/** The chosen masks as options. A later value wins, values are literal, and the lists add up. */
export function maskOptions(masks: Readonly<Record<string, Mask>>, chosen: readonly string[]): MaskOptions {
  requireRecord('masks', masks);
  if (!Array.isArray(chosen)) throw new TypeError('the chosen masks must be an array of their names');
  const values = new Map<string, string>();
  const lists: Omit<MaskOptions, 'set'> = { keep: [], drop: [] };
  for (const maskName of chosen) {
    requireKnown('mask', maskName, Object.keys(masks));
    const mask = masks[maskName] as Mask;
    requireRecord(`the mask ${maskName}`, mask);
    for (const [name, value] of Object.entries(mask)) {
      if ((name === 'keep' || name === 'drop') && Array.isArray(value)) {
        requireItems(name, value);
        lists[name].push(...value);
        continue;
      }
      // It moves to the end, so that on Windows it also wins over another spelling.
      values.delete(name);
      values.set(name, value as string);
    }
  }
  return { set: Object.fromEntries(values), ...lists };
}

/** The chosen masks as one value for `set`. */
export function composeMasks(masks: Readonly<Record<string, Mask>>, chosen: readonly string[]): Record<string, string> {
  const { set, keep, drop } = maskOptions(masks, chosen);
  if (keep.length + drop.length > 0) throw new TypeError('set has no room for keep and drop; use maskOptions');
  return set;
}
