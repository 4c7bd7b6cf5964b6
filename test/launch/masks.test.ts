import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parseMasks } from '../../src/launch/mask-format.js';
import { cli, scratch } from '../support/cli.js';
import { launchRoot, parseEnv } from '../support/launch-root.js';

const USER = 'format: 1\n\nmasks:\n  base:\n    TZ: UTC\n    LEVEL: user-value\n    CLAUDECODE: on-purpose\n';
const PROJECT = 'masks:\n  gradle:\n    LEVEL: project-value\n';

describe('the format', () => {
  const parse = (text) => Object.fromEntries(parseMasks(text, 'masks.yaml'));

  it('keeps values as they were typed', () => {
    const values = { A: '1.10', B: '0755', C: 'no', D: '~', E: '$HOME/$(id)', F: 'null', G: '' };
    const lines = Object.entries(values).map(([name, value]) => `    ${name}: ${value}\n`);
    expect(parse(`masks:\n  m:\n${lines.join('')}`)).toEqual({ m: values });
  });

  it('takes a comment for a comment, and a quoted "#" for text', () => {
    const text = 'masks:\n  m:\n    A: # empty\n    B:\n    #C: c\n    D: "#fff"\n    E: a#b #c\n    F:\ta\tb';
    expect(parse(text)).toEqual({ m: { A: '', B: '', D: '#fff', E: 'a#b', F: 'a\tb' } });
  });

  it('takes __proto__ for a name like any other', () => {
    const masks = parseMasks('masks: {__proto__: {__proto__: x}}', 'masks.yaml');
    expect(Object.entries(masks.get('__proto__'))).toEqual([['__proto__', 'x']]);
  });

  it.each(['', '# none yet\n', 'format: 1\nmasks:\n'])('finds no mask in %j', (text) => {
    expect(parse(text)).toEqual({});
  });

  it.each([
    ['format: 1\nmask:\n  m: {}', ':2: unknown key "mask"'],
    ['format: 2', ':1: this harness-env reads only'],
    ['masks:\n  m:\n    - A=hunter2', ':3: the mask "m" must be a map'],
    ['masks:\n  m:\n    A=hunter2', ':3: the mask "m" must be a map'],
    ['masks:\n  m:\n    A=hunter2: x', ':3: not the name of a variable'],
    ['masks:\n  m:\n    env:\n      A: hunter2', ':3: env must be text'],
    ['masks:\n  m:\n    A: &hunter2', ':3: A must be text'],
    ['masks:\n  m:\n    A: !hunter2', ':3: not valid YAML'],
    ['masks:\n  m:\n    A: "hunter2', ':3: not valid YAML'],
    ['masks:\n  m:\n    A: "hunter2\\0"', ':3: A holds a NUL'],
    ['masks:\n  m:\n    A: hunter2\n    A: b', ':4: this name is given twice'],
    ['masks:\n  a,b: {}', ":2: a mask's name"],
    ['masks:\n  m:\n    A: #hunter2', ':3: YAML takes the value of A for a comment'],
    ['masks:\r\n  m:\r\n    A:\t#hunter2\r\n    B: b', ':3: YAML takes the value of A for a comment'],
    ['masks:\n\tm:\n\t\tA: hunter2', ':2: this line is indented with a tab'],
    ['masks:\n  m:\n    A: hunter2\n\tB: b', ':4: this line is indented with a tab'],
  ])('refuses %j without quoting a value', (text, cause) => {
    expect(() => parse(text)).toThrow(`masks.yaml${cause}`);
    expect(() => parse(text)).not.toThrow('hunter2');
  });
});

describe('the files', () => {
  const root = launchRoot();
  function setUp({ user = USER, project = PROJECT, more = { '.git/HEAD': '' } } = {}) {
    const HOME = scratch({ '.config/harness-env/masks.yaml': user });
    const cwd = join(scratch({ '.harness-env/masks.yaml': project, 'a/b/.keep': '', ...more }), 'a/b');
    const run = (...args) => cli(['--root', root, ...args], { env: { HOME }, cwd });
    const exec = (...options) => {
      const result = run('exec', ...options, '--', 'env', '-0');
      return { ...result, env: parseEnv(result.stdout) };
    };
    return { run, exec };
  }

  it('lets a later mask win, then --set, all after the scrub', () => {
    const { exec } = setUp();
    expect(exec('--mask', 'base,gradle').env).toMatchObject({ LEVEL: 'project-value', CLAUDECODE: 'on-purpose' });
    expect(exec('--mask', 'gradle', '--mask', 'base').env.LEVEL).toBe('user-value');
    expect(exec('--set', 'LEVEL=set', '--mask', 'base').env.LEVEL).toBe('set');
  });

  it('reads a file with a BOM and CRLF the same', () => {
    const user = `\ufeff${USER}    TEXT: |\n      a\n      b\n`.replaceAll('\n', '\r\n');
    expect(setUp({ user }).exec('--mask', 'base').env).toMatchObject({ TZ: 'UTC', TEXT: 'a\nb\n' });
  });

  it("reads a project's file only for a mask", () => {
    const { exec } = setUp({ project: '{' });
    expect(exec()).toMatchObject({ status: 0, stderr: '' });
    expect(exec('--mask', 'gradle')).toMatchObject({ status: 2, stdout: '' });
    expect(exec('--mask', 'base')).toMatchObject({ env: { TZ: 'UTC' }, stderr: expect.stringContaining('ignoring') });
  });

  it("never lets a project redefine a user's mask, and says so", () => {
    const { exec, run } = setUp({ project: 'masks: {base: {LEVEL: x, EXTRA: x}}' });
    const { env, stderr } = exec('--mask', 'base');
    expect([env.LEVEL, env.EXTRA]).toEqual(['user-value', undefined]);
    expect(stderr).toContain('not the one in ../../.harness-env/masks.yaml');
    expect(run('masks').stdout).toContain('base (not used');
  });

  it('refuses a file past the limit', () => {
    expect(setUp({ project: '#'.repeat(2 << 20) }).exec('--mask', 'gradle').stderr).toContain('at most 1 MB');
  });

  it('looks above the current folder only inside a repository', () => {
    expect(setUp({ more: {} }).exec('--mask', 'gradle').status).toBe(2);
  });

  it.each([
    [['--mask', 'bsae'], 'known: gradle, base'],
    [['--mask', 'constructor'], 'no mask "constructor"'],
    [['--mask', 'base,'], 'no mask ""'],
    [['--config', 'nowhere.yaml'], "nowhere.yaml can't be read"],
  ])('runs nothing after %j', (options, cause) => {
    expect(setUp().exec(...options)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
  });

  it('lists names and no values', () => {
    const { run } = setUp();
    expect(run('masks').stdout).toBe(
      'user: ~/.config/harness-env/masks.yaml\n  base: TZ, LEVEL, CLAUDECODE\nproject: ../../.harness-env/masks.yaml\n  gradle: LEVEL\n',
    );
    expect(run('masks', '--json').stdout).not.toContain('-value');
  });
});
