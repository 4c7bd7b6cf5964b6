import { chmodSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openToRun } from '../../../src/cli/targets.js';
import { findNode, isTooOld, nodeInWords } from '../../../src/observe/node.js';
import { observe } from '../../../src/observe/observe.js';
import { SILENT } from '../../../src/support/progress.js';
import { openBuild } from '../../../src/targets/open.js';
import { newerNode } from '../../real/node-for.js';
import { cli, SYSTEM_PATH, scratch } from '../../support/cli.js';
import { geminiBundle, inFolder, isolate, packageOf } from '../../support/packages.js';
import { mockRegistry } from '../../support/registry.js';
import { FILE, observed, rootWith, traced, yaml } from '../../support/roots.js';
import { standIn } from './stand-in.js';

const NEWER = findNode(newerNode());

function program(text) {
  const path = join(scratch({ node: `#!/bin/sh\n${text}\n` }), 'node');
  chmodSync(path, 0o755);
  return path;
}

/** The stand-in, with a need for a Node, and with code that runs before its own. */
function needing(range, prelude = '') {
  const folder = standIn({}, '1.0.9');
  const edit = (file, change) => writeFileSync(join(folder, file), change(readFileSync(join(folder, file), 'utf8')));
  edit('package.json', (text) => JSON.stringify({ ...JSON.parse(text), engines: { node: range } }));
  edit('cli.js', (text) => `${prelude}\n${text}`);
  return folder;
}

test.each([
  ['v20.19.0', '>=22.19.0', true, 'Node 22.19 or later'],
  ['v22.19.0', '>=22.19.0', false, 'Node 22.19 or later'],
  ['v22.0.0-nightly1', '>= 22', false, 'Node 22 or later'],
  ['v22.3.0', '^20.17 || >=22.9', true, 'Node "^20.17 || >=22.9"'],
  ['v26.0.0', '>=18 <25', false, 'Node ">=18 <25"'],
])('whether %s is too old for %s', (version, range, expected, words) => {
  expect([isTooOld({ version }, range), nodeInWords(range)]).toEqual([expected, words]);
});

describe('--node', () => {
  test("follows a link, a command and a manager's shim, which gets no secret", () => {
    const link = join(scratch(), 'newer-node');
    symlinkSync(newerNode(), link);
    const shim = program('[ -z "$ASDF_GITHUB_TOKEN$NODE_OPTIONS" ] && echo Using it && exec "$ASDF_DATA_DIR" "$@"');
    isolate({ PATH: join(link, '..'), ASDF_DATA_DIR: link, ASDF_GITHUB_TOKEN: 'x', NODE_OPTIONS: '--require absent' });
    expect(NEWER.path).toBe(realpathSync(newerNode()));
    for (const given of [link, 'newer-node', shim]) expect(findNode(given)).toEqual({ ...NEWER, given });
  });

  test('runs the harness, and what it starts through PATH', () => {
    const prelude = `process.env.MAJORS = [process.version, execSync('node --version')].map((one) => String(one).split('.')[0]).join();
      process.env.AGENT = 'node/' + process.version;`;
    const cwd = scratch();
    symlinkSync(newerNode(), join(cwd, 'link'));
    const { stdout, stderr } = cli(['observe', needing(`>=${NEWER.version}`, prelude), '--node', './link', '--json'], {
      cwd,
    });
    const [major] = NEWER.version.split('.');
    expect(JSON.parse(stdout).planted, stderr).toMatchObject({
      MAJORS: { constants: { tool: [`${major},${major}`] } },
      AGENT: { varies: true },
    });
  });

  const ancient = program(`echo 'harness-env-node {"path":"'"$0"'","version":"v16.0.0","libraries":[]}'`);
  test.each([
    ['observe', '/absent/node', 'does not exist'],
    ['trace', 'absent-node', 'is not on PATH'],
    ['update', '/usr/bin', 'is not a file'],
    ['observe', '/bin/true', 'does not answer as Node does'],
    ['observe', program('exit 127'), 'it ended with 127'],
    ['observe', join(scratch({ text: '' }), 'text'), 'cannot be started (EACCES)'],
    ['update', ancient, 'harness-env needs Node 20.19 or later'],
  ])('%s refuses a bad one in a line, before it asks the registry: %#', (command, node, cause) => {
    const options = { cwd: rootWith({ [FILE]: yaml({}) }), env: { npm_config_offline: 'true' } };
    const { status, stdout, stderr } = cli([command, 'gemini@latest', '--node', node], options);
    expect([status, stdout, stderr.trimEnd().split('\n')]).toEqual([2, '', [expect.stringContaining(cause)]]);
  });
});

