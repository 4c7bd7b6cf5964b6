import type { LaunchTable } from '../runtime/launch-table.js';

/** The fields of a table that detection needs, and no others. */
export function launchTableOf({ launch, runners, runnerFlags, wrappers }: LaunchTable): LaunchTable {
  return { launch, runners, runnerFlags, wrappers };
}
