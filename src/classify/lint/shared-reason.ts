import type { Entry } from '../classification.js';
import { placeText, warningAt } from '../problem.js';
import type { LintRule } from './rule.js';

/** A reason that fits two unrelated names says nothing of either. Names that are one family share one entry. */
export const sharedReason: LintRule = function* ({ entries }) {
  const firstWith = new Map<string, Entry>();
  for (const entry of entries.values()) {
    if (!entry.reason || entry.undeterminedWith || entry.place.shipped) continue;
    // Names of two owners can't share an entry.
    const wording = `${entry.owner} ${entry.reason.replaceAll(entry.name, '').toLowerCase()}`;
    const first = firstWith.get(wording);
    if (!first) firstWith.set(wording, entry);
    else if (!entry.group || entry.group !== first.group) {
      const remedy = 'say what is particular to it, or list both under one "names"';
      yield warningAt(
        entry.place,
        `${entry.name} has the reason of ${first.name} (${placeText(first.place)}); ${remedy}`,
      );
    }
  }
};
