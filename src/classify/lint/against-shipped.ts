// What an overlay says that the tool now says too, or says otherwise.
import type { Ledger } from '../../ledger/ledger.js';
import type { Classification, Entry, Family } from '../classification.js';
import { decisionOn, familyOf, isEntry, isMoreThanASetting, unansweredEvidence } from '../lookup.js';
import { noteAt, type Problem, placeText, warningAt } from '../problem.js';
import { dropsOf } from '../rules/drops.js';
import type { LintRule } from './rule.js';

function forgetAdvice(name: string): string {
  return `"harness-env classify ${name} --forget" removes it`;
}

function compared(entry: Entry, classification: Classification, ledgers: readonly Ledger[]): Problem[] {
  const { name, place } = entry;
  const shipped = classification.shipped();
  const decided = shipped && decisionOn(shipped, name);
  const theirs = decided ?? (shipped && familyOf(shipped, name));
  if (!theirs) return [];
  const verdictOf = (one: Entry | Family): string =>
    JSON.stringify([dropsOf({ ...one, name }, classification, ledgers), isEntry(one) ? one.defaults : []]);
  const where = `harness-env (${theirs.place.file}:${theirs.place.line})`;

  if (entry.class === theirs.class && verdictOf(entry) === verdictOf(theirs)) {
    // The owner's ledgers may show more than the tool's entry answers.
    const answersMore =
      isEntry(theirs) &&
      (ledgers.some((ledger) => unansweredEvidence(theirs, ledger).length > 0) ||
        (entry.despiteRestriction !== undefined && theirs.despiteRestriction === undefined) ||
        (theirs.undeterminedWith !== undefined &&
          !entry.undeterminedWith?.every((fact) => theirs.undeterminedWith?.includes(fact))));
    if (!decided || answersMore) return [];
    return [warningAt(place, `${name} is redundant, since ${where} decides the same; ${forgetAdvice(name)}`)];
  }
  const ours = entry.undeterminedWith ? 'undetermined' : entry.class;
  const difference =
    entry.class === theirs.class
      ? `it is ${ours} with other conditions than in ${where}`
      : `it is ${ours} here, and ${theirs.class} in ${where}`;
  const isUnconsidered = entry.acceptedWith !== undefined && isMoreThanASetting(theirs);
  const message = `${name} differs: ${difference}; this entry wins, and ${forgetAdvice(name)}`;
  return [(isUnconsidered ? warningAt : noteAt)(place, message)];
}

export const againstShipped: LintRule = function* (classification, ledgers) {
  const shipped = classification.isOverlay ? classification.shipped() : undefined;
  if (!shipped) return;
  const { entries, confirmed, families, sets, profiles } = classification;
  for (const entry of entries.values()) if (!entry.place.shipped) yield* compared(entry, classification, ledgers);
  for (const [name, place] of confirmed) {
    const theirs = decisionOn(shipped, name);
    const kind = decisionOn(classification, name)?.class;
    if (!theirs) continue;
    yield theirs.class === kind
      ? warningAt(place, `${name} is redundant, since ${placeText(theirs.place)} decides it; ${forgetAdvice(name)}`)
      : noteAt(place, `${name} differs: it is ${kind} here, and ${theirs.class} in ${placeText(theirs.place)}`);
  }
  const replaced = [
    ...families.map((own) => [own, shipped.families.find(({ prefix }) => prefix.startsWith(own.prefix))] as const),
    ...sets.map((own) => [own, shipped.sets.find(({ lead }) => lead === own.lead)] as const),
    ...[...profiles].map(([owner, own]) => [own, shipped.profiles.get(owner)] as const),
  ];
  for (const [{ place }, theirs] of replaced) {
    if (theirs && !place.shipped) yield noteAt(place, `this takes the place of ${placeText(theirs.place)}`);
  }
};
