import { spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, SYSTEM_PATH, scratch } from './cli.js';

/** The commands that an output offers on lines of their own. */
export const commandsIn = (output) => output.match(/(?<=^ *)(npx --no -- )?harness-env (?!has )[a-z]+\b.*$/gm) ?? [];

/** Runs a line as a user's shell would, with `tool` on PATH as harness-env. */
export function inShell(line, cwd, { tool = CLI, env = {} } = {}) {
  const bin = scratch({ 'harness-env': `#!/bin/sh\nexec '${process.execPath}' '${tool}' "$@"\n` });
  chmodSync(join(bin, 'harness-env'), 0o755);
  const all = { HOME: scratch(), ...env, PATH: `${bin}:${SYSTEM_PATH}` };
  const { status, stdout, stderr } = spawnSync('/bin/sh', ['-c', line], { cwd, env: all, encoding: 'utf8' });
  return { line, status, stdout, stderr };
}

/** Runs a line, then every command that it suggests, then those that the last of them suggests, and so on. */
export function followAdvice(line, cwd, options = {}) {
  const runs = [inShell(line, cwd, options)];
  for (let round = 0; round < 6 && runs.at(-1).status === 1; round++) {
    for (const command of commandsIn(runs.at(-1).stdout)) runs.push(inShell(command, cwd, options));
  }
  const failed = runs.filter((run) => run.status !== 0 && !(run.status === 1 && / (update|diff) /.test(run.line)));
  return { runs, failed, last: runs.at(-1) };
}
