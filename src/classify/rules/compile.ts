import { HARNESSES } from '../../harnesses/index.js';
import type { Ledger } from '../../ledger/ledger.js';
import { CREDENTIAL_SHAPE, isCredentialShaped } from '../../runtime/credential-shape.js';
import { asciiUpperCase } from '../../runtime/lookup.js';
import type { Rule, RuleTable } from '../../runtime/table.js';
import { byCodePoint } from '../../support/text.js';
import type { Classification } from '../classification.js';
import { AGENTS, dropsOf, type Subject } from './drops.js';

const CREDENTIAL: Rule = {
  class: 'secret',
  reason: 'It has no entry of its own, and its name is shaped like a credential.',
  drops: [{ agents: AGENTS, policy: 'strict' }],
};

function inOrder(rules: [string, Rule][]): Record<string, Rule> {
  return Object.fromEntries(rules.sort(([a], [b]) => byCodePoint(a, b)));
}

/** Resolves a classification into the table that evaluators read. The ledgers give the values that `residue` drops. */
export function compileRules(classification: Classification, ledgers: readonly Ledger[]): RuleTable {
  const { entries, families, profiles } = classification;
  const ruleOf = (subject: Subject): Rule => ({
    class: subject.class,
    ...(subject.owner && { harness: subject.owner }),
    ...(subject.reason && { reason: subject.reason }),
    drops: dropsOf(subject, profiles, ledgers),
  });

  const names = [...entries.values()].flatMap((entry): [string, Rule][] => {
    const { name } = entry;
    if (entry.class !== 'not-a-variable') return [[name, ruleOf(entry)]];
    // Such a constant is listed only to take it out of a family. A user's variable of that name is an unknown one.
    if (!families.some(({ prefix }) => asciiUpperCase(name).startsWith(asciiUpperCase(prefix)))) return [];
    return [[name, isCredentialShaped(name) ? CREDENTIAL : ruleOf(entry)]];
  });

  return {
    agents: AGENTS,
    launch: Object.fromEntries(HARNESSES.map(({ id, launch }) => [id, launch])),
    runners: [['bun'], ['bunx'], ['node'], ['npx'], ['pnpm', 'dlx']],
    runnerFlags: ['--bun', '--yes', '-y'],
    credentialShape: CREDENTIAL_SHAPE,
    credential: CREDENTIAL,
    families: inOrder(families.map((family) => [family.prefix, ruleOf(family)])),
    names: inOrder(names),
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
