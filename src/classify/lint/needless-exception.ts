import { kindsEver } from '../../ledger/effects.js';
import { warningAt } from '../problem.js';
import type { LintRule } from './rule.js';

/** An exception that answers no trace would silently answer a later one. */
export const needlessException: LintRule = function* ({ entries }, ledgers) {
  for (const { name, despiteRestriction, place } of entries.values()) {
    if (!despiteRestriction || kindsEver(ledgers, name).includes('restricts')) continue;
    yield warningAt(place, `no trace shows that ${name} restricts, so it needs no "despiteRestriction"`);
  }
};
