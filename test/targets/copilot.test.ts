import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readBuild } from '../../src/scan/extract.js';
import { SILENT } from '../../src/support/progress.js';
import { openBuild } from '../../src/targets/open.js';
import { parsePlatform, splitPlatform } from '../../src/unpack/platform.js';
import { packed } from '../support/archives.js';
import { scratch } from '../support/cli.js';
import { executable } from '../support/executables.js';
import { rustProgram } from '../support/native/program.js';
import { inFolder, isolate, open, packageOf, refusalOf } from '../support/packages.js';
import { mockRegistry } from '../support/registry.js';
import { seaExecutable } from '../support/sea.js';

const NAME = '@github/copilot';
const UNPACK = 'sea.getRawAsset("copilot.tgz");';
const LOADER = 'if (process.env.COPILOT_RUN_APP) import(join(folder,"app.js"));';
const APP = 'program.name("copilot").version(process.env.COPILOT_CLI_VERSION||"1.0.5");';
const RUNTIME = rustProgram('linux-x64', {
  literals: ['COPILOT_NATIVE'],
  functions: { main: (a) => a.pass('COPILOT_NATIVE', 'var_os') },
});

function binary(platform = 'linux-x64', stamp = 'print("Copilot binary version: 1.0.70");') {
  return seaExecutable(platform, { main: UNPACK + stamp, assets: { 'copilot.tgz': packed({ 'app.js': APP }) } });
}

async function readsOf(path: string) {
  const { proven } = await readBuild(await openBuild(path, { progress: SILENT }), SILENT);
  return proven.read.filter((name) => name.startsWith('COPILOT_')).sort();
}

it.each(['linux-arm64-musl', 'darwin-arm64', 'win32-x64'])('tells a bare executable for %s', async (platform) => {
  expect((await open(join(scratch({ a: binary(platform) }), 'a'))).id).toBe(`copilot 1.0.70 ${platform}`);
});

it('tells an early executable by the folder into which it unpacks', async () => {
  const bytes = binary('linux-x64', 'var a=p.join(b,"universal"),c=p.join(d,"0.0.371");');
  expect((await open(join(scratch({ a: bytes }), 'a'))).id).toBe('copilot 0.0.371 linux-x64');
});

it.each([
  ['a Node program that starts it', seaExecutable('linux-x64', { main: `${APP} "Copilot binary version: 1.0.70"` })],
  ["AWS's program of that name", executable('linux-x64', [{ name: '.rodata', bytes: Buffer.from('COPILOT_SERVICE') }])],
])('does not take %s for it', async (_, bytes) => {
  expect(await refusalOf(join(scratch({ copilot: bytes }), 'copilot'))).toMatch(/not a known harness/);
});

it.each(['copilot', 'copilot.exe'])('takes the executable %s, and not the scripts beside it', async (file) => {
  const files = { [file]: binary(), 'index.js': LOADER, 'app.js': APP };
  expect((await open(scratch(packageOf(`${NAME}-linux-x64`, '1.0.70', files)))).id).toBe('copilot 1.0.70 linux-x64');
});

it('knows the spelling of its packages for musl', () => {
  expect(splitPlatform(`${NAME}-linuxmusl-arm64`)).toEqual({ stem: NAME, platform: 'linux-arm64-musl' });
  expect(parsePlatform('linuxmusl-x64')).toBe('linux-x64-musl');
});

it('fetches the main package of an old release, and the platform package of a later one', async () => {
  const listing = (version) => ({ optionalDependencies: { [`${NAME}-linuxmusl-x64`]: version } });
  const { url } = await mockRegistry([
    packageOf(NAME, '1.0.5', { 'index.js': APP }, listing('1.0.5')),
    packageOf(NAME, '1.0.70', {}, listing('1.0.70')),
    packageOf(`${NAME}-linuxmusl-x64`, '1.0.70', { copilot: binary('linux-x64-musl') }),
  ]);
  isolate({ npm_config_registry: url, npm_config_fetch_retries: '0' });
  expect((await open('copilot@1.0.5', 'win32-x64')).id).toBe('copilot 1.0.5 any');
  expect((await open('copilot@1.0.70', 'linux-x64-musl')).id).toBe('copilot 1.0.70 linux-x64-musl');
});

it('reads the scripts and add-ons of a main package, and of the same files without it', async () => {
  const files = { 'index.js': LOADER, 'app.js': APP, 'prebuilds/linux-x64/runtime.node': RUNTIME };
  const names = ['COPILOT_CLI_VERSION', 'COPILOT_NATIVE', 'COPILOT_RUN_APP'];
  expect(await readsOf(scratch(packageOf(NAME, '1.0.5', files)))).toEqual(names);
  expect(await readsOf(join(scratch(files), 'app.js'))).toEqual(names);
});

it.each([
  ['app.js', { 'index.js': LOADER }],
  ['runtime.node', { 'index.js': `${APP} load("runtime",[folder]);` }],
])('refuses a package that lacks %s, which it loads', async (part, files) => {
  await expect(readsOf(scratch(packageOf(NAME, '1.0.5', files)))).rejects.toThrow(`lacks ${part}`);
});

it("passes over a project's own index.js", async () => {
  const installed = inFolder(`node_modules/${NAME}`, packageOf(NAME, '1.0.5', { 'index.js': APP }));
  expect((await open(scratch({ 'index.js': 'start()', ...installed }))).id).toBe('copilot 1.0.5 any');
  expect(await refusalOf(scratch({ 'index.js': 'start()' }))).toMatch(/not a harness's package or bundle/);
});

it.each([
  ['.local/bin/copilot', { '.local/bin/copilot': binary() }],
  ['Homebrew', { '.linuxbrew/Caskroom/copilot-cli/1.0.70/copilot': binary() }],
  [
    'npm',
    inFolder(`.npm-global/lib/node_modules/${NAME}`, {
      'package.json': JSON.stringify({
        name: NAME,
        version: '1.0.70',
        optionalDependencies: { [`${NAME}-linux-x64`]: '1.0.70' },
      }),
      ...inFolder(`node_modules/${NAME}-linux-x64`, packageOf(`${NAME}-linux-x64`, '1.0.70', { copilot: binary() })),
    }),
  ],
])('finds an install by %s', async (_, files) => {
  isolate({ HOME: scratch(files) });
  expect((await open('copilot')).id).toBe('copilot 1.0.70 linux-x64');
});
