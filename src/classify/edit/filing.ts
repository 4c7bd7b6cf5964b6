// Where a new decision is filed.
import { namespaceOwner } from '../../harnesses/index.js';
import type { Ledger } from '../../ledger/ledger.js';
import type { Class, Entry } from '../classification.js';
import { SHARED } from '../files/source-file.js';

const SUBJECTS: Record<Class | 'accepted' | 'undetermined' | 'confirmed' | 'settings' | 'sets' | 'profile', string> = {
  identity: 'identity',
  host: 'host',
  login: 'credentials',
  'provider-key': 'credentials',
  secret: 'credentials',
  restriction: 'restrictions',
  config: 'config',
  'not-a-variable': 'not-variables',
  accepted: 'accepted',
  undetermined: 'undetermined',
  confirmed: 'confirmed',
  settings: 'settings',
  sets: 'sets',
  profile: 'harness',
};

export function harnessesWith(ledgers: readonly Ledger[], name: string): string[] {
  return ledgers.filter(({ variables }) => variables.has(name)).map(({ harness }) => harness);
}

/** The harness of the name's namespace, else the only one that has it, else none. */
export function likelyOwner(ledgers: readonly Ledger[], name: string): string | undefined {
  const [first, second] = harnessesWith(ledgers, name);
  return namespaceOwner(name)?.id ?? (second ? undefined : first);
}

export function fileFor(owner: string | undefined, subject: keyof typeof SUBJECTS): string {
  return `classification/${owner ?? SHARED}/${SUBJECTS[subject]}.yaml`;
}

/** An entry stays with its owner, and one of shared/ stays there, unless it becomes a login, which needs an owner. */
export function ownerFor(
  ledgers: readonly Ledger[],
  name: string,
  old: Entry | undefined,
  wish: { class: Class; owner?: string },
): string | undefined {
  const keepsOwner = old !== undefined && (old.owner !== undefined || wish.class !== 'login');
  const chosen = wish.owner ?? (keepsOwner ? old.owner : likelyOwner(ledgers, name));
  return chosen === SHARED ? undefined : chosen;
}
