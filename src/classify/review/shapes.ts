// What a name's words suggest. A shape misleads both ways, so it never outweighs a run, a family or a planting.
import { isCredentialShaped } from '../../table/credential-names.js';

const word = (list: string): RegExp => new RegExp(`(?:^|_)(?:${list.replaceAll(' ', '|')})(?:_|$)`, 'i');
const lastWord = (list: string): RegExp => new RegExp(`_(?:${list.replaceAll(' ', '|')})$`, 'i');

const SWITCH = word('DISABLE ENABLE SKIP FORCE MAX MIN DEFAULT REGION TEST MOCK');
const QUANTITY = lastWord('MS SECONDS SECS MINUTES TIMEOUT TOKENS BYTES CHARS LIMIT THRESHOLD PCT INTERVAL TTL MODEL');
const ADDRESS = lastWord('URL');
const HANDLE = lastWord('ID IDS UUID PID PPID SOCKET SOCK FD DESCRIPTOR NONCE EPOCH KEY');
const SESSION = 'SESSION THREAD CONVERSATION CHAT JOB WORKER BG';
const ORIGIN = 'PARENT CHILD LAUNCH\\w* SPAWN\\w* STARTER INVOKED ENTRYPOINT';
const SUCCESSION = 'RESUME RELAUNCH RESTART\\w* HANDOVER HANDOFF TELEPORT';
const LINEAGE = word(`${SESSION} ${ORIGIN} ${SUCCESSION}`);
const HOST = word('HOST DESKTOP IDE SDK RUNNER');
const SIGN_IN = word('OAUTH AUTH LOGIN CREDENTIALS CREDENTIAL CREDS TOKEN');

export type NameShape = 'credential' | 'private' | 'handle' | 'lineage' | 'host' | 'sign-in' | 'setting';

/** The first telling word decides: `DISABLE_SESSION_TITLES` is a switch, `HOST_SKIP_PROMPT` is a host's. */
export function shapeOf(name: string): NameShape | undefined {
  if (isCredentialShaped(name)) return 'credential';
  const at = (pattern: RegExp): number => pattern.exec(name)?.index ?? Number.POSITIVE_INFINITY;
  const first = Math.min(at(LINEAGE), at(HOST), at(SIGN_IN));
  if (at(SWITCH) < first || QUANTITY.test(name)) return 'setting';
  // A host's address is how a session reaches that host.
  if (ADDRESS.test(name) && !HOST.test(name)) return 'setting';
  if (HANDLE.test(name)) return 'handle';
  if (first === Number.POSITIVE_INFINITY) return name.startsWith('_') ? 'private' : undefined;
  return first === at(LINEAGE) ? 'lineage' : first === at(HOST) ? 'host' : 'sign-in';
}

/** With its underscore. A name of one word has none. */
export function firstWord(name: string): string | undefined {
  return /[A-Za-z0-9]+_/.exec(name)?.[0];
}
