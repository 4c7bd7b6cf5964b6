import { handlingOf } from '../ledger/effects.js';
import { type Ledger, STRONG_EVIDENCE } from '../ledger/ledger.js';
import type { Class, Classification, Entry, Family } from './classification.js';

export function familyOf({ families }: Classification, name: string): Family | undefined {
  return families.find((family) => name.startsWith(family.prefix));
}

/** What somebody decided about this very name: its entry, or the family that lists it among its matches. */
export function decisionOn(classification: Classification, name: string): Entry | Family | undefined {
  const family = familyOf(classification, name);
  return classification.entries.get(name) ?? (family?.matches.includes(name) ? family : undefined);
}

/** Nobody inherits these classes. */
export function isMarkerClass(kind: Class | undefined): boolean {
  return kind === 'identity' || kind === 'host';
}

/** Everybody inherits these classes, under `strict` too. */
export function isPassingClass(kind: Class): boolean {
  return kind === 'restriction' || kind === 'config' || kind === 'not-a-variable';
}

/** The strong evidence and the effects that an entry answers neither with a reason, nor by having been accepted with them. */
export function unansweredEvidence(entry: Entry, ledger: Ledger): string[] {
  if (entry.reason) return [];
  const { evidence = [] } = ledger.variables.get(entry.name) ?? {};
  return [
    ...evidence.filter((kind) => STRONG_EVIDENCE.includes(kind) && !entry.acceptedWith?.includes(kind)),
    ...handlingOf(ledger, entry.name),
  ];
}
