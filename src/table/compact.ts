// The npm package, `exec`, the ports and the shell filter all get their rules from `compactTable`.
import type { CompactTable, RuleGroup } from '../runtime/compact.js';
import { asciiUpperCase, lookupOf } from '../runtime/lookup.js';
import type { Rule, RuleTable, VariableClass } from '../runtime/table.js';
import { launchTableOf } from './launch.js';

type Entries = [name: string, rule: Rule][];

/**
 * Parts the entries without which some verdict would differ, on any platform, from the others. Those are settings that
 * would pass as unknown names too: most of the table.
 */
function pruned(table: RuleTable, alsoKept?: VariableClass): { deciding: Entries; passing: Entries } {
  const withoutEntries = lookupOf({ ...table, names: {} }, true);
  const entries = Object.entries(table.names);
  const keys = new Set(
    entries
      .filter(
        ([name, rule]) =>
          (alsoKept && rule.class === alsoKept) ||
          rule.drops.length > 0 ||
          withoutEntries.rulesOf(asciiUpperCase(name)).length > 0,
      )
      .map(([name]) => asciiUpperCase(name)),
  );
  const decides = ([name]: Entries[number]): boolean => keys.has(asciiUpperCase(name));
  return { deciding: entries.filter(decides), passing: entries.filter((entry) => !decides(entry)) };
}

function grouped(entries: Entries): RuleGroup[] {
  const groups = new Map<string, RuleGroup>();
  for (const [name, rule] of entries) {
    const key = JSON.stringify(rule);
    const group = groups.get(key) ?? { rule, names: [] };
    group.names.push(name);
    groups.set(key, group);
  }
  return [...groups.values()];
}

/** The names of the class `alsoKept` stay in it although they pass. */
export function compactTable(table: RuleTable, alsoKept?: VariableClass): CompactTable {
  const { agents, credentialShape, credential, families } = table;
  const { sets, gitConfig, passwordUrl, countsAsUnset } = table;
  const groups = grouped(pruned(table, alsoKept).deciding);
  const beyondNames = { sets, gitConfig, passwordUrl, countsAsUnset };
  return { agents, ...launchTableOf(table), credentialShape, credential, ...beyondNames, families, groups };
}

/** The names that `compactTable` leaves out. */
export function passingGroups(table: RuleTable): RuleGroup[] {
  return grouped(pruned(table).passing);
}

/** For an evaluator that lists no names: without the secrets that their shape would drop in the same way. */
export function withoutShapedSecrets(table: RuleTable): RuleTable {
  const byShape = lookupOf({ ...table, names: {} }, true);
  const isLikeShaped = (rule: Rule | undefined): boolean => JSON.stringify(rule) === JSON.stringify(table.credential);
  const entries = Object.entries(table.names);
  const needed = new Set(
    entries
      .filter(([name, rule]) => !isLikeShaped(rule) || !isLikeShaped(byShape.rulesOf(asciiUpperCase(name))[0]))
      .map(([name]) => asciiUpperCase(name)),
  );
  return { ...table, names: Object.fromEntries(entries.filter(([name]) => needed.has(asciiUpperCase(name)))) };
}

function withEachRule(table: RuleTable, change: (rule: Rule) => Rule): RuleTable {
  const inPart = <Part extends { rule: Rule }>(part: Part): Part => ({ ...part, rule: change(part.rule) });
  const inAll = (rules: RuleTable['names']): RuleTable['names'] =>
    Object.fromEntries(Object.entries(rules).map(([key, rule]) => [key, change(rule)]));
  return {
    ...table,
    credential: change(table.credential),
    sets: table.sets?.map(inPart),
    gitConfig: table.gitConfig?.map(inPart),
    passwordUrl: table.passwordUrl && inPart(table.passwordUrl),
    families: inAll(table.families),
    names: inAll(table.names),
  };
}

/** The same verdicts for an evaluator that gives no reasons. With none to tell them apart, few groups remain. */
export function withoutProse(table: RuleTable): RuleTable {
  return withEachRule(table, (rule) => ({ class: rule.class, drops: rule.drops }));
}

/** The same verdicts for `sanitizeEnv` and `unsetArgs`, which show no class either. */
export function dropsAlone(table: RuleTable): RuleTable {
  return withEachRule(table, ({ drops }) => ({ drops }) as Rule);
}
