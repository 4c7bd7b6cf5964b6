import { GIT_BLOCK } from '../../runtime/git-config.js';
import { lookupOf } from '../../runtime/lookup.js';
import type { Drop, RuleTable, SetRule } from '../../runtime/table.js';

export const PASSES = 'passes for every agent';

/** Every ground on which a name may go. */
export function dropsOn(table: RuleTable, name: string): Drop[] {
  return lookupOf(table)
    .rulesOf(name)
    .flatMap((rule) => rule.drops);
}

/** Whether a drop can take a name with the value that a trace switches it on with. */
export function takesSwitch({ values }: Drop): boolean {
  return values?.includes('1') ?? true;
}

function conditionInWords({ policy, ifPresent, unlessSet, values }: Drop): string {
  return [
    policy && ` under ${policy}`,
    ifPresent && ` beside ${ifPresent.join(' or ')}`,
    values && ` where it is ${values.map((value) => JSON.stringify(value)).join(' or ')}`,
    unlessSet && ` unless ${unlessSet.join(' or ')} is set`,
  ].join('');
}

function agentsInWords(agents: readonly string[], all: readonly string[]): string {
  const others = all.filter((agent) => !agents.includes(agent));
  if (others.length === 0) return 'every agent';
  return others.length < agents.length ? `every agent but ${others.join(', ')}` : agents.join(', ');
}

/** Equal words mean an equal verdict, so that the words can be compared. */
export function dropsInWords(table: RuleTable, drops: readonly Drop[]): string {
  const always = drops.filter((drop) => conditionInWords(drop) === '').flatMap((drop) => drop.agents);
  const losers = new Map<string, string[]>();
  for (const drop of drops) {
    const condition = conditionInWords(drop);
    const agents = drop.agents.filter((agent) => condition === '' || !always.includes(agent));
    if (agents.length > 0) losers.set(condition, [...(losers.get(condition) ?? []), ...agents]);
  }
  const clauses = [...losers].map(([condition, agents]) => {
    const ordered = table.agents.filter((agent) => agents.includes(agent));
    return `for ${agentsInWords(ordered, table.agents)}${condition}`;
  });
  return clauses.length > 0 ? `dropped ${clauses.join('; ')}` : PASSES;
}

/** `dropped with LEAD for every agent where that is on`. */
export function setInWords(table: RuleTable, { lead, rule }: SetRule): string {
  const drops = rule.drops.map(({ values: _on, ...drop }) => drop);
  return dropsInWords(table, drops).replace(/^dropped/, `dropped with ${lead}, where that is on,`);
}

function gitBlockInWords(table: RuleTable): string[] {
  const drops = (table.gitConfig ?? []).flatMap(({ rule }) => rule.drops);
  if (drops.length === 0) return [];
  return [dropsInWords(table, drops).replace(/^dropped/, 'dropped or renumbered, where a harness added to the block,')];
}

/** Who loses a name, known or not: `dropped for every agent but claude, daemon`, or `passes for every agent`. */
export function verdictInWords(table: RuleTable, name: string): string {
  const sets = (table.sets ?? []).filter(({ names }) => names.includes(name)).map((set) => setInWords(table, set));
  const own = dropsInWords(table, dropsOn(table, name));
  const withOthers = [...sets, ...(GIT_BLOCK.test(name) ? gitBlockInWords(table) : [])];
  return withOthers.length === 0 ? own : [...(own === PASSES ? [] : [own]), ...withOthers].join('. Also ');
}

/** Whether an agent loses a name by its own rule with no policy: `always`, only `beside` another name or with some values, or `never`. */
export function defaultLoss(table: RuleTable, name: string, agent: string): 'always' | 'beside' | 'never' {
  const drops = dropsOn(table, name).filter((drop) => !drop.policy && drop.agents.includes(agent));
  if (drops.length === 0) return 'never';
  return drops.every((drop) => drop.ifPresent || drop.values) ? 'beside' : 'always';
}
