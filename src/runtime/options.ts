import { requireItems } from './overrides.js';
import { DAEMON, POLICIES, type Policy, type RuleTable } from './table.js';

/** A name whose value is `undefined` is absent. */
export type Env = Readonly<Record<string, string | undefined>>;

export interface Options {
  agent?: string | undefined;
  policies?: readonly Policy[] | undefined;
  keep?: readonly string[] | undefined;
  drop?: readonly string[] | undefined;
  set?: Env | undefined;
  platform?: string | undefined;
}

interface CheckedOptions {
  agent: string;
  policies: readonly Policy[];
  keep: readonly string[];
  drop: readonly string[];
  set: Env;
  caseBlind: boolean;
}

/** The values of `process.platform`. */
export const PLATFORMS = 'aix android cygwin darwin freebsd haiku linux netbsd openbsd sunos win32'.split(' ');
const OPTIONS = ['agent', 'policies', 'keep', 'drop', 'set', 'platform'];

export function requireKnown(what: string, given: unknown, known: readonly string[]): void {
  if (known.includes(given as string)) return;
  const shown = typeof given === 'string' ? JSON.stringify(given) : `of type ${typeof given}`;
  throw new TypeError(`unknown ${what} ${shown}; known: ${known.join(', ') || 'none'}`);
}

/** A Map or an array has no such properties, and would pass for empty. */
export function requireRecord(what: string, given: unknown): void {
  if (typeof given === 'object' && given !== null && !(Symbol.iterator in given)) return;
  throw new TypeError(`${what} must be an object with a property per name`);
}

export function isCaseBlind(platform?: string): boolean {
  if (platform !== undefined) requireKnown('platform', platform, PLATFORMS);
  return (platform ?? process.platform) === 'win32';
}

/** Plain JavaScript has no compiler to catch a misspelling, which would silently give other verdicts. */
export function checkedOptions(table: RuleTable, options: Options): CheckedOptions {
  requireRecord('options', options);
  for (const option of Object.keys(options)) requireKnown('option', option, OPTIONS);
  const { agent = DAEMON, policies = [], keep = [], drop = [], set = {}, platform } = options;
  requireKnown('agent', agent, table.agents);
  if (!Array.isArray(policies)) throw new TypeError(`policies must be an array of: ${POLICIES.join(', ')}`);
  for (const policy of policies) requireKnown('policy', policy, POLICIES);
  requireItems('keep', keep);
  requireItems('drop', drop);
  requireRecord('set', set);
  return { agent, policies, keep, drop, set, caseBlind: isCaseBlind(platform) };
}
