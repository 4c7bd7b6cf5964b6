import type { Drop, Policy, RuleTable } from '../runtime/table.js';
import { byCodePoint } from '../support/text.js';

/**
 * A fixed list can't look at the environment. A condition that would only rescue a name from `strict` is ignored,
 * since a user who asks for that policy would rather lose a cloud credential than leak one. So is the exception that
 * lets a marker stay, which holds only on a runner or in a cloud session.
 */
function isStatic({ ifPresent, values, unlessSet, policy }: Drop): boolean {
  return !ifPresent && !values && (!unlessSet || !policy || policy === 'strict');
}

/** The names that an `env -u` list can hold, in code-point order. */
export function staticNames(table: RuleTable, agent: string, policies: readonly Policy[]): string[] {
  const applies = (drop: Drop): boolean =>
    drop.agents.includes(agent) && (!drop.policy || policies.includes(drop.policy)) && isStatic(drop);
  return Object.entries(table.names)
    .filter(([, rule]) => rule.drops.some(applies))
    .map(([name]) => name)
    .sort(byCodePoint);
}
