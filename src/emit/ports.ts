import type { CompactTable, RuleGroup } from '../runtime/compact.js';
import { DROP_REASON } from '../runtime/overrides.js';
import type { GitRule, Rule, SetRule } from '../runtime/table.js';
import { byCodePoint } from '../support/text.js';

interface NamedRule extends Rule {
  name: string;
  harness: string;
  reason: string;
}

export interface PortsView {
  names: NamedRule[];
  /** Longest first, so that the first match wins. */
  families: NamedRule[];
  credential: NamedRule;
  passwordUrl: NamedRule;
  sets: SetRule[];
  gitConfig: GitRule[];
  /** What only `classify` needs. */
  passing: RuleGroup[];
  dropReason: string;
}

function named([name, rule]: [string, Rule]): NamedRule {
  return { ...rule, name, harness: rule.harness ?? '', reason: rule.reason ?? '' };
}

function withNamedRule<Part extends { rule: Rule }>(part: Part): Part {
  return { ...part, rule: named(['', part.rule]) };
}

/** The rules of the Python, Rust and Go tables. */
export function portsView(table: CompactTable, passing: readonly RuleGroup[]): PortsView {
  return {
    names: table.groups
      .flatMap(({ rule, names }) => names.map((name) => named([name, rule])))
      .sort((a, b) => byCodePoint(a.name, b.name)),
    families: Object.entries(table.families)
      .map(named)
      .sort((a, b) => b.name.length - a.name.length),
    credential: named(['', table.credential]),
    passwordUrl: named(['', table.passwordUrl?.rule ?? { class: 'secret', drops: [] }]),
    sets: (table.sets ?? []).map(withNamedRule),
    gitConfig: (table.gitConfig ?? []).map(withNamedRule),
    passing: passing.map(withNamedRule),
    dropReason: DROP_REASON,
  };
}
