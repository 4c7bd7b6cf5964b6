import { lookupOf } from '../runtime/lookup.js';
import { isCaseBlind } from '../runtime/options.js';
import type { Rule, RuleTable } from '../runtime/table.js';

/** The rule that drops a name by default gives it its class, and the first such rule wins. */
function joined(rules: readonly Rule[]): Rule {
  const leading = rules.find(({ drops }) => drops.some(({ policy }) => !policy)) ?? (rules[0] as Rule);
  return { ...leading, drops: rules.flatMap(({ drops }) => drops) };
}

/**
 * A table that drops, on the running platform, all that `base` drops and what the entries and families of `added` drop.
 * Nothing else is taken from `added`: its agent detection could hand one agent another's login, and its rule for unknown
 * credentials would take an agent's own, where it knows few names. Nor can it drop a restriction of `base`.
 */
export function withAddedDrops<Table extends RuleTable>(
  base: Table,
  added: Pick<RuleTable, 'names' | 'families'>,
): Table {
  const join = (part: 'names' | 'families'): RuleTable['names'] => {
    const forPrefixes = part === 'families' ? { names: {} } : {};
    const own = lookupOf({ ...base, ...forPrefixes }, isCaseBlind());
    const other = lookupOf({ ...base, names: added.names, families: added.families, ...forPrefixes }, isCaseBlind());
    const rulesOf = (key: string): Rule[] => [
      ...own.rulesOf(key, part === 'names'),
      ...(own.ruleOf(key)?.class === 'restriction' ? [] : other.rulesOf(key, false)),
    ];
    return Object.fromEntries(
      Object.keys({ ...base[part], ...added[part] }).map((name) => [name, joined(rulesOf(own.keyOf(name)))]),
    );
  };
  return { ...base, names: join('names'), families: join('families') };
}
