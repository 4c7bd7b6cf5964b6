import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readBuild } from '../../src/scan/extract.js';
import { SILENT } from '../../src/support/progress.js';
import { openBuild } from '../../src/targets/open.js';
import { fileOf } from '../support/builds.js';
import { scratch } from '../support/cli.js';
import { inFolder, isolate, open, packageOf, refusalOf } from '../support/packages.js';
import { seaExecutable } from '../support/sea.js';

const NAME = '@moonshot-ai/kimi-code';
const bundle = (version, product = 'kimi-code-cli') =>
  `CLI_USER_AGENT_PRODUCT = "${product}";\nKIMI_BUILD_INFO = {\n\tversion: ${version},\n};\nuse(process.env.KIMI_OWN);`;
const STAMP = 'optionalBuildString("2.1.0")';
const executable = (platform, assets?) => seaExecutable(platform, { main: bundle(STAMP), assets });
const PACKAGE = packageOf(NAME, '2.0.2', { 'dist/main.mjs': bundle('void 0') });

it.each([
  ['.kimi-code/bin/kimi', 'darwin-arm64'],
  ['.kimi-code/bin/kimi.exe', 'win32-x64'],
])("finds the install script's executable at ~/%s", async (path, platform) => {
  isolate({ HOME: scratch({ [path]: executable(platform) }) });
  expect((await open('kimi')).id).toBe(`kimi 2.1.0 ${platform}`);
});

it.each(['lib', 'Cellar/kimi-code/2.0.2/libexec/lib'])("finds the package in a prefix's %s", async (folder) => {
  const prefix = scratch(inFolder(`${folder}/node_modules/${NAME}`, PACKAGE));
  isolate({ HOME: scratch({}), PATH: join(prefix, 'bin') });
  expect((await open('kimi')).id).toBe('kimi 2.0.2 any');
});

it('passes over the Python program of the same name', async () => {
  const bin = scratch({ kimi: '#!/usr/bin/python3\nfrom kimi_cli.__main__ import main\nmain()\n' });
  isolate({ HOME: scratch({ '.kimi-code/bin/kimi': executable('linux-x64') }), PATH: bin });
  expect((await open('kimi')).id).toBe('kimi 2.1.0 linux-x64');
});

it("refuses npm's bundle without its package, and a fork", async () => {
  expect(await refusalOf(fileOf(bundle('void 0'), 'main.mjs'))).toMatch(/resembles Kimi Code but states no version/);
  expect(await refusalOf(fileOf(bundle(STAMP, 'other-cli'), 'main.mjs'))).toMatch(/not a known harness/);
});

it("leaves the executable's web app out of the scan and out of the gaps", async () => {
  const assets = {
    'web/linux-x64/dist-web/index.js': 'use(process.env.KIMI_BROWSER);',
    'web/linux-x64/dist-web/font.woff2': 'font',
    'native/linux-x64/runtime/worker': 'unread',
  };
  const build = await openBuild(fileOf(executable('linux-x64', assets)), { progress: SILENT });
  const { proven, gaps } = await readBuild(build, SILENT);
  expect(proven.read).toEqual(['KIMI_OWN']);
  expect(gaps.flatMap(({ items }) => items)).toEqual(['native/linux-x64/runtime/worker']);
});
