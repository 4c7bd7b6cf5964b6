import { editGitBlock, GIT_BLOCK, GIT_COUNT, type GitEdit } from './git-config.js';
import { lookupOf } from './lookup.js';
import type { Env, Options } from './options.js';
import { DROP_REASON } from './overrides.js';
import { holdsPassword } from './password-url.js';
import { type Scene, sceneOf } from './scene.js';
import type { Drop, Rule, RuleTable } from './table.js';

/** Gets each variable of the input overlaid with `set`, and the rule that drops it, if one does. */
type Visitor = (name: string, value: string, rule?: Rule) => void;

/** Whoever gives or keeps a part of git's block relies on its numbers, and whoever wants a run's marker wants that session. */
function gitEditOf(table: RuleTable, scene: Scene): GitEdit | undefined {
  const { caseBlind, names, given, isWanted, overlaid, drops } = scene;
  const count = overlaid(GIT_COUNT);
  if (count === undefined) return undefined;
  const pinned = [...given.keys(), ...names.filter(isWanted).map(lookupOf(table, caseBlind).keyOf)];
  if (pinned.some((key) => GIT_BLOCK.test(key))) return undefined;
  const hasWantedMarker = ({ ifPresent = [] }: Drop): boolean => ifPresent.some(isWanted);
  return editGitBlock(
    (table.gitConfig ?? []).filter(({ rule }) => drops(rule, count) && !rule.drops.some(hasWantedMarker)),
    overlaid,
  );
}

/** With `namesOnly`, no value can change, so git's block goes or stays whole. */
export function judge(table: RuleTable, env: Env, options: Options, visit: Visitor, namesOnly = false): void {
  const scene = sceneOf(table, env, options);
  const { agent, caseBlind, set, names, given, taken, isKept, isUnwanted, concerns, drops } = scene;
  const { keyOf, ruleOf, rulesOf, sparedFor } = lookupOf(table, caseBlind);
  const tryShapes = table.credential.drops.some(concerns);
  const passwords = table.passwordUrl?.rule.drops.some(concerns) ? table.passwordUrl.rule : undefined;
  const edit = gitEditOf(table, scene);
  const git = namesOnly && edit?.values.get(GIT_COUNT) !== undefined ? undefined : edit;

  function droppingRule(key: string, value: string): Rule | undefined {
    const rules = rulesOf(key, tryShapes);
    if (rules.length > 0) for (const rule of rules) if (drops(rule, value)) return rule;
    if (taken.size > 0 && taken.has(key)) return taken.get(key);
    return passwords && holdsPassword(value) && !sparedFor(key).includes(agent) && drops(passwords, value)
      ? passwords
      : undefined;
  }

  function callersRule(key: string): Rule | undefined {
    if (!isUnwanted(key)) return undefined;
    const known = ruleOf(key)?.class ?? 'config';
    return { class: known === 'not-a-variable' ? 'config' : known, reason: DROP_REASON, drops: [] };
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
    else if (isKept(key)) visit(name, value);
    else if (git?.values.has(key)) {
      const moved = git.values.get(key);
      visit(name, moved ?? value, moved === undefined ? git.rule : callersRule(key));
    } else visit(name, value, droppingRule(key, value) ?? callersRule(key));
  }
  given.forEach(give);
}
