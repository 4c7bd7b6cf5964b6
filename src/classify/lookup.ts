import { handlingOf, kindsEver } from '../ledger/effects.js';
import { EVIDENCE_KINDS, type Ledger, STRONG_EVIDENCE } from '../ledger/ledger.js';
import type { Class, Classification, Entry, Family, Profile } from './classification.js';

export function familyOf({ families }: Classification, name: string): Family | undefined {
  return families.find((family) => name.startsWith(family.prefix));
}

/** What somebody decided about this very name: its entry, or the family that lists it among its matches. */
export function decisionOn(classification: Classification, name: string): Entry | Family | undefined {
  const family = familyOf(classification, name);
  return classification.entries.get(name) ?? (family?.matches.includes(name) ? family : undefined);
}

/** The credentials and switches that a profile speaks of. Each needs an entry. */
export function namesInProfile({ reads, subscription, clouds }: Profile): string[] {
  return [...reads, ...[...subscription, ...clouds].flatMap((condition) => Object.values<string[]>(condition).flat())];
}

/** A name's class, as a person is told it. */
export function standingOf(classification: Classification, name: string): Class | 'undetermined' | 'unclassified' {
  if (classification.entries.get(name)?.undeterminedWith) return 'undetermined';
  return decisionOn(classification, name)?.class ?? 'unclassified';
}

/** Nobody inherits these classes. */
export function isMarkerClass(kind: Class | undefined): boolean {
  return kind === 'identity' || kind === 'host';
}

export function isCredentialClass(kind: Class): boolean {
  return kind === 'login' || kind === 'provider-key' || kind === 'secret';
}

/** Everybody inherits these classes, under `strict` too. */
export function isPassingClass(kind: Class): boolean {
  return kind === 'restriction' || kind === 'config' || kind === 'not-a-variable';
}

export function isEntry(decision: Entry | Family): decision is Entry {
  return 'name' in decision;
}

/** What the tool itself has decided about a name, where the root is not the tool's. To put a name off is no decision. */
export function shippedDecisionOn(classification: Classification, name: string): Entry | Family | undefined {
  const shipped = classification.shipped();
  const decision = shipped && decisionOn(shipped, name);
  return decision && isEntry(decision) && decision.undeterminedWith ? undefined : decision;
}

/** Whether it would be wrong to file the name as a plain setting. */
export function isMoreThanASetting(decision: Entry | Family | undefined): boolean {
  if (!decision) return false;
  const isForced = isEntry(decision) && (decision.residue || decision.modeSwitch);
  return isForced || (decision.class !== 'config' && decision.class !== 'not-a-variable');
}

/** All that bears on an undetermined name: its proven uses, its effects, and the class that the tool gives it. */
export function knownOf(classification: Classification, ledgers: readonly Ledger[], name: string): string[] {
  const evidence = ledgers.flatMap(({ variables }) => variables.get(name)?.evidence ?? []);
  const shipped = shippedDecisionOn(classification, name);
  return [
    ...EVIDENCE_KINDS.filter((kind) => kind !== 'literal' && evidence.includes(kind)),
    ...kindsEver(ledgers, name),
    ...(shipped && isMoreThanASetting(shipped) ? [shipped.class] : []),
  ];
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
