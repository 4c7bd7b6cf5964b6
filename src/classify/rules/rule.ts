import type { Drop, Rule } from '../../runtime/table.js';
import type { Entry, Harm } from '../classification.js';

const HOW_KNOWN: Record<Harm, string> = {
  run: 'Shown in a run.',
  read: 'Read in the code, not run.',
  reported: 'Reported in public, not checked.',
};

type Grounds = Partial<Pick<Entry, 'reason' | 'harm'>>;

/** The reason as it ships: with a last sentence on how its harm is known. */
export function fullReason({ reason, harm }: Grounds): string | undefined {
  return reason && harm ? `${reason} ${HOW_KNOWN[harm]}` : reason;
}

/** The rule of an entry, a family, a set or a block of git's settings. */
export function ruleFrom(filed: Pick<Entry, 'class' | 'owner'> & Grounds, drops: readonly Drop[]): Rule {
  const reason = fullReason(filed);
  return { class: filed.class, ...(filed.owner && { harness: filed.owner }), ...(reason && { reason }), drops };
}
