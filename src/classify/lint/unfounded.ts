import { namespaceOwner } from '../../harnesses/index.js';
import { holdsName, type Ledger } from '../../ledger/ledger.js';
import type { Classification } from '../classification.js';
import { warningAt } from '../problem.js';
import type { LintRule } from './rule.js';

/** An overlay is also for the names of its owner's own programs, which no build has and no page tells of. */
export function isFounded({ isOverlay }: Classification, ledgers: readonly Ledger[], name: string): boolean {
  return ledgers.some((ledger) => holdsName(ledger, name)) || (isOverlay && !namespaceOwner(name));
}

/** A ledger never forgets a name, so one that has vanished from the newest release is still founded. */
export const unfounded: LintRule = function* (classification, ledgers) {
  const { entries, families } = classification;
  const seen = (name: string): boolean => isFounded(classification, ledgers, name);
  const lack = 'has neither a build nor a link behind it';
  for (const { name, link, place } of entries.values()) {
    if (!link && !seen(name)) yield warningAt(place, `${name} ${lack}`);
  }
  for (const { prefix, matches, link, place } of families) {
    if (!link && !matches.some(seen)) yield warningAt(place, `the family ${prefix} ${lack}`);
  }
};
