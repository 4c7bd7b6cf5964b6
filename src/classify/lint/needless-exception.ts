import { kindsEver } from '../../ledger/effects.js';
import { warningAt } from '../problem.js';
import type { LintRule } from './rule.js';

/** An exception that answers neither a trace nor a reading of the code would silently answer a later trace. */
export const needlessException: LintRule = function* ({ entries }, ledgers) {
  for (const { name, despiteRestriction, harm, place } of entries.values()) {
    if (!despiteRestriction || harm || kindsEver(ledgers, name).includes('restricts')) continue;
    yield warningAt(place, `no trace shows that ${name} restricts, so it needs no "despiteRestriction"`);
  }
};
