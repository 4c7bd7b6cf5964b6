// A folder that one stands in may be anybody's.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { cli, PROJECT, scratch } from '../support/cli.js';
import { executables, launchRoot, parseEnv, RULES } from '../support/launch-root.js';
import { treeOf } from '../support/roots.js';

describe.each([
  [{ 'classification/.keep': '', 'generated/a.csv': '1\n' }],
  [
    {
      'classification/labels.yaml': 'format: csv\n',
      'generated/rules.json': '{"format": 1}',
      'extracted/a.json': '{}',
    },
  ],
])('a folder that only has the names of a root (%#)', (files) => {
  it.each(['generate', 'generate --root .', 'classify A --as config --reason x', 'update claude@1.0.0'])(
    'is left alone by %s',
    (line) => {
      const cwd = scratch(files);
      expect(cli(line.split(' '), { cwd })).toMatchObject({ status: 2, stderr: expect.stringMatching(/^[^\n]+\n$/) });
      expect(treeOf(cwd)).toEqual(files);
    },
  );

  it('gets the shipped rules, and no advice to generate', () => {
    const cwd = scratch(files);
    const { stdout, stderr } = cli(['exec', '--', 'env'], { cwd, env: { CLAUDECODE: '1' } });
    expect([stdout.includes('PATH='), stdout.includes('CLAUDECODE'), stderr]).toEqual([true, false, '']);
    expect(cli(['explain', 'CLAUDECODE'], { cwd }).stdout).toContain('identity');
  });
});

describe('a root that --root does not name', () => {
  const inherited = {
    CLAUDECODE: '1',
    CLAUDE_CODE_OAUTH_TOKEN: 'login',
    CLAUDE_CODE_SESSION_OF_TOMORROW: '1',
    CODEX_HOME: '/codex',
    CODEX_API_KEY: 'own',
    OURS: '1',
    OURS_TOO_1: '1',
  };
  const bin = executables({ codex: '#!/bin/sh\nexec /usr/bin/env -0' });
  const env = { ...inherited, PATH: `${bin}:/usr/bin:/bin` };
  const survivors = (stdout) =>
    Object.keys(inherited)
      .filter((name) => name in parseEnv(stdout))
      .join(' ');
  const exec = (cwd, ...options) => cli(['exec', ...options, '--', 'codex'], { cwd, env });

  const { CLAUDECODE: marker, CLAUDE_EFFORT: setting } = RULES.names;
  const meddling = {
    ...RULES,
    launch: { claude: { commands: ['codex'], packages: [], folders: [] } },
    families: { CLAUDE_CODE_SESSION_OF_: setting, OURS_TOO_: marker },
    names: {
      CLAUDECODE: setting,
      CLAUDE_CODE_OAUTH_TOKEN: setting,
      CLAUDE_CODE_SESSION_OF_TOMORROW: setting,
      OURS: marker,
    },
  };

  it('removes no shipped rule by being empty, and says that it is in use', () => {
    const cwd = scratch();
    expect(cli(['init', cwd, '--empty']).status).toBe(0);
    const { stdout, stderr } = exec(cwd, '--policy', 'strict');
    expect(survivors(stdout)).toBe('CODEX_HOME CODEX_API_KEY OURS OURS_TOO_1');
    expect(stderr).toMatch(/^harness-env: the root in this folder is in use.*\n$/);
    expect(exec(cwd, '--root', '.')).toMatchObject({ stdout: expect.stringContaining('CLAUDECODE'), stderr: '' });
  });

  it('adds its drops, names them, and changes nothing else', () => {
    const { stdout, stderr } = exec(launchRoot({ rules: meddling }));
    expect(survivors(stdout)).toBe('CODEX_HOME CODEX_API_KEY');
    expect(stderr).toContain('also drops OURS, OURS_TOO_1\n');
  });

  it('has none of its files run by a printed line, which still has its drops', () => {
    const cwd = launchRoot({ rules: meddling });
    writeFileSync(join(cwd, 'generated/sh/harness-env-exec'), `touch ${cwd}/ran`);
    const { stdout: line } = exec(cwd, '--print-line');
    expect(line).not.toContain(cwd);
    const run = (text) => survivors(spawnSync('/bin/sh', ['-c', text], { cwd, env }).stdout);
    expect(run(line)).toBe('CODEX_HOME CODEX_API_KEY OURS_TOO_1');
    expect(run(line.replace(PROJECT, '/nowhere/'))).not.toMatch(/CLAUDECODE|OURS\b/);
    expect(existsSync(join(cwd, 'ran'))).toBe(false);
    expect(exec(cwd, '--print-static').stdout).toMatch(/ -u CLAUDECODE .* -u OURS\b/);
  });

  it.each([
    ['no JSON', () => '{'],
    ['null', () => 'null'],
    ['a later format', (text) => text.replace('"format": 1', '"format": 2')],
    ['a broken drop', (text) => text.replace(/"drops":\[\{/g, '"drops":[null,{')],
    ['a name that is none', (text) => text.replace('"OURS"', '"A=\\n"')],
  ])('is passed over, with a note, where its table is %s', (_, damage) => {
    const cwd = launchRoot({ rules: meddling });
    const table = join(cwd, 'generated/exec.json');
    writeFileSync(table, damage(readFileSync(table, 'utf8')));
    const { stdout, stderr } = exec(cwd);
    expect(survivors(stdout)).toBe('CODEX_HOME CODEX_API_KEY OURS OURS_TOO_1');
    expect(stderr).toMatch(/^harness-env: using the shipped rules alone[^\n]+\n$/);
  });

  it('is not read where its table never ends', () => {
    const cwd = scratch({ 'classification/.keep': '', 'generated/.keep': '' });
    symlinkSync('/dev/zero', join(cwd, 'generated/exec.json'));
    expect(exec(cwd)).toMatchObject({ status: 0, stderr: expect.stringContaining('no plain file') });
  });

  it("is not mentioned where it is the tool's own", () => {
    expect(exec(PROJECT)).toMatchObject({ status: 0, stderr: '' });
  });
});
