import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { cli, scratch } from '../support/cli.js';

const INHERITED = { CLAUDECODE: '1', CODEX_HOME: 'x', CLAUDE_CODE_FORCE_SANDBOX: '1', MYAPP_A: 'x', MYAPP_B: 'x' };
const PRINT_NAMES = ['--', process.execPath, '-p', 'Object.keys(process.env).join()'];

function exec(args, files = {}) {
  const cwd = scratch(files);
  const env = { ...INHERITED, XDG_CONFIG_HOME: join(cwd, 'config') };
  const { status, stdout, stderr } = cli(['exec', '--agent', 'claude', ...args], { env, cwd });
  return {
    status,
    stdout,
    stderr,
    names: stdout
      .trim()
      .split(',')
      .filter((name) => name in INHERITED),
  };
}

describe('--keep and --drop', () => {
  it('say with --explain that a restriction went', () => {
    const { names, stderr } = exec([
      '--explain',
      '--drop',
      'CLAUDE_CODE_*',
      '--keep',
      'CLAUDECODE,CODEX_HOME',
      ...PRINT_NAMES,
    ]);
    expect(names).toEqual(['CLAUDECODE', 'CODEX_HOME', 'MYAPP_A', 'MYAPP_B']);
    expect(stderr).toBe('harness-env: dropped CLAUDE_CODE_FORCE_SANDBOX (restriction)\n');
  });

  it.each(['', 'A,', '*_TOKEN', 'A, B', 'A=hunter2'])('refuse %j', (item) => {
    const { status, stdout, stderr } = exec(['--keep', item, ...PRINT_NAMES]);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toMatch(/^harness-env: --keep takes names[^\n]+\n$/);
    expect(stderr).not.toContain('hunter2');
  });

  it('hold among 10,000 names, and odd values pass', () => {
    const many = (name) => Array.from({ length: 5000 }, (_, index) => `${name}_${index}`);
    const dropped = [...many('CLAUDE_CODE_SESSION_MADE_UP'), ...many('MYAPP')].map((name) => [name, '1']);
    const kept = { MYAPP_KEPT: 'a "b" \\ \n\t\x01\x7f é 😀=', 'odd.name': '', MYAPP_7: '1' };
    const env = { ...Object.fromEntries(dropped), ...kept };
    const args = ['--drop', many('MYAPP').join(), '--keep', 'MYAPP_7', '--', process.execPath, '-p'];
    const { stdout } = cli(['exec', ...args, 'JSON.stringify(process.env)'], { env, cwd: scratch() });
    const passed = Object.entries(JSON.parse(stdout)).filter(([name]) => name in env);
    expect(Object.fromEntries(passed)).toEqual(kept);
  });

  it('change the static prefix', () => {
    const words = exec(['--print-static', '--keep', 'CODEX_*', '--drop', 'MYAPP_A,CODEX_X']).stdout.trim().split(' ');
    expect(words).toEqual(expect.arrayContaining(['CLAUDECODE', 'MYAPP_A']));
    expect(words.filter((word) => word.startsWith('CODEX_'))).toEqual([]);
  });

  it.each([
    [['--print-static', '--drop', 'MYAPP_*'], 'use --print-line'],
    [['--print-line', '--drop', 'MY.*', 'claude'], 'only letters'],
    [['--print-line', '--keep', 'A\nB', 'claude'], 'control character'],
  ])('refuse %j, which a printed line could not honour', (args, cause) => {
    expect(exec(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
  });
});

describe('keep and drop in masks', () => {
  const users = (text) => ({ 'config/harness-env/masks.yaml': text });
  const MASKS =
    'masks:\n  a:\n    keep: [CODEX_HOME]\n    TZ: UTC\n  b:\n    drop:\n      - MYAPP_*\n      - CODEX_*\n';

  it.each([MASKS, `\ufeff${MASKS.replaceAll('\n', '\r\n\r\n')}`])(
    'add up, with each other and with the flags',
    (text) => {
      expect(exec(['--mask', 'a,b', '--keep', 'MYAPP_B', ...PRINT_NAMES], users(text))).toMatchObject({
        names: ['CODEX_HOME', 'CLAUDE_CODE_FORCE_SANDBOX', 'MYAPP_B'],
        stderr: '',
      });
    },
  );

  it("apply from a project's file only when asked for, and that is said", () => {
    const project = { '.harness-env/masks.yaml': MASKS };
    expect(exec(PRINT_NAMES, project).names).not.toContain('CODEX_HOME');
    const { names, stderr } = exec(['--mask', 'a', ...PRINT_NAMES], project);
    expect(names).toContain('CODEX_HOME');
    expect(stderr).toMatch(/^harness-env: the mask "a" in \S+ keeps CODEX_HOME\n$/);
  });

  it('leave a variable that is called "keep" a variable, and point to the list', () => {
    const { stdout, stderr } = exec(
      ['--mask', 'a', '--', process.execPath, '-p', 'process.env.keep'],
      users('masks: {a: {keep: hunter2}}'),
    );
    expect(stdout).toBe('hunter2\n');
    expect(stderr).toContain('write "keep: [NAME]"');
    expect(stderr).not.toContain('hunter2');
  });

  it.each([
    ['keep: [A=hunter2]', ':3: an item of "keep" is a name'],
    ['drop:\n      - A\n      - [hunter2]', ':5: an item of "drop" is a name'],
    ['drop: [*_TOKEN]', ':3: an item of "drop" is a name'],
    ['Keep: [A]', ':3: write "keep" in lower case'],
  ])('refuse %j', (line, cause) => {
    const { status, stderr } = exec(['--mask', 'a', ...PRINT_NAMES], users(`masks:\n  a:\n    ${line}\n`));
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(cause) });
    expect(stderr).not.toContain('hunter2');
  });

  it('are listed', () => {
    const cwd = scratch({ 'masks.yaml': MASKS });
    const list = (...flags) => cli(['masks', '--config', 'masks.yaml', ...flags], { cwd }).stdout;
    expect(list()).toContain('  a: TZ; keeps CODEX_HOME\n  b: drops MYAPP_*, CODEX_*\n');
    expect(JSON.parse(list('--json')).files[0].masks).toEqual([
      { name: 'a', variables: ['TZ'], keep: ['CODEX_HOME'], shadowed: false },
      { name: 'b', variables: [], drop: ['MYAPP_*', 'CODEX_*'], shadowed: false },
    ]);
  });
});
