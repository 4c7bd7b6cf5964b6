import { sortedUnique } from '../../../support/text.js';
import type { Extraction, Gap, Use } from '../../extraction.js';
import type { ModuleFacts } from '../facts.js';
import { standsOutAsName } from '../names.js';
import { Callers } from './callers.js';
import { markEnvOptions } from './env-options.js';
import { Environments } from './environments.js';
import { Evaluator } from './evaluator.js';
import { resolveFilters } from './filters.js';
import type { Linker } from './linker.js';
import { listsOf } from './lists.js';
import { plantingsOf } from './plantings.js';
import { resolveUses, type TracedUses } from './uses.js';
import { LinkedModule } from './values.js';

export function linkerOf(modules: Map<string, ModuleFacts>): Linker {
  const evaluator = new Evaluator([...modules].map(([name, facts]) => new LinkedModule(name, facts)));
  const callers = new Callers(evaluator);
  return { evaluator, callers, environments: new Environments(evaluator, callers) };
}

const GAPS = {
  'computed-name': 'An environment is used under a name that is only known at run time.',
  'assembled-name':
    'A name is put together from pieces or changed in case, and stands nowhere in the build as a whole.',
  'untraced-object':
    "A variable's name is read, set or deleted on an object that could not be traced to an environment.",
  'long-chain': 'A value passes through more definitions than are followed.',
  'many-values': 'An expression may have more values than are followed.',
  'many-helpers': 'An environment is used under a name that comes through more helpers or calls than are followed.',
};

function gapsOf(counts: Record<keyof typeof GAPS, number>): Gap[] {
  const gaps = Object.entries(GAPS).map(([kind, detail]) => ({
    kind,
    detail,
    count: counts[kind as keyof typeof GAPS],
  }));
  return gaps.filter(({ count }) => count > 0);
}

function namesOf(claims: { name: string }[]): Set<string> {
  return new Set(claims.map(({ name }) => name));
}

/** What is read comes first, since it tells which objects are environments. */
export function provenUsesOf(linker: Linker): TracedUses {
  const reads = resolveUses(linker, ['read']);
  markEnvOptions(linker, namesOf(reads.claims));
  const writes = resolveUses(linker, ['planted', 'removed']);
  return {
    claims: [...reads.claims, ...writes.claims, ...resolveFilters(linker)],
    unnamed: reads.unnamed + writes.unnamed,
    unplaced: [...reads.unplaced, ...writes.unplaced],
    abandoned: [...reads.abandoned, ...writes.abandoned],
  };
}

/** Resolves the facts of all modules against each other. */
export function link(modules: Map<string, ModuleFacts>): Omit<Extraction, 'method'> {
  const linker = linkerOf(modules);
  const resolved = provenUsesOf(linker);
  const literals = new Set([...modules.values()].flatMap((facts) => facts.literals));
  // Code derives hundreds of names such as `INPUT_${name}`, which a build without source would no longer show.
  const isSpeltOut = (name: string): boolean => literals.has(name) || !standsOutAsName(name);
  const claims = resolved.claims.filter(({ name }) => isSpeltOut(name));

  const variables = namesOf(claims);
  const namesWith = (use: Use): Set<string> => namesOf(claims.filter((claim) => claim.use === use));
  const proven = { read: namesWith('read'), planted: namesWith('planted'), removed: namesWith('removed') };
  const untraced = resolved.unplaced.filter(({ use, name }) => variables.has(name) && !proven[use].has(name));
  return {
    proven: {
      read: sortedUnique(proven.read),
      planted: sortedUnique(proven.planted),
      removed: sortedUnique(proven.removed),
    },
    literals: [...literals],
    plantings: plantingsOf(linker, claims),
    ...listsOf(linker.evaluator, variables, isSpeltOut),
    gaps: gapsOf({
      'computed-name': resolved.unnamed,
      'assembled-name': namesOf(resolved.claims).size - variables.size,
      'untraced-object': namesOf(untraced).size,
      'long-chain': linker.evaluator.cutOff,
      'many-values': linker.evaluator.full.size,
      'many-helpers': resolved.abandoned.filter((objects) => linker.environments.inherit(objects)).length,
    }),
  };
}
