import { checkedOptions, type Options, requireKnown, requireRecord } from './options.js';
import { DECODE_ARGUMENTS, hasControlCharacter, portableWord, typeable } from './shell-words.js';
import type { RuleTable } from './table.js';

export type FilterOptions = Pick<Options, 'agent' | 'policies' | 'keep' | 'drop'>;

export interface PaneOptions extends FilterOptions {
  filter?: string | undefined;
}

/** The shell filter's arguments, up to the command. Left to detect the agent, it says when an unknown one loses a login. */
export function filterArguments({ agent, policies = [], keep = [], drop = [] }: FilterOptions): string[] {
  const lists = { '--agent': agent === undefined ? [] : [agent], '--policy': policies, '--keep': keep, '--drop': drop };
  return [...Object.entries(lists).flatMap(([flag, items]) => (items.length > 0 ? [flag, items.join()] : [])), '--'];
}

/** One line for sh, bash, zsh or fish that starts a command through the shell filter. */
export function paneLine(
  table: RuleTable,
  ownFilter: string,
  argv: readonly string[],
  options: PaneOptions = {},
): string {
  if (
    !Array.isArray(argv) ||
    argv.length === 0 ||
    argv.some((word) => typeof word !== 'string' || word.includes('\0'))
  ) {
    throw new TypeError('the command must be an array of words');
  }
  requireRecord('options', options);
  // A value of `set` would show in the pane, and in the shell's history.
  for (const option of Object.keys(options))
    requireKnown('option', option, ['agent', 'policies', 'keep', 'drop', 'filter']);
  const { filter = ownFilter, ...forFilter } = options;
  checkedOptions(table, forFilter);
  const words = [filter, ...filterArguments(forFilter), ...argv];
  const typed = words.some(hasControlCharacter)
    ? ['/bin/sh', '-c', `${DECODE_ARGUMENTS};exec "$@"`, 'sh', ...words.map(typeable)]
    : words;
  return typed.map(portableWord).join(' ');
}
