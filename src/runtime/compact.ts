import type { Rule, RuleTable } from './table.js';

/** A rule, and the names that it judges. */
export interface RuleGroup {
  rule: Rule;
  names: string[];
}

/** The form in which a table ships: each distinct rule once, and only the names that decide a verdict. */
export interface CompactTable extends Omit<RuleTable, 'names'> {
  groups: RuleGroup[];
}

/** `more` are further names, such as those that the compact table left out. */
export function expandTable({ groups, ...rest }: CompactTable, more: readonly RuleGroup[] = []): RuleTable {
  const names: Record<string, Rule> = Object.create(null);
  for (const group of [...groups, ...more]) for (const name of group.names) names[name] = group.rule;
  return { ...rest, names };
}
