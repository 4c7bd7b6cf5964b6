import type { CompactTable } from '../runtime/compact.js';
import type { Rule } from '../runtime/table.js';
import { byCodePoint } from '../support/text.js';

interface NamedRule extends Rule {
  name: string;
  reason: string;
}

export interface PortsView {
  names: NamedRule[];
  /** Longest first, so that the first match wins. */
  families: NamedRule[];
  credential: NamedRule;
}

function named([name, rule]: [string, Rule]): NamedRule {
  return { ...rule, name, reason: rule.reason ?? '' };
}

/** The rules of the Python, Rust and Go tables. */
export function portsView(table: CompactTable): PortsView {
  return {
    names: table.groups
      .flatMap(({ rule, names }) => names.map((name) => named([name, rule])))
      .sort((a, b) => byCodePoint(a.name, b.name)),
    families: Object.entries(table.families)
      .map(named)
      .sort((a, b) => b.name.length - a.name.length),
    credential: named(['', table.credential]),
  };
}
