import { editGitBlock, GIT_BLOCK, GIT_COUNT, type GitEdit } from './git-config.js';
import { lookupOf } from './lookup.js';
import type { Env, Options } from './options.js';
import { exposesPassword } from './password-url.js';
import { type Scene, sceneOf } from './scene.js';
import type { Drop, Rule, RuleTable, VariableClass } from './table.js';

export interface Dropped {
  name: string;
  class: VariableClass;
  reason: string;
}

/** Gets each variable of the input overlaid with `set`, and the rule that drops it, if one does. */
type Visitor = (name: string, value: string, rule?: Rule) => void;

/** Whoever gives a part of git's block in `set` has numbered it, and whoever gives a run's marker wants that session. */
function gitEditOf({ gitConfig = [] }: RuleTable, { given, isGiven, overlaid, drops }: Scene): GitEdit | undefined {
  const count = overlaid(GIT_COUNT);
  if (count === undefined || [...given.keys()].some((key) => GIT_BLOCK.test(key))) return undefined;
  const isWanted = ({ ifPresent = [] }: Drop): boolean => ifPresent.some(isGiven);
  return editGitBlock(
    gitConfig.filter(({ rule }) => drops(rule, count) && !rule.drops.some(isWanted)),
    overlaid,
  );
}

function judge(table: RuleTable, env: Env, options: Options, visit: Visitor): void {
  const scene = sceneOf(table, env, options);
  const { agent, caseBlind, set, names, given, taken, concerns, drops } = scene;
  const { keyOf, rulesOf } = lookupOf(table, caseBlind);
  const tryShapes = table.credential.drops.some(concerns);
  const passwords = table.passwordUrl?.rule.drops.some(concerns) ? table.passwordUrl : undefined;
  const git = gitEditOf(table, scene);

  function droppingRule(key: string, value: string): Rule | undefined {
    for (const rule of rulesOf(key, tryShapes)) if (drops(rule, value)) return rule;
    if (taken.size > 0 && taken.has(key)) return taken.get(key);
    return passwords && exposesPassword(passwords, agent, key, value) && drops(passwords.rule, value)
      ? passwords.rule
      : undefined;
  }

  function give(name: string): void {
    const value = set[name];
    if (value !== undefined) visit(name, value);
  }

  for (const name of names) {
    const key = keyOf(name);
    const value = env[name];
    if (value === undefined) continue;
    const givenName = given.size > 0 ? given.get(key) : undefined;
    if (givenName !== undefined) give(givenName);
    else if (git?.values.has(key)) {
      const moved = git.values.get(key);
      visit(name, moved ?? value, moved === undefined ? git.rule : undefined);
    } else visit(name, value, droppingRule(key, value));
  }
  given.forEach(give);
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
