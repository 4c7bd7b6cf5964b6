import { namespaceOwner } from '../../../harnesses/index.js';
import { sortedUnique } from '../../../support/text.js';
import type { SourceModule } from '../../../unpack/bun/graph.js';
import type { Extraction, Use } from '../../extraction.js';
import type { ModuleFacts } from '../facts.js';
import type { GapLog } from '../gaps.js';
import { standsOutAsName } from '../names.js';
import { noteBlindSpots } from './blind-spots.js';
import { Callers } from './callers.js';
import { markCopiedObjects, markEnvOptions } from './env-options.js';
import { Environments } from './environments.js';
import { Evaluator } from './evaluator.js';
import { resolveFilters } from './filters.js';
import { addGapAt, type Linker } from './linker.js';
import { listsOf } from './lists.js';
import { plantingsOf } from './plantings.js';
import { resolveUses, type TracedUses } from './uses.js';
import { LinkedModule } from './values.js';

function linkerOf(modules: Map<SourceModule, ModuleFacts>, gaps: GapLog): Linker {
  const evaluator = new Evaluator([...modules].map(([source, facts]) => new LinkedModule(source, facts)));
  const callers = new Callers(evaluator);
  return { evaluator, callers, environments: new Environments(evaluator, callers), nameHelpers: new Set(), gaps };
}

function namesOf(claims: { name: string }[]): Set<string> {
  return new Set(claims.map(({ name }) => name));
}

/** What is read comes first, since it tells which objects are environments. */
function traceUses(linker: Linker): TracedUses {
  const reads = resolveUses(linker, 'reads');
  const options = markEnvOptions(linker, namesOf(reads.claims));
  markCopiedObjects(linker);
  const parts = [reads, resolveUses(linker, 'writes'), resolveFilters(linker)];
  return {
    claims: parts.flatMap(({ claims }) => claims),
    doubts: [...options, ...parts.flatMap(({ doubts }) => doubts)],
    unplaced: parts.flatMap(({ unplaced }) => unplaced),
  };
}

/** Resolves the facts of all modules against each other. What it can't resolve goes into `gaps`. */
export function link(modules: Map<SourceModule, ModuleFacts>, gaps: GapLog): Omit<Extraction, 'method' | 'gaps'> {
  const linker = linkerOf(modules, gaps);
  const traced = traceUses(linker);
  const literals = new Set([...modules.values()].flatMap((facts) => facts.literals));
  // A harness may build a name of its own once, from the name of its app.
  const fixed = namesOf(traced.claims.filter(({ name, isFixed }) => isFixed && namespaceOwner(name)));
  // Code derives hundreds of names such as `INPUT_${name}`, which a build without source would no longer show.
  const isSpeltOut = (name: string): boolean => literals.has(name) || fixed.has(name) || !standsOutAsName(name);
  const claims = traced.claims.filter(({ name }) => isSpeltOut(name));

  const variables = namesOf(claims);
  const namesWith = (use: Use): Set<string> => namesOf(claims.filter((claim) => claim.use === use));
  const proven = { read: namesWith('read'), planted: namesWith('planted'), removed: namesWith('removed') };
  for (const { name } of traced.claims) if (!variables.has(name)) gaps.addName('assembled-name', name);
  for (const { gap, use, name, at } of traced.doubts) {
    if (proven[use].has(name)) continue;
    if (at) addGapAt(linker, gap, at);
    else gaps.addName(isSpeltOut(name) ? gap : 'assembled-name', name);
  }
  for (const { use, name } of traced.unplaced) {
    if (variables.has(name) && !proven[use].has(name)) gaps.addName('untraced-object', name);
  }
  const lists = listsOf(linker, variables, isSpeltOut);
  const plantings = plantingsOf(linker, claims);
  noteBlindSpots(linker, variables);
  return {
    proven: {
      read: sortedUnique(proven.read),
      planted: sortedUnique(proven.planted),
      removed: sortedUnique(proven.removed),
    },
    literals: [...literals],
    plantings,
    ...lists,
  };
}
