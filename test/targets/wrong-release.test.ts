import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { isVersion } from '../../src/support/versions.js';
import { claudePlatformPackage, claudeWrapper, isolate, packageOf, refusalOf } from '../support/packages.js';
import { mockRegistry } from '../support/registry.js';

const NAME = '@anthropic-ai/claude-code';
const script = (version) => packageOf(NAME, version, { 'cli.js': 'process.env.CLAUDE_CODE_A' });

/** `lie` edits the list of a package's versions on its way. */
async function serveWith(packages, name, lie) {
  const registry = await mockRegistry(packages);
  const packument = await (await fetch(`${registry.url}${encodeURIComponent(name)}`)).json();
  lie(packument.versions);
  registry.fault = (request, response) =>
    decodeURIComponent(request.url) === `/${name}` && response.end(JSON.stringify(packument));
  return isolate({ npm_config_registry: registry.url, npm_config_fetch_retries: '0' });
}

const otherManifest = (versions) => Object.assign(versions, { '2.0.0': versions['1.0.0'] });
const otherTarball = (versions) => Object.assign(versions['2.0.0'], { dist: versions['1.0.0'].dist });
const SCRIPTS = [script('1.0.0'), script('2.0.0')];
const BINARIES = [claudeWrapper('2.0.0'), claudePlatformPackage('1.0.0'), claudePlatformPackage('2.0.0')];

it.each([
  ['manifest', 'claude@2.0.0', SCRIPTS, NAME, otherManifest, 'another package or version'],
  ['manifest for a range', 'claude@^2', SCRIPTS, NAME, otherManifest, 'another package or version'],
  ['tarball', 'claude@2.0.0', SCRIPTS, NAME, otherTarball, 'served claude@1.0.0 (any) for claude@2.0.0'],
  ["platform's manifest", 'claude@2.0.0', BINARIES, `${NAME}-linux-x64`, otherManifest, 'another package or version'],
  ["platform's tarball", 'claude@2.0.0', BINARIES, `${NAME}-linux-x64`, otherTarball, 'served claude@1.0.0'],
])("a registry that serves another release's %s is not believed", async (_, target, packages, name, lie, cause) => {
  const { cache } = await serveWith(packages, name, lie);
  expect(await refusalOf(target, 'linux-x64')).toContain(cause);
  expect(existsSync(join(cache, 'releases'))).toBe(false);
});

it('takes for a version only what semver does', () => {
  const texts = [
    '1.0.0',
    '1.0.0-alpha.1',
    '1.0.0-0a',
    '1.0.0-01',
    '1.0.0-a.01',
    '01.0.0',
    'v1.0.0',
    ' 1.0.0',
    '1.0.0+a',
    '1.0',
    '../1.0.0',
  ];
  expect(texts.filter(isVersion)).toEqual(['1.0.0', '1.0.0-alpha.1', '1.0.0-0a']);
});
