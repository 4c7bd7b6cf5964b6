// Times whole processes against each other. Peak memory comes from GNU time (Debian's `time`).
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const CLI = fileURLToPath(new URL('../../dist/cli/bin.cjs', import.meta.url));

/**
 * @typedef {{ argv: string[], exit?: number, env?: NodeJS.ProcessEnv, cwd?: string }} Command
 * @typedef {{ ms: number, mb: number }} Cost
 * @typedef {{ what: string, measured: string, target: string, met: boolean }} Row
 */

/** @param {number[]} numbers */
export function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? Number.NaN;
}

/**
 * @param {Command} command
 * @returns {Cost}
 */
function runOnce({ argv, exit = 0, ...options }) {
  const start = performance.now();
  const run = spawnSync('time', ['-f', '%M', ...argv], { stdio: ['ignore', 'ignore', 'pipe'], ...options });
  const ms = performance.now() - start;
  if (run.error) throw new Error(`GNU time did not start (${run.error.message}); install Debian's "time"`);
  if (run.status !== exit) throw new Error(`${argv.join(' ')} exited ${run.status}: ${run.stderr}`);
  return { ms, mb: Number(String(run.stderr).trim().split('\n').at(-1)) / 1024 };
}

/**
 * Runs each command once to warm the disk, then in turns, so that a change in the
 * machine's load hits all alike. Gives the median time and the highest peak.
 * @template {string} Label
 * @param {Record<Label, Command>} commands
 * @returns {Record<Label, Cost>}
 */
export function measure(commands, rounds = 5) {
  const entries = Object.entries(commands).map(([label, command]) => ({
    label,
    command,
    runs: /** @type {Cost[]} */ ([]),
  }));
  for (const { command } of entries) runOnce(command);
  for (let round = 0; round < rounds; round++) for (const { command, runs } of entries) runs.push(runOnce(command));
  const costs = entries.map(({ label, runs }) => [
    label,
    { ms: median(runs.map(({ ms }) => ms)), mb: Math.max(...runs.map(({ mb }) => mb)) },
  ]);
  return Object.fromEntries(costs);
}
