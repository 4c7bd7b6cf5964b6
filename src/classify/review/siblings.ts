// How the names around a name were decided.

import { kindsEver } from '../../ledger/effects.js';
import { sortedUnique } from '../../support/text.js';
import type { EffectKind } from '../../trace/effects.js';
import { decisionOn, standingOf } from '../lookup.js';
import type { CompiledRoot } from '../rules/compile.js';
import { kinAmong } from './kin.js';

/** Enough for `CLAUDE_CODE_HOST_`, and too few for `CLAUDE_CODE_`. */
const MOST_SIBLINGS = 80;

export interface Siblings {
  /** The leading words that they share. */
  start: string;
  names: { name: string; class: ReturnType<typeof standingOf>; reason?: string; effects: EffectKind[] }[];
}

/** Finds the names that share the most leading words with a name. A harness's namespace alone makes no siblings. */
export function siblingsFinder({ classification, ledgers }: CompiledRoot): (name: string) => Siblings | undefined {
  const known = [...classification.entries.keys(), ...ledgers.flatMap(({ variables }) => [...variables.keys()])];
  const kinOf = kinAmong(sortedUnique(known), MOST_SIBLINGS);
  return (name) => {
    const kin = kinOf(name);
    if (!kin) return undefined;
    const names = kin.names.map((sibling) => ({
      name: sibling,
      class: standingOf(classification, sibling),
      reason: decisionOn(classification, sibling)?.reason,
      effects: kindsEver(ledgers, sibling),
    }));
    return { start: kin.start, names };
  };
}
