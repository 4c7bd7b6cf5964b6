import { holdsName } from '../../ledger/ledger.js';
import { warningAt } from '../problem.js';
import type { LintRule } from './rule.js';

/** A ledger never forgets a name, so one that has vanished from the newest release is still founded. */
export const unfounded: LintRule = function* ({ entries, families }, ledgers) {
  const seen = (name: string): boolean => ledgers.some((ledger) => holdsName(ledger, name));
  const lack = 'has neither a build nor a link behind it';
  for (const { name, link, place } of entries.values()) {
    if (!link && !seen(name)) yield warningAt(place, `${name} ${lack}`);
  }
  for (const { prefix, matches, link, place } of families) {
    if (!link && !matches.some(seen)) yield warningAt(place, `the family ${prefix} ${lack}`);
  }
};
