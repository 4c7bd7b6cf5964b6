// Where a new decision is filed.
import { namespaceOwner } from '../../harnesses/index.js';
import type { Ledger } from '../../ledger/ledger.js';
import type { Class } from '../classification.js';
import { SHARED } from '../files/source-file.js';

const SUBJECTS: Record<Class, string> = {
  identity: 'identity',
  host: 'host',
  login: 'credentials',
  'provider-key': 'credentials',
  secret: 'credentials',
  restriction: 'restrictions',
  config: 'config',
  'not-a-variable': 'not-variables',
};

export function harnessesWith(ledgers: readonly Ledger[], name: string): string[] {
  return ledgers.filter(({ variables }) => variables.has(name)).map(({ harness }) => harness);
}

/** The harness of the name's namespace, else the only one that has it, else none. */
export function likelyOwner(ledgers: readonly Ledger[], name: string): string | undefined {
  const [first, second] = harnessesWith(ledgers, name);
  return namespaceOwner(name)?.id ?? (second ? undefined : first);
}

export function fileFor(owner: string | undefined, subject: Class | 'accepted'): string {
  return `classification/${owner ?? SHARED}/${subject === 'accepted' ? subject : SUBJECTS[subject]}.yaml`;
}
