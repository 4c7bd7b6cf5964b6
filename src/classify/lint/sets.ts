import type { Classification, NameSet } from '../classification.js';
import { decisionOn, isMarkerClass } from '../lookup.js';
import { errorAt } from '../problem.js';
import type { LintRule } from './rule.js';

function* faultsOf({ lead, names, beside, unless }: NameSet, classification: Classification): Generator<string> {
  const { entries, sets } = classification;
  for (const name of [lead, ...names, ...beside, ...unless].filter((one) => !entries.has(one))) {
    yield `the set names ${name}, which has no entry`;
  }
  const leader = entries.get(lead);
  if (leader && !isMarkerClass(leader.class) && !leader.modeSwitch) {
    yield `${lead} leads a set, so it must be identity, host or a mode switch`;
  }
  if (beside.length > 0 && (leader?.modeSwitch || leader?.beside.length)) {
    yield `${lead} goes only beside a marker, so its set can have no "beside" of its own`;
  }
  const deciding = sets.flatMap((set) => [set.lead, ...set.unless, ...(entries.get(set.lead)?.staysWith ?? [])]);
  for (const name of names) {
    const kind = decisionOn(classification, name)?.class;
    if (kind === 'restriction') yield `${name} is a restriction, which always stays, so it can't go with ${lead}`;
    else if (isMarkerClass(kind)) yield `${name} is ${kind}, which goes by its own rule; give it "beside: [${lead}]"`;
    else if (deciding.includes(name)) yield `${name} decides whether a set goes, so it can't be in one`;
  }
}

/** A set must be able to go, and to go in one pass. */
export const sets: LintRule = function* (classification) {
  for (const set of classification.sets) {
    for (const fault of faultsOf(set, classification)) yield errorAt(set.place, fault);
  }
};
