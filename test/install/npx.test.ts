// What the tool suggests after a start through npx must run as printed, and never fetch a package of its name.
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { CLI, PROJECT, scratch } from '../support/cli.js';
import { NPM_LOGIN, offlineMachine } from './offline.js';

const machine = offlineMachine();

function projectWithTool() {
  const folder = scratch({ 'package.json': '{}', 'inner/package.json': '{}' });
  mkdirSync(join(folder, 'node_modules/.bin'), { recursive: true });
  symlinkSync(CLI, join(folder, 'node_modules/.bin/harness-env'));
  return join(folder, 'inner');
}

// Without --ignore-scripts, npx would build the checkout again while other tests use it.
const env = { npm_config_ignore_scripts: 'true', npm_config_audit: 'false' };

it.each([
  ['in a project that has it', projectWithTool, 'npx --no -- harness-env', 'npx --no -- harness-env'],
  ['in a clone', () => PROJECT, 'npx --no -- harness-env', 'npx --no -- harness-env'],
  ['from a package that is not installed', scratch, `npx --yes ${PROJECT}`, `node ${CLI}`],
])('%s', (_, folderOf, start, expected) => {
  const [cwd, root] = [folderOf(), scratch()];
  const advice = machine.run(cwd, `${start} init ${root} --empty`, env).trim().split('\n').at(-1).trim();
  expect(advice).toBe(`${expected} update --root ${root} --latest`);
  expect(machine.run(cwd, `${advice} --help`, env)).toContain('Usage: harness-env update');
});

it("doesn't install a stranger's package where the tool is missing", () => {
  const manifest = { name: 'harness-env', version: '9.0.0', bin: 'x.js' };
  const stranger = scratch({ 'package.json': JSON.stringify(manifest), 'x.js': '#!/usr/bin/env node\n' });
  machine.run(stranger, 'npm publish', NPM_LOGIN);
  expect(machine.attempt(scratch(), 'npx --no -- harness-env lint')).toEqual({
    status: 1,
    output: expect.stringContaining('npx canceled due to missing packages'),
  });
});
