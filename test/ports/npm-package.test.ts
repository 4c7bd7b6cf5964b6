import { cpSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build as esbuild } from 'esbuild';
import { build } from 'rolldown';
import { beforeAll, describe, expect, test } from 'vitest';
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

test.each([
  ['sanitizeEnv({})', 'verdicts.cjs'],
  ["classify('CLAUDECODE')", 'table.cjs'],
])('%s loads %s, and no other table', (call, table) => {
  const script = `require('harness-env-rules').${call}; Object.keys(require.cache).join()`;
  expect(inUser(['node', '-p', script]).trim()).toBe(
    ['index.cjs', 'core.cjs', 'reasons.cjs', 'runtime.cjs', table]
      .map((file) => join(user, 'node_modules/harness-env-rules', file))
      .join(),
  );
});

test('import and require give the same names', () => {
  const script = `const names = (module) => Object.keys(module).sort().join();
    import('harness-env-rules').then((esm) => console.log(names(esm) === names(require('harness-env-rules'))))`;
  expect(inUser(['node', '-e', script])).toBe('true\n');
});

test('scrubProcessEnv cleans what a child inherits', () => {
  const script = `const gone = require('harness-env-rules').scrubProcessEnv({ drop: ['MINE'], set: { TZ: 'UTC' } });
    console.log(gone.map(({ name }) => name).sort().join());
    require('child_process').spawnSync('sh', ['-c', 'echo "$CLAUDECODE$MINE$TZ"'], { stdio: 'inherit' });`;
  expect(run(['node', '-e', script], { cwd: user, env: { ...env, CLAUDECODE: '1', MINE: '1' } })).toBe(
    'CLAUDECODE,MINE\nUTC\n',
  );
});

test('it carries the shell filter, as a command and as a path', () => {
  const line = inUser(['node', '-p', "require('harness-env-rules').paneLine(['env'])"]).trim();
  expect(line).toBe(`${join(user, 'node_modules/harness-env-rules/harness-env-exec')} -- env`);
  for (const command of [line, 'node_modules/.bin/harness-env-exec env']) {
    const names = run(['sh', '-c', command], { cwd: user, env: { PATH: SYSTEM_PATH, CLAUDECODE: '1', TZ: 'UTC' } });
    expect(names.match(/^(CLAUDECODE|TZ)=/gm)).toEqual(['TZ=']);
  }
});

const BUNDLERS = {
  rolldown: (input, file) => build({ input, platform: 'node', output: { file, minify: true } }),
  esbuild: (input, outfile) => esbuild({ entryPoints: [input], outfile, bundle: true, minify: true, format: 'esm' }),
};

describe.each(Object.keys(BUNDLERS))('bundled by %s', (bundler) => {
  async function bundled(ending, source) {
    const [input, file] = [join(user, `app${ending}`), join(scratch(), 'app.mjs')];
    writeFileSync(input, source);
    await BUNDLERS[bundler](input, file);
    return { output: run(['node', file], { env }), bytes: statSync(file).size };
  }

  test('sanitizeEnv and detectAgent take at most 60 kB', async () => {
    const { output, bytes } = await bundled(
      '.mjs',
      `import { detectAgent, sanitizeEnv } from 'harness-env-rules';
      const env = { CLAUDECODE: '1', CODEX_HOME: 'x', GEMINI_CLI_HOME: 'x' };
      console.log(Object.keys(sanitizeEnv(env, { agent: detectAgent(['codex']) })).join());`,
    );
    expect(output).toBe('CODEX_HOME\n');
    expect(bytes).toBeLessThanOrEqual(60_000);
  });

  test.each([
    ['.mjs', "import { explainEnv } from 'harness-env-rules'"],
    ['.cjs', "const { explainEnv } = require('harness-env-rules')"],
  ])('the reasons come along from %s where they are used', async (ending, load) => {
    const { output } = await bundled(ending, `${load}; console.log(explainEnv({ CLAUDECODE: '1' })[0].reason);`);
    expect(output).toMatch(/^\w.{20}/);
  });
});

test('tsc takes its types from both kinds of module, and rejects a misspelling', () => {
  const source = `
    import { classify, composeMasks, detectAgent, explainEnv, RULES_VERSION, sanitizeEnv } from 'harness-env-rules';
    import { MUST_SURVIVE } from 'harness-env-rules/fixtures';
    const set = composeMasks({ base: { TZ: 'UTC' } }, ['base']);
    const env: Record<string, string> = sanitizeEnv(process.env, { agent: detectAgent(process.argv), set });
    const dropped = explainEnv(env, { policies: ['strict'], platform: process.platform });
    export const texts: (string | undefined)[] = [dropped[0].reason, classify('A')?.class, MUST_SURVIVE.claude[0], RULES_VERSION];
    import { FILTER_PATH, maskOptions, paneLine, RELEASES, scrubProcessEnv, unsetArgs } from 'harness-env-rules';
    const options = maskOptions({ base: { TZ: 'UTC', keep: ['AWS_*'] } }, ['base']);
    export const words: string[] = [...unsetArgs(env, options), scrubProcessEnv({ drop: ['A'] })[0].name, RELEASES.claude];
    export const line: string = paneLine(['codex'], { agent: 'codex', keep: ['A'], filter: FILTER_PATH });
    // @ts-expect-error
    paneLine(['codex'], { set });
    // @ts-expect-error
    sanitizeEnv(env, { keep: 'AWS_*' });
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
