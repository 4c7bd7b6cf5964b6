// Where no use can be proven, a new variable with no known prefix looks like any other constant.
import { knownNames } from '../../ledger/known.js';
import type { Ledger } from '../../ledger/ledger.js';
import { byCodePoint } from '../../support/text.js';
import type { Classification } from '../classification.js';
import { decisionOn } from '../lookup.js';
import type { Contents } from './previous.js';
import { firstWord } from './shapes.js';

/** What a minifier makes up anew for each release. */
const MINIFIED = /^\w{1,3}$/;

function isNew(name: string, { names, constants }: Contents): boolean {
  return !names.has(name) && !constants?.has(name);
}

/** The new constants that nobody has decided on. Those that start as many variables do, such as `DISABLE_`, come first. */
export function candidatesOf(
  classification: Classification,
  ledger: Ledger,
  now: Contents,
  before: Contents,
): string[] {
  const kin = new Map<string | undefined, number>();
  for (const word of [...knownNames(ledger.harness, [ledger])].flatMap((name) => firstWord(name) ?? []))
    kin.set(word, (kin.get(word) ?? 0) + 1);
  const likelihood = (name: string): number => kin.get(firstWord(name)) ?? (name.includes('_') ? 0 : -1);
  return [...(now.constants ?? [])]
    .filter(
      (name) =>
        isNew(name, before) && !now.names.has(name) && !MINIFIED.test(name) && !decisionOn(classification, name),
    )
    .sort((a, b) => likelihood(b) - likelihood(a) || byCodePoint(a, b));
}

/** The words inside longer text that the previous release did not have in any form. */
export function newTokensOf(now: Required<Contents>, before: Contents): string[] {
  return [...now.tokens].filter((token) => isNew(token, before) && !before.tokens?.has(token));
}
