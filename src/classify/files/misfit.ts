import { isMarkerClass } from '../lookup.js';
import type { StoredDecision } from './schema.js';

function misfitOfFamily(decision: StoredDecision): string | undefined {
  if (!isMarkerClass(decision.class)) return 'a family is of class identity or host';
  if (decision.despiteRestriction) return '"despiteRestriction" belongs to the entry of a name, not to a family';
  return undefined;
}

function misfitOfConditions(decision: StoredDecision): string | undefined {
  const { family, residue, modeSwitch } = decision;
  const isMarker = isMarkerClass(decision.class);
  const isNamedMarker = isMarker && !family;
  for (const key of ['beside', 'staysWith'] as const) {
    if (decision[key].length > 0 && !isNamedMarker) return `"${key}" belongs to a name of class identity or host`;
  }
  if (decision.values.length > 0 && !isNamedMarker && !residue) {
    return '"values" belongs to a name of class identity or host, or to residue';
  }
  if (decision.defaults.length > 0 && isMarker) return '"defaults" belongs to a name that otherwise passes';
  if (residue && isMarker) return '"residue" belongs to a name that otherwise passes';
  if (residue && decision.class === 'restriction') return 'a restriction always stays, so it is no "residue"';
  return modeSwitch && decision.class !== 'config' ? '"modeSwitch" belongs to class config' : undefined;
}

function misfitOfProvider({ class: kind, provider, readBy }: StoredDecision): string | undefined {
  if (kind === 'provider-key') return provider ? undefined : 'a provider key says whose it is in "provider"';
  return provider || readBy.length > 0 ? '"provider" and "readBy" belong to class provider-key' : undefined;
}

/** A key that would have no effect where it stands is an error, not a silent default. */
export function misfitOf(decision: StoredDecision): string | undefined {
  const { name, names, family, matches, nearMisses } = decision;
  if ([name, names[0], family].filter(Boolean).length !== 1) return 'an entry has one of "name", "names" and "family"';
  if (!family && matches.length + nearMisses.length > 0) return '"matches" and "nearMisses" belong to a family';
  return (family ? misfitOfFamily(decision) : undefined) ?? misfitOfConditions(decision) ?? misfitOfProvider(decision);
}
