import type { LaunchTable } from '../runtime/launch-table.js';
import { call } from './awk.js';

function launches(table: LaunchTable): string[] {
  return Object.entries(table.launch).flatMap(([harness, launch]) =>
    (['commands', 'packages', 'folders'] as const).flatMap((field) =>
      launch[field].map((word) => call('launches', harness, field, word)),
    ),
  );
}

/** The calls that give templates/sh/detect.awk its table. */
export function launchCalls(table: LaunchTable): string[] {
  return [
    ...table.runners.map((words) => call('add', 'runners', words.join(' '))),
    ...table.runnerFlags.map((flag) => call('add', 'runnerFlags', flag)),
    ...launches(table),
  ];
}
