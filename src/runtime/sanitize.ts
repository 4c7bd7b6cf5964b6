import { judge } from './judge.js';
import type { Env, Options } from './options.js';
import type { RuleTable, VariableClass } from './table.js';

export interface Dropped {
  name: string;
  class: VariableClass;
  reason: string;
}

/** A new environment without what the agent must not inherit, in the input's order, and with all of `set`. */
export function sanitizeEnv(table: RuleTable, env: Env, options: Options = {}): Record<string, string> {
  const clean: Record<string, string> = {};
  judge(table, env, options, (name, value, rule) => {
    if (rule) return;
    // Assigning to `__proto__` would be ignored.
    if (name !== '__proto__') clean[name] = value;
    else Object.defineProperty(clean, name, { value, enumerable: true, writable: true, configurable: true });
  });
  return clean;
}

/** What `sanitizeEnv` would drop, and why. It holds no value. */
export function explainEnv(table: RuleTable, env: Env, options: Options = {}): Dropped[] {
  const dropped: Dropped[] = [];
  judge(table, env, options, (name, _value, rule) => {
    if (rule) dropped.push({ name, class: rule.class, reason: rule.reason ?? '' });
  });
  return dropped;
}

/** The words `-u NAME` that make `env` remove what must go. The values of `set` are left to the caller. */
export function unsetArgs(table: RuleTable, env: Env, options: Options = {}): string[] {
  const words: string[] = [];
  const unset = (name: string): void => {
    // `env` fails on a name that is empty or holds "=".
    if (/^[^=]+$/.test(name)) words.push('-u', name);
  };
  judge(table, env, options, (name, _value, rule) => rule && unset(name), true);
  for (const [name, value] of Object.entries(options.set ?? {})) if (value === undefined) unset(name);
  return words;
}

/** Makes `env` itself what `sanitizeEnv` would give, and returns what `explainEnv` would have. */
export function scrubInPlace(
  table: RuleTable,
  env: Record<string, string | undefined>,
  options: Options = {},
): Dropped[] {
  const before = { ...env };
  const clean = sanitizeEnv(table, before, options);
  const dropped = explainEnv(table, before, options);
  for (const name of Object.keys(before)) if (!Object.hasOwn(clean, name)) delete env[name];
  // Writing an unchanged value back would spoil its bytes that aren't UTF-8.
  for (const [name, value] of Object.entries(clean)) if (before[name] !== value) env[name] = value;
  return dropped;
}
