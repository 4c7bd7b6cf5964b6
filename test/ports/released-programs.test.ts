// Programs written against the first release run unchanged on its own packages, which shows that they are fair, and on today's.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { packageNames } from '../../src/emit/package-names.js';
import { cli, PROJECT, SYSTEM_PATH, scratch } from '../support/cli.js';
import { releasedRoot, SAMPLES } from '../support/released.js';
import { install, LANGUAGES, run } from './install.js';

const program = (file, rules = '') =>
  readFileSync(join(SAMPLES, 'programs', file), 'utf8').replace(/\bRULES\b/g, rules);

function regenerated() {
  const cwd = releasedRoot();
  expect(cli(['generate'], { cwd }).status).toBe(0);
  return cwd;
}

describe.each([
  ['the released packages', releasedRoot],
  ['the same root, generated anew', regenerated],
  ['the shipped packages', () => PROJECT],
])('on %s', (_, rootOf) => {
  const generated = join(rootOf(), 'generated');
  const { version } = JSON.parse(readFileSync(join(generated, 'rules.json'), 'utf8'));
  const expected = `${version} codex CODEX_HOME TZ ADDED CLAUDECODE:identity GH_TOKEN:secret\n`;

  test.each(LANGUAGES)('in %s', (language) => {
    expect(run(install(language, generated, packageNames({ name: 'harness-env-rules' }), program).command)).toBe(
      expected,
    );
  });

  test('in TypeScript, as either kind of module', () => {
    const cwd = scratch({ 'package.json': '{}', 'use.mts': program('program.ts'), 'use.cts': program('program.ts') });
    const options = { cwd, env: { PATH: SYSTEM_PATH, HOME: scratch(), npm_config_offline: 'true' } };
    const tarball = run(['npm', 'pack', '--silent', join(generated, 'typescript')], options).trim();
    run(['npm', 'install', '--no-audit', `./${tarball}`], options);
    const tsc = [join(PROJECT, 'node_modules/.bin/tsc'), '--strict', '--module', 'node16'];
    run([...tsc, 'use.mts', 'use.cts'], options);
    expect(['use.mjs', 'use.cjs'].map((file) => run(['node', file], options))).toEqual([expected, expected]);

    const fixtures = JSON.stringify(join(generated, 'fixtures/fixtures.js'));
    writeFileSync(
      join(cwd, 'plain.mts'),
      `import { type Agent, MUST_DROP } from ${fixtures};\nexport const names: readonly string[] = MUST_DROP['codex' as Agent];`,
    );
    expect(run([...tsc, '--noEmit', 'plain.mts'], options)).toBe('');
  });

  test('in sh', () => {
    expect(run(['sh', join(SAMPLES, 'programs/program.sh'), generated])).toBe(
      `${version}\nADDED CODEX_HOME TZ\nCODEX_HOME TZ\nTrue\n`,
    );
  });
});
