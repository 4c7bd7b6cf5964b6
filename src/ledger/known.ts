import type { Ledger } from './ledger.js';

/** Names that were proven or observed to be variables of a harness. */
export interface Proof {
  harness: string;
  names: readonly string[];
}

/**
 * The names that a scan of `harness` admits as bare literals. Another harness vouches only for names with an
 * underscore: a word such as `DEBUG` or `USER` is a constant in most programs, whatever they read.
 */
export function knownNames(harness: string, ledgers: readonly Ledger[], fresh: readonly Proof[] = []): Set<string> {
  const recorded = ledgers.map((ledger) => ({
    harness: ledger.harness,
    names: [
      ...[...ledger.variables].filter(([, { evidence }]) => !evidence.includes('literal')).map(([name]) => name),
      // An effect proves a variable too, of this harness alone.
      ...(ledger.harness === harness ? ledger.effects.keys() : []),
    ],
  }));
  return new Set(
    [...recorded, ...fresh].flatMap((proof) =>
      proof.harness === harness ? proof.names : proof.names.filter((name) => /^[A-Z][A-Z0-9]*_/.test(name)),
    ),
  );
}
