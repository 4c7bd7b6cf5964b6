import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sanitizeEnv } from '../../generated/typescript/index.mjs';
import { conduct } from '../../src/observe/conduct.js';
import { NODE } from '../../src/observe/sandbox.js';
import { SILENT } from '../../src/support/progress.js';
import { openBuild } from '../../src/targets/open.js';
import { scratch } from '../support/cli.js';
import { prepare } from './observe/sandboxed.js';

const NEWEST = 'qwen@0.24.4';
const open = (target: string) => openBuild(target, { progress: SILENT });

test.each([NEWEST, 'qwen@0.10.1'])('the scripts of %s are that release without their package', async (target) => {
  const packaged = await open(target);
  const folder = scratch({});
  cpSync(String(packaged.folder), folder, {
    recursive: true,
    filter: (path) => !/(vendor|web-shell|bundled)$/.test(path),
  });
  rmSync(join(folder, 'package.json'));
  const { harness, version, files } = await open(join(folder, 'cli.js'));
  expect([`${harness.id}@${version}`, files.length]).toEqual([target, packaged.files.length]);
});

/** Starts the daemon, asks it something with no token, and prints the status. */
const clientOf = (entry: string): string => `
  require('node:child_process').spawn(process.execPath, ['${entry}', 'serve', '--hostname', '127.0.0.1', '--port', '4170']);
  const ask = () => fetch('http://127.0.0.1:4170/capabilities').then(
    ({ status }) => { console.log('status ' + status); process.exit() },
    () => setTimeout(ask, 100),
  );
  ask();`;

test.each([
  ['qwen', 401],
  ['unknown', 401],
  ['claude', 200],
])('qwen serve, in the environment for %s, answers a client that has no token with %i', async (agent, status) => {
  const { plan, mounts, scene } = await prepare(NEWEST, 'print');
  const { output } = await conduct({
    plan: { ...plan, command: [NODE, '-e', clientOf(scene.entry)], env: sanitizeEnv(plan.env, { agent }) },
    mounts,
    serve: () => undefined,
    signal: AbortSignal.timeout(120_000),
  });
  expect(output).toContain(`status ${status}`);
});
