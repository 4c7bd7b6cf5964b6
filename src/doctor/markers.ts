import { isMarkerClass } from '../classify/lookup.js';
import { classify, type Dropped, explainEnv } from '../runtime/index.js';
import { DAEMON, type RuleTable } from '../runtime/table.js';
import { sortedUnique } from '../support/text.js';
import type { Environment } from './running.js';

/** A name that only goes with a marker is explained by that marker's class, and is none itself. */
export function markersAmong(rules: RuleTable, dropped: readonly Dropped[]): string[] {
  const isMarker = ({ name, class: ground }: Dropped): boolean =>
    isMarkerClass(ground) && isMarkerClass(classify(rules, name)?.class);
  return sortedUnique(dropped.filter(isMarker).map(({ name }) => name));
}

/** What the rules would still drop if these names were gone. */
export function droppedWithout(
  rules: RuleTable,
  env: Environment,
  names: readonly string[],
  agent = DAEMON,
): Dropped[] {
  return explainEnv(rules, Object.fromEntries(Object.entries(env).filter(([name]) => !names.includes(name))), {
    agent,
  });
}
