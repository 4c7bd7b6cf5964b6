import { holdsName } from '../../ledger/ledger.js';
import { Refusal } from '../../support/errors.js';
import { likelyMeant } from '../../support/near-matches.js';
import { someOf } from '../../support/text.js';
import { decisionOn } from '../lookup.js';
import type { CompiledRoot } from '../rules/compile.js';

/** A misspelt name would get a rule, and leave the real one as it is. */
export function requireSpeltRight({ classification, ledgers }: CompiledRoot, name: string): void {
  if (decisionOn(classification, name) || ledgers.some((ledger) => holdsName(ledger, name))) return;
  const linked = [...classification.entries.values()].filter(({ link }) => link).map((entry) => entry.name);
  const meant = likelyMeant(name, [...ledgers.flatMap(({ variables }) => [...variables.keys()]), ...linked]);
  if (meant.length === 0) return;
  throw new Refusal(
    `no scanned build has ${name}; did you mean ${someOf(meant, 3)}? If it is spelt right, give a --link or --unseen`,
  );
}
