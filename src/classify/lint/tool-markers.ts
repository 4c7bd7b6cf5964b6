import { someOf } from '../../support/text.js';
import { decisionOn, isMarkerClass } from '../lookup.js';
import { warningAt } from '../problem.js';
import type { LintRule } from './rule.js';

/** Residue goes beside a profile's markers, so they must be names that the tool shell gets. A harness may have none. */
export const toolMarkers: LintRule = function* (classification, ledgers) {
  for (const { harness, variables } of ledgers) {
    const profile = classification.profiles.get(harness);
    if (!profile) continue;
    const { markers, place } = profile;
    const inTool = [...variables.keys()].filter((name) => variables.get(name)?.observed?.children.includes('tool'));
    const residue = inTool.filter((name) => classification.entries.get(name)?.residue);
    if (residue.length === 0) continue;

    for (const name of markers.filter((marker) => variables.get(marker)?.observed && !inTool.includes(marker))) {
      yield warningAt(
        place,
        `${harness} gives ${name} to other children than its tool shell, where the user's own ${someOf(residue, 3)} would go beside it; take it out of "markers"`,
      );
    }
    const unlisted = inTool.filter((name) => {
      const decision = decisionOn(classification, name);
      return decision?.owner === harness && isMarkerClass(decision.class);
    });
    if (markers.length === 0 && unlisted.length > 0) {
      yield warningAt(
        place,
        `${harness} gives its tool shell ${someOf(unlisted, 3)}, but its profile has no "markers", so a daemon keeps its ${someOf(residue, 3)}`,
      );
    }
  }
};
