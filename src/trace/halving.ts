// From a group whose run shows a sign to the name that causes it.
import { hasSign, type Sign } from './reading.js';

/** Gives the signs of a run with these names. A brief run shows only the early ones. */
export type Attempt = (names: readonly string[], brief: boolean) => Promise<Sign[]>;

/**
 * The name with which a growing group first shows something that the empty group lacks and the whole group has. It may
 * need others beside it. `recall` answers for a group that has been run before.
 */
export async function tippingName(
  names: readonly string[],
  shows: (names: readonly string[]) => Promise<boolean>,
  recall: (names: readonly string[]) => boolean | undefined = () => undefined,
): Promise<string[]> {
  let showing = names.length;
  let lacking = names.findLastIndex((_, length) => length === 0 || recall(names.slice(0, length)) === false);
  while (showing - lacking > 1) {
    const middle = (lacking + showing) >> 1;
    if (await shows(names.slice(0, middle))) showing = middle;
    else lacking = middle;
  }
  return names.slice(lacking, showing);
}

/**
 * Halves for every sign at once: each run holds one half of each sign's suspects. That misleads where a sign has two
 * causes, or one name hides another, so the suspects must be tried alone.
 */
export async function suspectsFor(
  names: readonly string[],
  signs: readonly Sign[],
  attempt: Attempt,
): Promise<string[]> {
  const firstHalf = (suspects: readonly string[]): readonly string[] => suspects.slice(0, suspects.length >> 1);
  let hunts = signs.map((sign) => ({ sign, suspects: names }));
  while (hunts.some(({ suspects }) => suspects.length > 1)) {
    const open = hunts.filter(({ suspects }) => suspects.length > 1);
    const tried = new Set(open.flatMap(({ suspects }) => firstHalf(suspects)));
    const shown = await attempt(
      names.filter((name) => tried.has(name)),
      open.every(({ sign }) => sign.early),
    );
    hunts = hunts.map(({ sign, suspects }) => ({
      sign,
      suspects: suspects.length === 1 ? suspects : suspects.filter((name) => tried.has(name) === hasSign(shown, sign)),
    }));
  }
  return [...new Set(hunts.flatMap(({ suspects }) => suspects))];
}
