import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'rolldown';
import { beforeAll, expect, test } from 'vitest';
import { PROJECT, SYSTEM_PATH, scratch } from '../support/cli.js';
import { run } from './install.js';

const user = scratch({ 'package.json': '{}' });
const env = { PATH: SYSTEM_PATH, HOME: scratch(), npm_config_offline: 'true' };
const inUser = (argv) => run(argv, { cwd: user, env });
const tool = (name) => join(PROJECT, 'node_modules/.bin', name);
let tarball = '';

beforeAll(() => {
  const cwd = scratch();
  cpSync(join(PROJECT, 'generated/typescript'), cwd, { recursive: true });
  run(['npm', 'run', 'build'], { cwd, env });
  tarball = join(cwd, run(['npm', 'pack', '--silent'], { cwd, env }).trim());
  inUser(['npm', 'install', '--no-audit', tarball]);
});

test('it brings no dependency', () => {
  const { packages } = JSON.parse(readFileSync(join(user, 'package-lock.json'), 'utf8'));
  expect(Object.keys(packages)).toEqual(['', 'node_modules/harness-env-rules']);
});

test('publint and attw find nothing', () => {
  expect(inUser([tool('publint'), 'run', '--strict', tarball])).toContain('All good');
  expect(inUser([tool('attw'), '--no-definitely-typed', tarball])).toContain('No problems found');
});

test.each([
  ['module', 'await import'],
  ['commonjs', 'require'],
])('it works as %s', (type, load) => {
  const script = `
    const { sanitizeEnv } = ${load}('harness-env-rules');
    const { MUST_DROP } = ${load}('harness-env-rules/fixtures');
    console.log(JSON.stringify([sanitizeEnv({ CLAUDECODE: '1', TZ: 'UTC' }), MUST_DROP.codex.includes('CLAUDECODE')]));`;
  expect(JSON.parse(inUser(['node', '--input-type', type, '-e', script]))).toEqual([{ TZ: 'UTC' }, true]);
});

test('the fixtures load only on request', () => {
  const script = "require('harness-env-rules').classify('CLAUDECODE'); Object.keys(require.cache).join()";
  expect(inUser(['node', '-p', script]).trim()).toBe(
    ['index.cjs', 'table.cjs'].map((file) => join(user, 'node_modules/harness-env-rules', file)).join(),
  );
});

test.each(['.mjs', '.cjs'])('a bundler follows it from %s, table and all', async (ending) => {
  const load =
    ending === '.mjs'
      ? "import { sanitizeEnv } from 'harness-env-rules'"
      : "const { sanitizeEnv } = require('harness-env-rules')";
  const [input, file] = [join(user, `app${ending}`), join(scratch(), 'app.mjs')];
  writeFileSync(input, `${load}; console.log(Object.keys(sanitizeEnv({ CLAUDECODE: '1', TZ: 'UTC' })).join());`);
  await build({ input, platform: 'node', output: { file } });
  expect(run(['node', file], { env })).toBe('TZ\n');
});

test('tsc takes its types from both kinds of module, and rejects a misspelling', () => {
  const source = `
    import { classify, composeMasks, detectAgent, explainEnv, RULES_VERSION, sanitizeEnv } from 'harness-env-rules';
    import { MUST_SURVIVE } from 'harness-env-rules/fixtures';
    const set = composeMasks({ base: { TZ: 'UTC' } }, ['base']);
    const env: Record<string, string> = sanitizeEnv(process.env, { agent: detectAgent(process.argv), set });
    const dropped = explainEnv(env, { policies: ['strict'], platform: process.platform });
    export const texts: (string | undefined)[] = [dropped[0].reason, classify('A')?.class, MUST_SURVIVE.claude[0], RULES_VERSION];
    // @ts-expect-error
    sanitizeEnv(env, { agent: 'cluade' });
    // @ts-expect-error
    sanitizeEnv(env, { policies: ['stirct'] });
    // @ts-expect-error
    MUST_SURVIVE.cluade;
  `;
  const files = ['use.mts', 'use.cts'];
  for (const file of files) writeFileSync(join(user, file), source);
  const types = ['--types', 'node', '--typeRoots', join(PROJECT, 'node_modules/@types')];
  expect(inUser([tool('tsc'), '--noEmit', '--strict', '--module', 'node16', ...types, ...files])).toBe('');
});
