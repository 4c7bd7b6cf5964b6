import { spawnSync } from 'node:child_process';

/**
 * Runs a script as pid 1 of a namespace of its own: it sees no other process, and all that it starts ends with it.
 * @param {string} script
 * @param {NodeJS.ProcessEnv} env
 */
export function inPidNamespace(script, env) {
  const isolation = ['--dev-bind', '/', '/', '--unshare-pid', '--as-pid-1', '--proc', '/proc', '--die-with-parent'];
  const run = spawnSync('/usr/bin/bwrap', [...isolation, '/bin/sh', '-c', script], { env, encoding: 'utf8' });
  if (run.error) throw new Error(`bwrap did not start (${run.error.message}); install Debian's "bubblewrap"`);
  if (run.status !== 0) throw new Error(`the script exited ${run.status}: ${run.stderr}`);
  return run.stdout;
}