describe('a release that needs a newer Node', () => {
  const CURE = /needs Node 99 or later to run, and this is Node [\d.]+; pass --node/;

  test('is refused before its download, and is not passed over for an older one', async () => {
    const release = (version, node) =>
      packageOf('@google/gemini-cli', version, inFolder('bundle', geminiBundle(version)), { engines: { node } });
    const registry = await mockRegistry([release('0.50.0', '>=18'), release('0.50.1', '>=99')]);
    isolate({ npm_config_registry: registry.url });
    await expect(openToRun('gemini@^0.50', {}, undefined)).rejects.toThrow(CURE);
    expect(registry.requests.filter(({ url }) => url.includes('tarballs'))).toEqual([]);
    expect((await openBuild('gemini@^0.50', { progress: SILENT })).version).toBe('0.50.1');
  });

  const target = needing('>=99', 'process.env.CLAUDE_OTTER_ID;');

  test('is reported as not observed, and the advice repeats --node', () => {
    const cwd = rootWith({ [FILE]: yaml({}) });
    expect(cli(['update', target, '--require-observe'], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(CURE),
    });
    const { builds, next } = JSON.parse(cli(['update', target, '--node', NEWER.path, '--json'], { cwd }).stdout);
    expect(builds).toMatchObject([
      { observed: false, unobserved: expect.stringContaining(`--node ${NEWER.path} is Node`) },
    ]);
    expect(next.at(-1)).toBe(`harness-env update ${target} --node ${NEWER.path}`);
  });

  test('needs none once the ledger has its runs', () => {
    const scan = JSON.parse(cli(['scan', target, '--json']).stdout);
    const { observation } = observed('1.0.9', {}, { platform: 'any' });
    const { trace } = traced('1.0.9', {}, { platform: 'any' });
    const { sha256 } = scan;
    const results = [{ scan, observation: { ...observation, sha256 }, trace: { ...trace, sha256 } }];
    const cwd = rootWith({ [FILE]: yaml({ settings: Object.keys(scan.variables) }) }, results);
    const { stdout, stderr } = cli(['update', target, '--require-observe', '--json'], { cwd });
    expect(JSON.parse(stdout).builds, stderr).toMatchObject([{ observed: true }]);
    expect(stdout).not.toMatch(/"un(observed|traced)"/);
  });
});

test('a bare script that fails as on too old a Node is told of --node', () => {
  const source = 'import "node:absent"; log("tengu_init", process.env.CLAUDE_CODE_A, "1.0.9 (Claude Code)");';
  const { stderr } = cli(['observe', join(scratch({ 'cli.mjs': source }), 'cli.mjs')]);
  expect(stderr).toMatch(/it may need a newer Node than [\d.]+: pass --node/);
});

test('a mode whose package asks for a newer Node is tried, and blames the Node only if it fails', async () => {
  const registry = await mockRegistry([packageOf('launcher', '1.0.0', {}, { engines: { node: '>=99' } })]);
  isolate({ PATH: SYSTEM_PATH, npm_config_registry: registry.url });
  const build = await openBuild(standIn(), { progress: SILENT });
  const [print] = build.harness.drive.modes;
  const launcher = {
    ...print,
    name: 'launcher',
    required: false,
    npmPackage: () => ({ name: 'launcher', version: '1.0.0' }),
  };
  const failing = {
    ...launcher,
    name: 'failing',
    launch: (scene) => ({ ...print.launch(scene), starter: ['/bin/false'] }),
  };
  const harness = { ...build.harness, drive: { ...build.harness.drive, modes: [print, launcher, failing] } };
  const { missedModes } = await observe({ ...build, harness }, { progress: SILENT });
  expect(missedModes).toEqual({ failing: 'it needs Node 99 or later, which --node can name' });
});
