import { familyOf } from '../lookup.js';
import { warningAt } from '../problem.js';
import type { LintRule } from './rule.js';

/** Only a warning: a later release of the tool may have given the family up. */
export const confirmedMembers: LintRule = function* (classification) {
  for (const [name, place] of classification.confirmed) {
    if (!familyOf(classification, name)) yield warningAt(place, `${name} is confirmed, but no family catches it`);
  }
};
