import { isMarkerClass } from '../lookup.js';
import type { StoredDecision } from './schema.js';

function misfitOfFamily(decision: StoredDecision): string | undefined {
  if (!isMarkerClass(decision.class)) return 'a family is of class identity or host';
  if (decision.despiteRestriction) return '"despiteRestriction" belongs to the entry of a name, not to a family';
  return undefined;
}

function misfitOfConditions(decision: StoredDecision): string | undefined {
  const { family, beside, staysWith, values, residue, modeSwitch } = decision;
  const isMarker = isMarkerClass(decision.class);
  const isNamedMarker = isMarker && !family;
  const [hasBeside, hasValues] = [beside.length > 0, values.length > 0];
  if (staysWith.length > 0 && !isNamedMarker) return '"staysWith" belongs to a name of class identity or host';
  if (!isNamedMarker && residue && hasBeside !== hasValues) {
    return 'residue that no run shows takes both "values" and "beside", the markers of the harness that forces them';
  }
  if (hasBeside && !isNamedMarker && !residue)
    return '"beside" belongs to a name of class identity or host, or to residue';
  if (hasValues && !isNamedMarker && !residue && !modeSwitch) {
    return '"values" belongs to a name of class identity or host, to residue, or to a mode switch';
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
  if (decision.guardsServer && decision.class !== 'login') return '"guardsServer" belongs to class login';
  return (family ? misfitOfFamily(decision) : undefined) ?? misfitOfConditions(decision) ?? misfitOfProvider(decision);
}
