import { diagnose } from '../../src/doctor/diagnosis.js';
import { examine } from '../../src/doctor/examine.js';

/** Rows of pid, parent, command line and environment, under a clean pid 1 unless a row replaces it. */
export function tableOf(...rows) {
  return new Map(
    [[1, 0, 'init', {}], ...rows].map(([pid, parent, line, env]) => {
      const argv = Array.isArray(line) ? line : line.split(' ');
      const name = (argv[0].includes(' ') ? argv[0] : argv[0].split('/').at(-1)).slice(0, 15);
      return [pid, { pid, parent, uid: 0, name, startup: () => ({ argv, env }) }];
    }),
  );
}

export function diagnosisWith(rules, table, pids = [...table.keys()], options = {}) {
  return diagnose(rules, examine(rules, table, pids, options), []);
}

/** By pid, the stale markers and foreign logins of each contaminated process. */
export function faultsOf({ processes, relatives }) {
  const contaminated = [...processes, ...relatives].filter(({ status }) => status === 'contaminated');
  return Object.fromEntries(contaminated.map(({ pid, stale, foreignLogins }) => [pid, [...stale, ...foreignLogins]]));
}
