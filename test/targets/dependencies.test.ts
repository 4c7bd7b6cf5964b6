import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { SILENT } from '../../src/support/progress.js';
import { dependenciesOf } from '../../src/targets/dependencies.js';
import { scratch } from '../support/cli.js';
import { inFolder, isolate, packageOf } from '../support/packages.js';
import { mockRegistry } from '../support/registry.js';
import { treeOf } from '../support/roots.js';

const library = (name, version, manifest = {}) => packageOf(name, version, { 'index.js': '' }, manifest);
const agent = (manifest, files = {}) => packageOf('agent', '1.0.0', files, manifest);

async function serve(packages, options = {}, env = {}) {
  const registry = await mockRegistry(packages, options);
  const { cache } = isolate({ npm_config_registry: registry.url, npm_config_fetch_retries: '0', ...env });
  return Object.assign(registry, { cache });
}

/** Each package of the tree, as `path@version`. */
async function treeFor(folder) {
  const files = Object.entries(treeOf((await dependenciesOf(folder, SILENT)).folder));
  return files
    .filter(([path]) => path.endsWith('/package.json'))
    .map(([path, text]) => `${dirname(path)}@${JSON.parse(text).version}`)
    .sort();
}

const refusalFor = (folder) =>
  dependenciesOf(folder, SILENT).then(String, ({ name, message }) => `${name}: ${message}`);

describe('a package without its dependencies', () => {
  it('gets them in the cache, with no script run and its own files untouched, and then needs no registry', async () => {
    const witness = join(scratch(), 'ran');
    const touch = `node -e "require('fs').writeFileSync(process.argv[1], '')" ${witness}`;
    const scripts = { preinstall: touch, install: touch, postinstall: touch, prepare: touch };
    const registry = await serve(
      [library('a', '1.0.0', { dependencies: { b: '1' }, scripts }), library('b', '1.0.0'), library('b', '2.0.0')],
      {},
      { npm_config_ignore_scripts: 'false', PATH: dirname(process.execPath) },
    );
    const folder = scratch(agent({ dependencies: { a: '1', b: '2' }, devDependencies: { absent: '1' }, scripts }));
    const before = treeOf(folder);
    const expected = ['a/node_modules/b@1.0.0', 'a@1.0.0', 'b@2.0.0'];
    expect(await Promise.all([treeFor(folder), treeFor(folder)])).toEqual([expected, expected]);
    expect([existsSync(witness), treeOf(folder)]).toEqual([false, before]);
    registry.close();
    expect(await treeFor(folder)).toEqual(expected);
  });

  it('gets them anew once a file in the cache has changed', async () => {
    await serve([library('a', '1.0.0')]);
    const folder = scratch(agent({ dependencies: { a: '1' } }));
    const file = join((await dependenciesOf(folder, SILENT)).folder, 'a/index.js');
    appendFileSync(file, 'changed');
    await dependenciesOf(folder, SILENT);
    expect(readFileSync(file, 'utf8')).toBe('');
  });

  it("gets this platform's optional ones, whatever npm is set to leave out", async () => {
    const env = {
      npm_config_omit: 'optional',
      npm_config_os: 'aix',
      npm_config_global: 'true',
      npm_config_dry_run: 'true',
    };
    await serve(
      [library('here', '1.0.0', { os: [process.platform] }), library('there', '1.0.0', { os: ['aix'] })],
      {},
      env,
    );
    const folder = scratch(agent({ optionalDependencies: { here: '1', there: '1', unpublished: '1' } }));
    expect(await treeFor(folder)).toEqual(['here@1.0.0']);
  });

  it.each([
    ['manifest', (request) => request.url === '/native'],
    ['tarball', (_, tarball) => tarball !== undefined],
  ])("keeps no tree for which an optional one's %s failed today", async (_, isHit) => {
    const registry = await serve([library('native', '1.0.0')]);
    const folder = scratch(agent({ optionalDependencies: { native: '1' } }));
    registry.fault = (request, response, tarball) => isHit(request, tarball) && response.writeHead(503).end('{}');
    expect(await refusalFor(folder)).toMatch(
      /^Refusal: agent@1\.0\.0 needs its dependencies .*\(E503\); try again later$/,
    );
    registry.fault = undefined;
    expect(await treeFor(folder)).toEqual(['native@1.0.0']);
  });

  it('gets those of its own day, and a later one only where none is that old', async () => {
    const times = {
      'agent@1.0.0': '2026-03-01T12:00:00Z',
      'a@1.0.0': '2026-03-01T12:05:00Z',
      'a@1.1.0': '2026-04-01T12:00:00Z',
    };
    await serve([agent({}), library('a', '1.0.0'), library('a', '1.1.0')], { times });
    expect(await treeFor(scratch(agent({ dependencies: { a: '1' } })))).toEqual(['a@1.0.0']);
    expect(await treeFor(scratch(agent({ dependencies: { a: '^1.1' } })))).toEqual(['a@1.1.0']);
  });

  it("gets those that suit the package's Node, not the tool's", async () => {
    await serve([library('a', '1.0.0'), library('a', '1.1.0', { engines: { node: '>=99' } })]);
    expect(await treeFor(scratch(agent({ dependencies: { a: '1' }, engines: { node: '>=99' } })))).toEqual(['a@1.1.0']);
  });

  it('gets those of its shrinkwrap', async () => {
    await serve([library('a', '1.0.0'), library('a', '1.1.0')]);
    const packages = { '': { dependencies: { a: '1' } }, 'node_modules/a': { version: '1.0.0' } };
    const shrinkwrap = { 'npm-shrinkwrap.json': JSON.stringify({ lockfileVersion: 3, packages }) };
    expect(await treeFor(scratch(agent({ dependencies: { a: '1' } }, shrinkwrap)))).toEqual(['a@1.0.0']);
  });

  it('gets one from an address, and two whose peers conflict', async () => {
    const { url } = await serve([
      library('remote', '1.0.0', { peerDependencies: { b: '1' } }),
      ...['1.0.0', '2.0.0'].map((version) => library('b', version)),
    ]);
    const folder = scratch(agent({ dependencies: { remote: `${url}tarballs/0`, b: '2' } }));
    expect(await treeFor(folder)).toEqual(['b@2.0.0', 'remote@1.0.0']);
  });

  it('runs with the very releases that came with it, and keeps those that it bundles', async () => {
    const core = (version) => library('core', version, { dependencies: { inner: '1' } });
    const inner = (version) => library('inner', version, { dependencies: { a: '1' } });
    await serve([core('1.0.0'), core('1.1.0'), inner('1.0.0'), inner('1.1.0'), library('a', '1.0.0')]);
    const folder = scratch({
      ...agent({ dependencies: { core: '1', own: '1' }, bundleDependencies: ['own'] }),
      ...inFolder('node_modules/core', core('1.0.0')),
      ...inFolder('node_modules/inner', inner('1.0.0')),
      ...inFolder('node_modules/own', library('own', '1.0.0')),
    });
    expect(await treeFor(folder)).toEqual(['a@1.0.0', 'core@1.0.0', 'inner@1.0.0']);
    expect((await dependenciesOf(folder, SILENT)).replaced).toEqual(['core', 'inner']);
  });

  it.each([
    [{ absent: '1' }, /for absent, the registry does not have it \(E404\)/],
    [{ a: '9' }, /for a, the registry has no such release .*"npm view a versions"/],
    [{ a: 'file:../a' }, /a source other than the registry/],
  ])('is refused in one line for %j', async (dependencies, message) => {
    await serve([library('a', '1.0.0')]);
    const refusal = await refusalFor(scratch(agent({ dependencies })));
    expect(refusal).toMatch(message);
    expect(refusal).toMatch(/^Refusal: (?!.*127\.0\.0\.1).*$/);
  });

  it('is refused offline, with no request', async () => {
    const registry = await serve([library('a', '1.0.0')]);
    vi.stubEnv('npm_config_offline', 'true');
    expect(await refusalFor(scratch(agent({ dependencies: { a: '1' } })))).toContain('fetch it once while online');
    expect(registry.requests).toEqual([]);
  });
});

