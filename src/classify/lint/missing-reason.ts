import { isCredentialShaped } from '../../table/credential-names.js';
import { unansweredEvidence } from '../lookup.js';
import { errorAt, warningAt } from '../problem.js';
import type { LintRule } from './rule.js';

export const missingReason: LintRule = function* ({ entries, families }, ledgers) {
  for (const { prefix, reason, place } of families) {
    if (!reason) yield errorAt(place, `the family ${prefix} needs a reason`);
  }
  for (const entry of entries.values()) {
    const { name, reason, place } = entry;
    if (!reason && (entry.class !== 'config' || entry.residue)) {
      yield errorAt(place, `${name} is ${entry.residue ? 'residue' : entry.class} and needs a reason`);
      continue;
    }
    if (!reason && entry.modeSwitch) yield errorAt(place, `${name} is a mode switch and needs a reason`);
    if (!reason && isCredentialShaped(name)) {
      const fault = `${name} is named like a credential, and as config it passes under strict; say why, or make it secret`;
      yield warningAt(place, fault);
      continue;
    }
    // Only a warning: an upgrade brings this about, and `diff` must still run to show it.
    const [kind] = ledgers.flatMap((ledger) => unansweredEvidence(entry, ledger));
    if (kind) yield warningAt(place, `${name} is ${kind}, so even as a setting it needs a reason`);
  }
};
