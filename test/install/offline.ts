// A machine with no network, on which the real npm, twine, cargo and go find stand-ins for their registries.
import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect } from 'vitest';
import { PROJECT, scratch } from '../support/cli.js';
import { tool } from '../support/system.js';

const ADDRESS = 'http://127.0.0.1:4873';

/** twine refuses --skip-existing for any registry but PyPI. */
const twineStandIn = () => `#!/bin/bash
[ "$1" != upload ] || [[ " $* " == *' --skip-existing '* ]] || exit 9
for word; do shift; [ "$word" = --skip-existing ] || set -- "$@" "$word"; done
exec '${tool('twine')}' "$@"
`;

/** cargo takes the token for any registry but crates.io from another variable. */
const cargoStandIn = () => `#!/bin/sh
CARGO_REGISTRIES_MOCK_TOKEN=$CARGO_REGISTRY_TOKEN exec '${tool('cargo')}' "$@"
`;

/** `programs` are scripts that come first on PATH. */
export function offlineMachine(programs = {}) {
  const scripts = { twine: twineStandIn(), cargo: cargoStandIn(), ...programs };
  const [bin, home] = [scratch(scripts), scratch({ uploads: '' })];
  for (const name of Object.keys(scripts)) chmodSync(join(bin, name), 0o755);
  const base = {
    PATH: `${bin}:${dirname(process.execPath)}:${process.env.PATH}`,
    HOME: home,
    NO_COLOR: '1',
    RUSTUP_HOME: process.env.RUSTUP_HOME ?? join(homedir(), '.rustup'),
    npm_config_registry: `${ADDRESS}/npm/`,
    npm_config_update_notifier: 'false',
    TWINE_REPOSITORY_URL: `${ADDRESS}/pypi/`,
    CARGO_REGISTRY_DEFAULT: 'mock',
    CARGO_REGISTRIES_MOCK_INDEX: `sparse+${ADDRESS}/crates/index/`,
    GOPROXY: 'direct',
    GOSUMDB: 'off',
    GOFLAGS: '-modcacherw',
  };
  const beside = [process.execPath, join(PROJECT, 'test/install/registries.mjs'), home];

  function attempt(cwd, line, env = {}) {
    const args = ['--dev-bind', '/', '/', '--unshare-net', ...beside, 'bash', '-e', '-c', `exec 2>&1\n${line}`];
    const options = { cwd, env: { ...base, ...env }, encoding: 'utf8' } as const;
    const { status, stdout, stderr } = spawnSync(tool('bwrap', 'bubblewrap'), args, options);
    return { status, output: stdout + stderr };
  }
  /** Gives all that a line says, which must succeed. */
  function run(cwd, line, env = {}) {
    const { status, output } = attempt(cwd, line, env);
    expect(status, `${line}\n${output}`).toBe(0);
    return output;
  }
  const uploads = () => readFileSync(join(home, 'uploads'), 'utf8').split('\n').filter(Boolean);
  return { home, attempt, run, uploads };
}

/** Without a login, npm warns even in a dry run. */
export const NPM_LOGIN = { [`npm_config_${ADDRESS.replace('http:', '')}/npm/:_authToken`]: 'made-up' };