describe('an installed package', () => {
  const wanting = agent({ dependencies: { a: '1' }, optionalDependencies: { omitted: '1' } });
  const a = library('a', '1.0.0', { peerDependencies: { omitted: '1' } });

  it('needs nothing if it has them in its own folder', async () => {
    isolate({ npm_config_offline: 'true' });
    const top = scratch(inFolder('node_modules/agent', { ...wanting, ...inFolder('node_modules/a', a) }));
    expect(await dependenciesOf(join(top, 'node_modules/agent'), SILENT)).toBeUndefined();
  });

  it('runs with those that lie beside it', async () => {
    isolate({ npm_config_offline: 'true' });
    const folder = join(
      scratch(inFolder('node_modules', { ...inFolder('agent', wanting), ...inFolder('a', a) })),
      'node_modules',
    );
    expect(await dependenciesOf(join(folder, 'agent'), SILENT)).toEqual({ folder, place: 'agent', replaced: [] });
  });

  it('gets a tree where one is missing, with the releases of those that it has', async () => {
    const needy = (version) => library('a', version, { dependencies: { b: '1' } });
    await serve([needy('1.0.0'), needy('1.1.0'), library('b', '1.0.0')]);
    const top = scratch(inFolder('node_modules', { ...inFolder('agent', wanting), ...inFolder('a', needy('1.0.0')) }));
    expect(await treeFor(join(top, 'node_modules/agent'))).toEqual(['a@1.0.0', 'b@1.0.0']);
  });
});
