// The system shows the environment that a process started with, whatever it has removed since.
import { isDeepStrictEqual } from 'node:util';
import { ancestorsOf, type ProcessTable, type Running, type Startup } from './running.js';

/** A worker that was forked, and has started no program of its own, shows what its parent started with. */
function isForkOf(running: Running, parent: Running): boolean {
  return isDeepStrictEqual(running.startup(), parent.startup());
}

function scrubbed(running: Running): Running {
  const { argv, env } = running.startup();
  const startup: Startup = env ? { argv, env: {} } : running.startup();
  return { ...running, scrubbed: true, startup: () => startup };
}

/** The table in which these processes, and their forks, hold nothing to hand on. */
export function withScrubbed(table: ProcessTable, pids: ReadonlySet<number>): ProcessTable {
  const isScrubbed = (running: Running): boolean => {
    const line = [running, ...ancestorsOf(running, table)];
    const at = line.findIndex(({ pid }) => pids.has(pid));
    return at >= 0 && line.slice(0, at).every((member) => isForkOf(member, line[at] as Running));
  };
  return new Map([...table].map(([pid, running]) => [pid, isScrubbed(running) ? scrubbed(running) : running]));
}
