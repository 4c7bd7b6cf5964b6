// A planting is what one function sets in one environment: an object literal, the assignments that follow it,
// and the additions that it spreads. A spread copy of the whole environment is its base, and no part of it.
import { sortedUnique } from '../../../support/text.js';
import { entryOf } from '../entry-of.js';
import { ATTACHED } from '../terms.js';
import type { Linker } from './linker.js';
import { propertyTableOf } from './property-table.js';
import type { ProvenUse } from './uses.js';
import type { JsValue, ModuleTerm } from './values.js';

function functionAround({ module, term }: ModuleTerm): number {
  return module.enclosingFunction(term);
}

/** What stands for the environment in a claim: the literal that the same function wrote, if there is one. */
function homeOf({ objects, at }: ProvenUse): JsValue | undefined {
  return objects.find(
    (object) =>
      object.kind === 'object' && object.module === at.module && functionAround(object) === functionAround(at),
  );
}

export function plantingsOf({ evaluator, environments }: Linker, claims: ProvenUse[]): string[][] {
  const literals = new Map<JsValue, Set<string>>();
  const others = new Map<JsValue | undefined, Map<string, Set<string>>>();
  for (const claim of claims) {
    if (claim.use !== 'planted') continue;
    const home = homeOf(claim);
    const byFunction = (): Map<string, Set<string>> => entryOf(others, claim.objects[0], () => new Map());
    const names = home
      ? entryOf(literals, home, () => new Set<string>())
      : entryOf(byFunction(), `${functionAround(claim.at)} ${claim.at.module.source.name}`, () => new Set<string>());
    names.add(claim.name);
  }

  const nested = new Set<JsValue>();
  const withAdditions = (literal: JsValue): string[] => {
    const parts = new Set([literal]);
    for (const part of parts) {
      if (part.kind !== 'object') continue;
      for (const spread of evaluator.valuesOfAll(part.module, propertyTableOf(part).spreads)) {
        if (spread.kind !== 'object' || parts.has(spread) || environments.inherit([spread])) continue;
        parts.add(spread);
        if (
          spread.module === part.module &&
          functionAround(spread) === functionAround(part) &&
          functionAround(part) !== ATTACHED
        )
          nested.add(spread);
      }
    }
    return [...parts].flatMap((part) => [...(literals.get(part) ?? [])]);
  };
  const wholes = new Set([...literals.keys(), ...environments.builtObjects()]);
  const groups = [...wholes].map((literal) => ({ literal, names: withAdditions(literal) }));
  const plantings = [
    ...groups.filter(({ literal }) => !nested.has(literal)).map(({ names }) => names),
    ...[...others.values()].flatMap((byFunction) => [...byFunction.values()]),
  ];
  const lines = plantings.map((names) => sortedUnique(names).join(' ')).filter(Boolean);
  return sortedUnique(lines).map((line) => line.split(' '));
}
