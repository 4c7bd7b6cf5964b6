// How the verdicts of two tables differ.
import type { Wrapper } from '../../runtime/launch-table.js';
import type { RuleTable } from '../../runtime/table.js';
import { sortedUnique } from '../../support/text.js';
import { dropsInWords, verdictInWords } from './verdict.js';

/** `name` is a variable, a family as `PREFIX_*`, or words for another part of the table. */
export interface VerdictChange {
  name: string;
  before: string;
  after: string;
}

const NO_RULE = 'no rule';

/** The words of each field that `theirs` lacks, as `owner field: words`. */
function fieldsInWords(owner: string, ours: object, theirs: object = {}): string[] {
  const wordsOf = (value: unknown = []): string[] => [value].flat().map((word) => [word].flat().join(' '));
  const known = new Map(Object.entries(theirs).map(([field, value]) => [field, wordsOf(value)]));
  return Object.entries(ours).flatMap(([field, value]) => {
    const own = wordsOf(value).filter((word) => !known.get(field)?.includes(word));
    return own.length > 0 ? `${owner} ${field}: ${own.join(', ')}` : [];
  });
}

/** The table is long, so only what `other` lacks is named. */
function detectionInWords(table: RuleTable, other: RuleTable): string {
  const runnersOf = ({ runners, runnerFlags }: RuleTable): object => ({ runners, runnerFlags });
  const nameOf = ({ starts }: Wrapper): string => starts[0] ?? '';
  const [ours, theirs] = [table.wrappers ?? [], other.wrappers ?? []];
  const twinOf = (wrapper: Wrapper): Wrapper | undefined => theirs.find((it) => nameOf(it) === nameOf(wrapper));
  const shared = ours.filter(twinOf);
  // The first wrapper that fits counts, so their order does too.
  const theirOrder = theirs.map(nameOf).filter((name) => shared.some((it) => nameOf(it) === name));
  const parts = [
    ...Object.entries(table.launch).flatMap(([agent, names]) => fieldsInWords(agent, names, other.launch[agent])),
    ...fieldsInWords('the', runnersOf(table), runnersOf(other)),
    ...fieldsInWords('the', { wrappers: ours.filter((it) => !twinOf(it)).flatMap(({ starts }) => starts) }),
    ...shared.flatMap((wrapper) => fieldsInWords(nameOf(wrapper), wrapper, twinOf(wrapper))),
    ...(shared.map(nameOf).join() === theirOrder.join() ? [] : [`in the order ${shared.map(nameOf).join(', ')}`]),
  ];
  return parts.length > 0 ? `also ${parts.join('; ')}` : 'what both versions go by';
}

/** Hundreds of names are spared, so only those that `other` does not spare are named. */
function passwordsInWords(table: RuleTable, other: RuleTable): string {
  if (!table.passwordUrl) return NO_RULE;
  const { rule, sparedShape, spared } = table.passwordUrl;
  if (!other.passwordUrl) return dropsInWords(table, rule.drops);
  const theirs = other.passwordUrl;
  const exceptions = spared.flatMap(({ agents, names }) => {
    const alike = theirs.spared.filter((group) => group.agents.join() === agents.join());
    const own = names.filter((name) => !alike.some((group) => group.names.includes(name)));
    return own.length > 0 ? `${own.join(', ')} for ${agents.join(', ')}` : [];
  });
  const differing = [...sparedShape.filter((shape) => !theirs.sparedShape.includes(shape)), ...exceptions];
  return [dropsInWords(table, rule.drops), ...differing.map((words) => `spared is also ${words}`)].join('; ');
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
  const compare = (name: string, inWords: (table: RuleTable, other: RuleTable) => string): VerdictChange => ({
    name,
    before: inWords(before, after),
    after: inWords(after, before),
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
