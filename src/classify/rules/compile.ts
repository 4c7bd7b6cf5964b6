import type { Ledger } from '../../ledger/ledger.js';
import { asciiUpperCase } from '../../runtime/lookup.js';
import type { Rule, RuleTable } from '../../runtime/table.js';
import { byCodePoint } from '../../support/text.js';
import { CREDENTIAL_SHAPE, isCredentialShaped } from '../../table/credential-names.js';
import { WRAPPER_FIELDS } from '../../table/wrappers.js';
import { allAgents, launchesOf } from '../agents.js';
import type { Classification } from '../classification.js';
import { actionInputs, credentialRule, passwordRule } from './credentials.js';
import { dropsOf, type Subject } from './drops.js';
import { ruleFrom } from './rule.js';
import { gitRules, setRules } from './sets.js';

function inOrder<Item>(items: [string, Item][]): Record<string, Item> {
  return Object.fromEntries(items.sort(([a], [b]) => byCodePoint(a, b)));
}

/** Resolves a classification into the table that evaluators read. The ledgers give the values that `residue` drops. */
export function compileRules(classification: Classification, ledgers: readonly Ledger[]): RuleTable {
  const { entries, families } = classification;
  const credential = credentialRule(classification);
  const ruleOf = (subject: Subject): Rule => ruleFrom(subject, dropsOf(subject, classification, ledgers));

  const decided = [...entries.values()].flatMap((entry): [string, Rule][] => {
    const { name } = entry;
    // To put a name off must not take it out of `strict`.
    if (entry.undeterminedWith && isCredentialShaped(name)) return [[name, credential]];
    if (entry.class !== 'not-a-variable') return [[name, ruleOf(entry)]];
    // Such a constant is listed only to take it out of a family. A user's variable of that name is an unknown one.
    if (!families.some(({ prefix }) => asciiUpperCase(name).startsWith(asciiUpperCase(prefix)))) return [];
    return [[name, isCredentialShaped(name) ? credential : ruleOf(entry)]];
  });
  const names = inOrder([...decided, ...actionInputs(classification)]);
  const sets = setRules(classification, names);
  const withDefaults = [...entries.values()].filter(({ defaults }) => defaults.length > 0);

  return {
    agents: allAgents(classification),
    launch: launchesOf(classification),
    ...WRAPPER_FIELDS,
    credentialShape: CREDENTIAL_SHAPE,
    credential,
    sets,
    gitConfig: gitRules(classification),
    passwordUrl: passwordRule(classification, [...Object.values(names), ...sets.map(({ rule }) => rule)]),
    countsAsUnset: inOrder(withDefaults.map(({ name, defaults }) => [name, defaults])),
    families: inOrder(families.map((family) => [family.prefix, ruleOf(family)])),
    names,
  };
}

/** A root's classification and ledgers, with the table that follows from them. */
export interface CompiledRoot {
  classification: Classification;
  ledgers: readonly Ledger[];
  table: RuleTable;
}

export function compileRoot(classification: Classification, ledgers: readonly Ledger[]): CompiledRoot {
  return { classification, ledgers, table: compileRules(classification, ledgers) };
}
