// An overlay's ledgers hold only what the tool's lack. Joined, they are what one root would have recorded.
import { HARNESSES } from '../harnesses/index.js';
import { sortedUnique } from '../support/text.js';
import type { BuildsByName, Ledger } from './ledger.js';
import {
  maximalGroups,
  mergedEvidence,
  mergedObserved,
  mergedWithheld,
  withBuild,
  withEffect,
  withProvenConstants,
} from './unions.js';

type Builds = ReadonlySet<string>;

/** Names that shared their sets of builds go on sharing one, which writing a ledger relies on for its speed. */
function uniting(): (a: Builds | undefined, b: Builds) => Builds {
  const made = new Map<Builds, Map<Builds, Builds>>();
  return (a, b) => {
    if (!a) return b;
    const withA = made.get(a) ?? new Map<Builds, Builds>();
    const union = withA.get(b) ?? new Set([...a, ...b]);
    made.set(a, withA.set(b, union));
    return union;
  };
}

function joined(a: Ledger, b: Ledger): Ledger {
  const unite = uniting();
  const byName = (part: 'constants' | 'tokens' | 'tried' | 'switched'): BuildsByName =>
    new Map([...a[part], ...[...b[part]].map(([name, builds]) => [name, unite(a[part].get(name), builds)] as const)]);
  const variables = new Map(a.variables);
  for (const [name, { evidence, builds, observed }] of b.variables) {
    const old = variables.get(name);
    variables.set(name, {
      evidence: mergedEvidence([...(old?.evidence ?? []), ...evidence]),
      builds: unite(old?.builds, builds),
      observed: mergedObserved(old?.observed, observed),
    });
  }
  const effects = new Map(a.effects);
  for (const [name, own] of b.effects) {
    for (const effect of own) {
      effects.set(
        name,
        withEffect(effects.get(name), effect, (builds) => unite(builds, effect.builds)),
      );
    }
  }
  return {
    harness: a.harness,
    builds: b.builds.reduce(withBuild, a.builds),
    variables,
    prefixes: sortedUnique([...a.prefixes, ...b.prefixes]),
    withheld: mergedWithheld(a.withheld, b.withheld),
    plantings: maximalGroups([...a.plantings, ...b.plantings]),
    lists: maximalGroups([...a.lists, ...b.lists]),
    constants: byName('constants'),
    tokens: byName('tokens'),
    tried: byName('tried'),
    switched: byName('switched'),
    effects,
  };
}

export function joinLedgers(base: readonly Ledger[], own: readonly Ledger[]): Ledger[] {
  const ledgers = HARNESSES.flatMap(({ id }) => {
    const [first, second] = [...base, ...own].filter(({ harness }) => harness === id);
    return first && second ? joined(first, second) : (first ?? []);
  });
  return withProvenConstants(ledgers);
}
