import semver from 'semver';
import { requireSafe } from '../classify/rules/check.js';
import type { CompiledRoot } from '../classify/rules/compile.js';
import { fixturesOf } from '../classify/rules/fixtures.js';
import { dropsInWords, verdictInWords } from '../classify/rules/verdict.js';
import type { RulesFile, RuleTable } from '../runtime/table.js';
import type { Root } from '../support/root.js';
import { sortedUnique } from '../support/text.js';
import { readRulesFile, renderRulesFile, rulesFileOf } from './rules-file.js';

const FIRST_VERSION = '1.0.0';

export type Bump = 'first' | 'minor' | 'patch' | 'none';

/** `name` is a variable, a family as `PREFIX_*`, or words for another part of the table. */
export interface VerdictChange {
  name: string;
  before: string;
  after: string;
}

export interface Versioning {
  version: string;
  previousVersion: string | undefined;
  bump: Bump;
  changes: VerdictChange[];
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

function verdictChanges(before: RuleTable, after: RuleTable): VerdictChange[] {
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

/**
 * Minor where a verdict changes, and patch where anything else does: in the rules or, by `filesChanged`, in another
 * file that ships. The version in `next` is ignored.
 */
export function versioning(previous: RulesFile | undefined, next: RulesFile, filesChanged: boolean): Versioning {
  if (!previous) return { version: FIRST_VERSION, previousVersion: undefined, bump: 'first', changes: [] };
  const previousVersion = previous.version;
  const sameRules = renderRulesFile(previous) === renderRulesFile({ ...next, version: previousVersion });
  if (sameRules && !filesChanged) return { version: previousVersion, previousVersion, bump: 'none', changes: [] };
  const changes = sameRules ? [] : verdictChanges(previous, next);
  const bump = changes.length > 0 ? 'minor' : 'patch';
  return { version: new semver.SemVer(previousVersion).inc(bump).version, previousVersion, bump, changes };
}

/** What the rules alone would do to the version. It renders nothing, and refuses what `generate` would refuse of them. */
export function forecastVersion(root: Root, { table, classification, ledgers }: CompiledRoot): Versioning {
  requireSafe(table, classification, fixturesOf(table, classification, ledgers));
  return versioning(readRulesFile(root), rulesFileOf(table, ledgers, FIRST_VERSION), false);
}
