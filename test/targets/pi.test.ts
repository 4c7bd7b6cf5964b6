// Pi is the harness with a former package, several companions and a minified bundle in two folders.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { bunExecutable } from '../support/bun.js';
import { scratch } from '../support/cli.js';
import { executable } from '../support/executables.js';
import { inFolder, isolate, open, packageOf, refusalOf } from '../support/packages.js';
import { mockRegistry } from '../support/registry.js';

const NAME = '@earendil-works/pi-coding-agent';
const FORMER = '@mariozechner/pi-coding-agent';
const START = 'process.env.PI_CODING_AGENT="true";process.env.AI_AGENT="pi";';
const LIBRARY = 'var PI_AI_VERSION="1.5.0";process.env.PI_CODING_AGENT_DIR;';
const BUNDLE = {
  'cli.js': 'createRequire(import.meta.url)("./cli-runtime.js");',
  'cli-runtime.js': `import"./chunks/a.js";import{main}from"./chunks/b.js";${START}`,
  // Another harness's bundle has an entry of this name, and no folder of chunks.
  'index.js': 'import"./chunks/a.js";',
  'chunks/a.js': 'a',
  'chunks/b.js': LIBRARY,
};

const bundled = (version) => packageOf(NAME, version, { 'dist/cli.js': 'again', ...inFolder('dist/bundle', BUNDLE) });
const needing = (ranges) => ({
  dependencies: Object.fromEntries(Object.entries(ranges).map(([name, range]) => [`@mariozechner/${name}`, range])),
});
const unbundled = (version, ranges) => packageOf(FORMER, version, { 'dist/cli.js': 'cli' }, needing(ranges));
const sibling = (name, version, ranges = {}) =>
  packageOf(`@mariozechner/${name}`, version, { 'dist/index.js': `${name} ${version}` }, needing(ranges));
const textsOf = ({ files }) => files.map((file) => readFileSync(file, 'utf8'));

async function serve(packages, latest?) {
  const { url } = await mockRegistry(packages, { tags: { latest } });
  isolate({ npm_config_registry: url, npm_config_fetch_retries: '0' });
}

describe('a release', () => {
  it('is found under the name that its package had', async () => {
    await serve([bundled('1.5.0'), unbundled('0.70.6', { 'pi-ai': '^0.70.6' }), sibling('pi-ai', '0.70.6')], '1.5.0');
    for (const target of ['pi@latest', 'pi@*']) expect((await open(target)).version).toBe('1.5.0');
    for (const target of ['pi@0.70.6', 'pi@^0.70', `${FORMER}@latest`, `${FORMER}@>=0.1 || 1`])
      expect((await open(target)).version).toBe('0.70.6');
    expect(await refusalOf('pi@0.71.0')).toMatch(/no such release/);
  });

  it('is not the latest of the former package where the present one is missing', async () => {
    await serve([unbundled('0.70.6', { 'pi-ai': '^0.70.6' }), sibling('pi-ai', '0.70.6')], '0.70.6');
    expect(await refusalOf('pi@latest')).toContain(NAME);
  });

  it("has its companions and theirs, at its own version where the registry has that, and no other's code", async () => {
    await serve([
      unbundled('0.7.6', { 'pi-agent': '^0.7.5', 'pi-ai': '^0.7.5', clipboard: '^1' }),
      sibling('pi-agent', '0.7.7', { 'pi-ai': '^0.7.5', 'pi-tui': '^0.7.7' }),
      ...['0.7.5', '0.7.6', '0.7.9'].map((version) => sibling('pi-ai', version)),
      sibling('pi-tui', '0.7.7'),
    ]);
    expect(textsOf(await open('pi@0.7.6'))).toEqual(['cli', 'pi-agent 0.7.7', 'pi-ai 0.7.6', 'pi-tui 0.7.7']);
  });
});

describe('a path', () => {
  it("is refused where a companion's companion is missing", async () => {
    const folder = scratch({
      ...unbundled('0.7.6', { 'pi-agent': '^0.7.5' }),
      ...inFolder('node_modules/@mariozechner/pi-agent', sibling('pi-agent', '0.7.6', { 'pi-tui': '^0.7.6' })),
    });
    expect(await refusalOf(folder)).toMatch(/lacks @mariozechner\/pi-tui.*pi@0\.7\.6/);
  });

  it('is the whole bundle, with or without its package', async () => {
    for (const path of [scratch(bundled('1.5.0')), scratch(BUNDLE), join(scratch(BUNDLE), 'cli-runtime.js')]) {
      const build = await open(path);
      expect([build.id, textsOf(build).sort()]).toEqual(['pi 1.5.0 any', Object.values(BUNDLE).sort()]);
    }
  });

  it.each([
    ['cli-runtime.js', /lacks cli-runtime\.js/],
    ['chunks/a.js', /lacks a\.js/],
    ['chunks/b.js', /lacks b\.js/],
  ])('is refused without %s', async (part, cause) => {
    const { [`dist/bundle/${part}`]: _, ...rest } = bundled('1.5.0');
    expect(await refusalOf(scratch(rest))).toMatch(cause);
  });

  it('is the executable of a release archive, told by the manifest beside it or by itself', async () => {
    const pi = bunExecutable({ platform: 'darwin-arm64', modules: [{ source: START + LIBRARY }] });
    expect((await open(scratch(packageOf(NAME, '1.4.0', { pi })))).id).toBe('pi 1.4.0 darwin-arm64');
    expect((await open(scratch({ pi }))).id).toBe('pi 1.5.0 darwin-arm64');
  });

  it.each([
    ['embeds its library', LIBRARY],
    ['is a fork under another name', START.replace('"pi"', '"tau"') + LIBRARY],
  ])('is not Pi where it %s', async (_, source) => {
    expect(await refusalOf(join(scratch({ 'main.js': source }), 'main.js'))).toMatch(/not a known harness/);
  });
});

describe('an install', () => {
  it.each([
    '.pi/agent/install/releases/1.5.0',
    '.linuxbrew/Cellar/pi-coding-agent/1.5.0/libexec/lib',
    '.npm-global/lib',
  ])('is found in ~/%s, past another program called pi', async (folder) => {
    const HOME = scratch(inFolder(`${folder}/node_modules/${NAME}`, bundled('1.5.0')));
    isolate({ HOME, PATH: scratch({ pi: executable('linux-x64') }) });
    expect((await open('pi')).id).toBe('pi 1.5.0 any');
  });

  it('is found under the former name, with its companions beside it', async () => {
    const modules = {
      ...inFolder(FORMER, unbundled('0.70.6', { 'pi-ai': '^0.70.6' })),
      ...inFolder('@mariozechner/pi-ai', sibling('pi-ai', '0.70.6')),
    };
    isolate({ HOME: scratch(inFolder('.bun/install/global/node_modules', modules)) });
    expect(textsOf(await open('pi')).sort()).toEqual(['cli', 'pi-ai 0.70.6']);
  });
});
