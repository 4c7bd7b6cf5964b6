import type { LaunchTable } from './launch-table.js';

export const POLICIES = ['strict', 'subscription', 'residue'] as const;
export type Policy = (typeof POLICIES)[number];

/** The default agent: a process that will itself start agents. */
export const DAEMON = 'daemon';
/** The agent that is none of the harnesses. */
export const UNKNOWN = 'unknown';

export type VariableClass =
  'identity' | 'host' | 'login' | 'provider-key' | 'secret' | 'restriction' | 'config' | 'not-a-variable';

/** One ground for dropping a name. It applies when all of its fields hold. */
export interface Drop {
  /** The agents that lose the name. */
  agents: readonly string[];
  /** Only under this policy. */
  policy?: Policy;
  /** Only while one of these names is present, even with an empty value. */
  ifPresent?: readonly string[];
  /** Only while none of these names has a value, other than the empty one and those of `countsAsUnset`. */
  unlessSet?: readonly string[];
  /** Only where the name has one of these values. */
  values?: readonly string[];
}

/** A name goes when any of its `drops` applies. */
export interface Rule {
  class: VariableClass;
  harness?: string;
  reason?: string;
  drops: readonly Drop[];
}

/**
 * Patterns of the names that `strict` takes for credentials when no rule knows them. `*` stands for any run of
 * characters, and names are compared in ASCII upper case.
 */
export type CredentialShape = readonly string[];

/** Names that go with their lead: when `rule` would drop the lead's value, it drops them. */
export interface SetRule {
  lead: string;
  names: readonly string[];
  rule: Rule;
}

/** A run of settings, as `key=value`, that `rule` takes out of git's `GIT_CONFIG_COUNT` block. */
export interface GitRule {
  entries: readonly string[];
  rule: Rule;
}

/** For any variable whose value holds a password. Names are spared in ASCII upper case. */
export interface PasswordRule {
  rule: Rule;
  /** Patterns as in `CredentialShape`, which every agent keeps. */
  sparedShape: CredentialShape;
  spared: readonly { agents: readonly string[]; names: readonly string[] }[];
}

/**
 * All that an evaluator needs. A name with an entry in `names` is judged by that alone. Any other is judged by the
 * family with the longest prefix, and then, if it has a credential's shape, by `credential`.
 */
export interface RuleTable extends LaunchTable {
  agents: readonly string[];
  /** Of names that differ only in case, Windows goes by the first in code-point order. */
  names: Readonly<Record<string, Rule>>;
  families: Readonly<Record<string, Rule>>;
  credentialShape: CredentialShape;
  credential: Rule;
  /** A table of an earlier release lacks these four. An evaluator that ignores them never drops more for it. */
  sets?: readonly SetRule[] | undefined;
  /** Longest first. */
  gitConfig?: readonly GitRule[] | undefined;
  passwordUrl?: PasswordRule | undefined;
  countsAsUnset?: Readonly<Record<string, readonly string[]>> | undefined;
}

/** Raised only by a change that an older evaluator would misread. */
export const RULES_FORMAT = 1;

/** `generated/rules.json`. */
export interface RulesFile extends RuleTable {
  format: number;
  version: string;
  /** By harness, the newest release that the rules were derived from. */
  releases: Readonly<Record<string, string>>;
  names: Readonly<Record<string, Rule & { evidence?: readonly string[] }>>;
}
