import type { GitRule, Rule } from './table.js';

export const GIT_COUNT = 'GIT_CONFIG_COUNT';
/** The names of git's block of settings. */
export const GIT_BLOCK = /^GIT_CONFIG_(COUNT$|KEY_|VALUE_)/;

export interface GitEdit {
  /** The rule that explains what goes. */
  rule: Rule;
  /** The new value of each name of the block. A name that goes has none. */
  values: Map<string, string | undefined>;
}

type Setting = [key: string | undefined, value: string | undefined];

/** Takes the first run that it finds out of `settings`. Windows loses an empty value, so a missing one is empty. */
function takeRun(settings: Setting[], blocks: readonly GitRule[]): Rule | undefined {
  const texts = settings.map(([key, value = '']) => `${key}=${value}`);
  for (const { entries, rule } of blocks) {
    const from = entries.length > 1 ? 0 : texts.length - 1;
    const start = texts.findIndex(
      (_, at) => at >= from && entries.every((entry, offset) => entry === texts[at + offset]),
    );
    if (start < 0) continue;
    settings.splice(start, entries.length);
    return rule;
  }
  return undefined;
}

/**
 * The block without the runs that a harness added. Git fails on a gap below the count, so the user's own settings move
 * down. A block that git can't read, and that would stay so, is left as it is.
 */
export function editGitBlock(
  blocks: readonly GitRule[],
  read: (name: string) => string | undefined,
): GitEdit | undefined {
  const count = read(GIT_COUNT) ?? '';
  if (!/^[0-9]{1,3}$/.test(count)) return undefined;
  const slots = Array.from(
    { length: Number(count) },
    (_, at) => [`GIT_CONFIG_KEY_${at}`, `GIT_CONFIG_VALUE_${at}`] as const,
  );
  const settings = slots.map(([key, value]): Setting => [read(key), read(value)]);
  if (settings.some(([key]) => key === undefined)) return undefined;

  const kept = [...settings];
  const rule = takeRun(kept, blocks);
  // A single setting could be the user's, so it counts only as the one run, where a harness appends it.
  const longer = blocks.filter(({ entries }) => entries.length > 1);
  while (takeRun(kept, longer));
  if (!rule || settings.slice(0, kept.length).some(([, value]) => value === undefined)) return undefined;

  const values = new Map([[GIT_COUNT, kept.length > 0 ? String(kept.length) : undefined]]);
  slots.forEach(([key, value], at) => {
    const setting = kept[at];
    values.set(key, setting?.[0]).set(value, setting && (setting[1] ?? ''));
  });
  return { rule, values };
}
