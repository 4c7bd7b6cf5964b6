// How the verdicts of two tables differ.
import type { RuleTable } from '../../runtime/table.js';
import { sortedUnique } from '../../support/text.js';
import { dropsInWords, verdictInWords } from './verdict.js';

/** `name` is a variable, a family as `PREFIX_*`, or words for another part of the table. */
export interface VerdictChange {
  name: string;
  before: string;
  after: string;
}

function detectionInWords(table: RuleTable): string {
  const starts = Object.entries(table.launch).map(
    ([agent, { commands, packages, folders }]) => `${agent} by ${[...commands, ...packages, ...folders].join(', ')}`,
  );
  const runners = table.runners.map((words) => words.join(' '));
  return [...starts, `runners ${runners.join(', ')}`, `flags ${table.runnerFlags.join(', ')}`].join('; ');
}

const NO_RULE = 'no rule';

function passwordsInWords(table: RuleTable): string {
  if (!table.passwordUrl) return NO_RULE;
  const { rule, sparedShape, spared } = table.passwordUrl;
  const exceptions = spared.map(({ agents, names }) => `${names.join(', ')} for ${agents.join(', ')}`);
  return `${dropsInWords(table, rule.drops)}; spared are ${[sparedShape.join(', '), ...exceptions].join('; ')}`;
}

function gitInWords(table: RuleTable): string {
  const blocks = (table.gitConfig ?? []).map(
    ({ entries, rule }) => `${entries.join(', ')}: ${dropsInWords(table, rule.drops)}`,
  );
  return blocks.join('. ') || NO_RULE;
}

function defaultsInWords({ countsAsUnset = {} }: RuleTable): string {
  return (
    Object.entries(countsAsUnset)
      .map(([name, values]) => `${name} as ${values.join(' or ')}`)
      .join('; ') || NO_RULE
  );
}

export function verdictChanges(before: RuleTable, after: RuleTable): VerdictChange[] {
  const inEither = (part: 'names' | 'families'): string[] =>
    sortedUnique([...Object.keys(before[part]), ...Object.keys(after[part])]);
  const compare = (name: string, inWords: (table: RuleTable) => string): VerdictChange => ({
    name,
    before: inWords(before),
    after: inWords(after),
  });
  return [
    compare('the agents', (table) => table.agents.join(', ')),
    compare('agent detection', detectionInWords),
    compare(
      'credential-shaped names',
      (table) => `${table.credentialShape.join(', ')}: ${dropsInWords(table, table.credential.drops)}`,
    ),
    compare('values with a password', passwordsInWords),
    compare("git's settings", gitInWords),
    compare('values that count as unset', defaultsInWords),
    ...inEither('families').map((prefix) => compare(`${prefix}*`, (table) => verdictInWords(table, `${prefix}*`))),
    ...inEither('names').map((name) => compare(name, (table) => verdictInWords(table, name))),
  ].filter((change) => change.before !== change.after);
}
