import { lookupOf } from '../runtime/lookup.js';
import { isCaseBlind } from '../runtime/options.js';
import { type Rule, type RuleTable, UNKNOWN } from '../runtime/table.js';

/** The rule that drops a name by default gives it its class, and the first such rule wins. */
function joined(rules: readonly Rule[]): Rule {
  const leading = rules.find(({ drops }) => drops.some(({ policy }) => !policy)) ?? (rules[0] as Rule);
  return { ...leading, drops: rules.flatMap(({ drops }) => drops) };
}

/** To a table that was generated before an agent was known, that agent is `unknown`. */
function extendedTo(newcomers: readonly string[], rule: Rule): Rule {
  const drops = rule.drops.map((drop) =>
    drop.agents.includes(UNKNOWN) ? { ...drop, agents: [...drop.agents, ...newcomers] } : drop,
  );
  return { ...rule, drops };
}

/**
 * A table that drops, on the running platform, all that `base` drops and what the entries and families of `added` drop.
 * Nothing else is taken from `added`: its agent detection could hand one agent another's login, and its rule for unknown
 * credentials would take an agent's own, where it knows few names. Nor can it drop a restriction of `base`.
 */
export function withAddedDrops<Table extends RuleTable>(
  base: Table,
  added: Pick<RuleTable, 'agents' | 'names' | 'families'>,
): Table {
  const newcomers = base.agents.filter((agent) => !added.agents.includes(agent));
  const join = (part: 'names' | 'families'): RuleTable['names'] => {
    const forPrefixes = part === 'families' ? { names: {} } : {};
    const own = lookupOf({ ...base, ...forPrefixes }, isCaseBlind());
    const other = lookupOf({ ...base, names: added.names, families: added.families, ...forPrefixes }, isCaseBlind());
    const rulesOf = (key: string): Rule[] => [
      ...own.rulesOf(key, part === 'names'),
      ...(own.ruleOf(key)?.class === 'restriction'
        ? []
        : other.rulesOf(key, false).map((rule) => extendedTo(newcomers, rule))),
    ];
    return Object.fromEntries(
      Object.keys({ ...base[part], ...added[part] }).map((name) => [name, joined(rulesOf(own.keyOf(name)))]),
    );
  };
  return { ...base, names: join('names'), families: join('families') };
}
