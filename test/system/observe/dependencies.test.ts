import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { observe } from '../../../src/observe/observe.js';
import { SILENT } from '../../../src/support/progress.js';
import { dependenciesOf } from '../../../src/targets/dependencies.js';
import { openBuild } from '../../../src/targets/open.js';
import { SYSTEM_PATH, scratch } from '../../support/cli.js';
import { inFolder, isolate, packageOf } from '../../support/packages.js';
import { mockRegistry } from '../../support/registry.js';
import { tool } from '../../support/system.js';
import { standIn } from './stand-in.js';

const NAME = '@anthropic-ai/claude-code';
const leaf = (version) => packageOf('leaf', version, { 'index.js': `module.exports = '${version}'` });
const CORE = packageOf(
  'core',
  '1.0.0',
  { 'index.js': "module.exports = require('leaf')" },
  { dependencies: { leaf: '1' } },
);
/** It plants the release of `leaf` that it finds, and the one that `core` finds. */
const HARNESS = packageOf(
  NAME,
  '1.0.9',
  {
    'cli.js': `import core from 'core'; import leaf from 'leaf'; process.env.FOUND = leaf + ' ' + core;
      ${readFileSync(join(standIn(), 'cli.js'), 'utf8')}`,
  },
  { type: 'module', dependencies: { core: '1', leaf: '2' } },
);

async function foundBy(folder) {
  const build = await openBuild(folder, { progress: SILENT });
  const { drive } = build.harness;
  const harness = { ...build.harness, drive: { ...drive, modes: [drive.modes[0]] } };
  const { planted } = await observe({ ...build, harness, needsDependencies: true }, { progress: SILENT });
  return planted.FOUND.constants.tool;
}

test.each([
  ['alone', {}],
  ['with a companion', inFolder('node_modules/core', CORE)],
])('a release that came %s runs with dependencies from the cache', async (_, companion) => {
  const { url } = await mockRegistry([CORE, leaf('1.0.0'), leaf('2.0.0')]);
  isolate({ PATH: SYSTEM_PATH, npm_config_registry: url });
  expect(await foundBy(scratch({ ...HARNESS, ...companion }))).toEqual(['2.0.0 1.0.0']);
});

test("a copy in a project's node_modules runs offline", async () => {
  isolate({ PATH: SYSTEM_PATH, npm_config_offline: 'true' });
  const modules = { [NAME]: HARNESS, core: CORE, 'core/node_modules/leaf': leaf('1.0.0'), leaf: leaf('2.0.0') };
  const files = Object.entries(modules).map(([place, one]) => inFolder(`node_modules/${place}`, one));
  expect(await foundBy(join(scratch(Object.assign({}, ...files)), 'node_modules', NAME))).toEqual(['2.0.0 1.0.0']);
});

test('a copy that pnpm has linked runs offline', async () => {
  isolate({ PATH: SYSTEM_PATH, npm_config_offline: 'true' });
  const own = '@anthropic-ai+claude-code@1.0.9/node_modules';
  const project = scratch(
    inFolder('node_modules/.pnpm', {
      ...inFolder(`${own}/${NAME}`, HARNESS),
      ...inFolder('core@1.0.0/node_modules/core', CORE),
      ...inFolder('leaf@1.0.0/node_modules/leaf', leaf('1.0.0')),
      ...inFolder('leaf@2.0.0/node_modules/leaf', leaf('2.0.0')),
    }),
  );
  const links = {
    [NAME]: `../.pnpm/${own}/${NAME}`,
    [`.pnpm/${own}/core`]: '../../core@1.0.0/node_modules/core',
    [`.pnpm/${own}/leaf`]: '../../leaf@2.0.0/node_modules/leaf',
    '.pnpm/core@1.0.0/node_modules/leaf': '../../leaf@1.0.0/node_modules/leaf',
  };
  for (const [place, target] of Object.entries(links)) {
    mkdirSync(dirname(join(project, 'node_modules', place)), { recursive: true });
    symlinkSync(target, join(project, 'node_modules', place));
  }
  expect(await foundBy(join(project, 'node_modules', NAME))).toEqual(['2.0.0 1.0.0']);
});

test('a dependency from git has none of its scripts run, and one that is gone is refused', async () => {
  isolate({ PATH: SYSTEM_PATH, npm_config_registry: (await mockRegistry([])).url });
  const witness = join(scratch(), 'ran');
  const scripts = Object.fromEntries(['prepare', 'prepack', 'postinstall'].map((event) => [event, `touch ${witness}`]));
  const repository = scratch(packageOf('cloned', '1.0.0', { 'index.js': '' }, { scripts }));
  const git = (...args) => execFileSync(tool('git'), args, { cwd: repository, env: { PATH: SYSTEM_PATH } });
  git('init', '--quiet');
  git('add', '--all');
  git('-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '--quiet', '--message', 'All');
  const wanting = (path) =>
    scratch(packageOf('agent', '1.0.0', {}, { dependencies: { cloned: `git+file://${path}` } }));

  const { folder } = await dependenciesOf(wanting(repository), SILENT);
  expect([existsSync(join(folder, 'cloned/index.js')), existsSync(witness)]).toEqual([true, false]);
  await expect(dependenciesOf(wanting(`${repository}-gone`), SILENT)).rejects.toThrow(
    'a git repository that cannot be read',
  );
});
