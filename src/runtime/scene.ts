import { lookupOf } from './lookup.js';
import { checkedOptions, type Env, type Options, requireRecord } from './options.js';
import { matcherOf } from './overrides.js';
import type { Drop, Rule, RuleTable } from './table.js';

/** All that a drop's conditions look at: the options, and the input overlaid with `set`. */
export interface Scene {
  agent: string;
  caseBlind: boolean;
  set: Env;
  /** The names of the input. */
  names: readonly string[];
  /** By key, the names of `set`. */
  given: ReadonlyMap<string, string>;
  /** By key, the names that go with their lead. Conditions don't see them, so that a second pass finds the same. */
  taken: ReadonlyMap<string, Rule>;
  overlaid(name: string): string | undefined;
  /** Whether `keep` matches a key. */
  isKept(key: string): boolean;
  /** Whether `drop` matches a key that neither `keep` nor `set` has. */
  isUnwanted(key: string): boolean;
  /** Whether a name arrives at the caller's wish, by `set` or `keep`. */
  isWanted(name: string): boolean;
  /** Whether a drop is for this agent and these policies. */
  concerns(drop: Drop): boolean;
  drops(rule: Rule, value: string): boolean;
}

export function sceneOf(table: RuleTable, env: Env, options: Options): Scene {
  requireRecord('the environment', env);
  const { agent, policies, keep, drop, set, caseBlind } = checkedOptions(table, options);
  const { keyOf } = lookupOf(table, caseBlind);
  const names = Object.keys(env);
  const given = new Map(Object.keys(set).map((name) => [keyOf(name), name]));
  const taken = new Map<string, Rule>();
  const isKept = matcherOf(keep, keyOf);
  const matchesDrop = matcherOf(drop, keyOf);
  const isUnwanted = (key: string): boolean => matchesDrop(key) && !isKept(key) && !given.has(key);
  let spellings: Map<string, string> | undefined;

  function inherited(key: string): string | undefined {
    if (caseBlind) spellings ??= new Map(names.filter((own) => env[own] !== undefined).map((own) => [keyOf(own), own]));
    const spelling = spellings?.get(key) ?? key;
    return Object.hasOwn(env, spelling) ? env[spelling] : undefined;
  }

  function overlaid(name: string): string | undefined {
    const key = keyOf(name);
    const givenName = given.size > 0 ? given.get(key) : undefined;
    if (givenName !== undefined) return set[givenName];
    return taken.size > 0 && taken.has(key) && !isKept(key) ? undefined : inherited(key);
  }

  function isPresent(name: string): boolean {
    return overlaid(name) !== undefined;
  }

  function isWanted(name: string): boolean {
    const key = keyOf(name);
    return (given.has(key) || isKept(key)) && isPresent(name);
  }

  function isSet(name: string): boolean {
    const value = overlaid(name);
    // A switch that the child won't get can't excuse a name.
    if (!value || isUnwanted(keyOf(name))) return false;
    const { countsAsUnset = {} } = table;
    return !(Object.hasOwn(countsAsUnset, name) && countsAsUnset[name]?.includes(value));
  }

  function concerns(drop: Drop): boolean {
    return (drop.policy === undefined || policies.includes(drop.policy)) && drop.agents.includes(agent);
  }

  function applies(drop: Drop, value: string): boolean {
    return (
      concerns(drop) &&
      (drop.values?.includes(value) ?? true) &&
      (drop.ifPresent?.some(isPresent) ?? true) &&
      !drop.unlessSet?.some(isSet)
    );
  }

  function drops(rule: Rule, value: string): boolean {
    for (const drop of rule.drops) if (applies(drop, value)) return true;
    return false;
  }

  const leaving = (table.sets ?? []).filter(({ lead, rule }) => {
    const value = inherited(keyOf(lead));
    return value !== undefined && !isWanted(lead) && drops(rule, value);
  });
  // Of the sets that share a name, the first is stored last.
  for (const { names: members, rule } of leaving.reverse()) for (const name of members) taken.set(keyOf(name), rule);

  return { agent, caseBlind, set, names, given, taken, overlaid, isKept, isUnwanted, isWanted, concerns, drops };
}
