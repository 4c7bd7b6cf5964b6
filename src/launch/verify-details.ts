import { z } from 'zod';
import { loadLedgers } from '../ledger/store.js';
import { Refusal } from '../support/errors.js';
import type { Root } from '../support/root.js';
import { GENERATED } from '../table/generated-files.js';
import { readGenerated } from './generated-file.js';
import type { Verification } from './verify.js';

/** What the root knows of a name. */
export interface Detail {
  class?: string | undefined;
  harness?: string | undefined;
  reason?: string | undefined;
  /** Whether a run has shown a harness giving it to a child. */
  observed: boolean;
}

/** The result of `verify --json`. */
export interface DetailedVerification extends Verification {
  /** For each name that leaked or was lost, if there is one. */
  details?: Record<string, Detail>;
}

const storedRule = z.object({
  class: z.string(),
  harness: z.string().optional(),
  reason: z.string().optional(),
  evidence: z.array(z.string()).optional(),
});
const storedRules = z.object({ names: z.record(z.string(), storedRule), families: z.record(z.string(), storedRule) });

/** The verdict needs only the fixtures, so another file that can't be read costs only its part of the report. */
function orElse<T>(read: () => T, fallback: T, say: (fault: string) => void): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    say(error.message);
    return fallback;
  }
}

export function withDetails(verification: Verification, root: Root, say: (text: string) => void): DetailedVerification {
  const faults = [...verification.leaked, ...verification.lost];
  if (faults.length === 0) return verification;
  const { names, families } = orElse(
    () => readGenerated(root, GENERATED.rules, 'rules', storedRules.parse),
    { names: {}, families: {} },
    (fault) => say(`The names come without reasons: ${fault}`),
  );
  const ownRules = new Map(Object.entries(names));
  const longestFirst = Object.entries(families).sort(([a], [b]) => b.length - a.length);
  // A member of a family has no rule of its own, so its evidence is in the ledgers alone.
  const ledgers = faults.every((name) => ownRules.has(name))
    ? []
    : orElse(
        () => loadLedgers(root),
        [],
        (fault) => say(`Some names may wrongly count as not seen in a run: ${fault}`),
      );

  function detailOf(name: string): Detail {
    const own = ownRules.get(name);
    const rule = own ?? longestFirst.find(([prefix]) => name.startsWith(prefix))?.[1];
    const evidence = own ? own.evidence : ledgers.flatMap(({ variables }) => variables.get(name)?.evidence ?? []);
    const observed = evidence?.includes('observed') ?? false;
    return { class: rule?.class, harness: rule?.harness, reason: rule?.reason, observed };
  }
  return { ...verification, details: Object.fromEntries(faults.map((name) => [name, detailOf(name)])) };
}
