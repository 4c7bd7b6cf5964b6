import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { VECTORS } from '../conformance/vectors.js';
import { CLI, cli, scratch } from '../support/cli.js';
import { executables, launchRoot, parseEnv } from '../support/launch-root.js';

const root = launchRoot();
const printEnv = `#!${process.execPath}\nfor (const e of Object.entries(process.env)) process.stdout.write(e.join('=') + '\\0');`;
const bin = executables({ claude: printEnv, codex: printEnv, wrapper: printEnv });
const exec = (args, env = {}) => cli(['--root', root, 'exec', ...args], { env: { PATH: bin, ...env } });
const inherited = {
  CLAUDECODE: 'value-1',
  CLAUDE_CODE_OAUTH_TOKEN: 'value-2',
  CLAUDE_EFFORT: 'value-3',
  CODEX_HOME: 'value-4',
  GH_TOKEN: 'value-5',
};
const survivors = (args) => Object.keys(parseEnv(exec(args, inherited).stdout)).filter((name) => name in inherited);

describe('what the command inherits', () => {
  it.each([
    ['-- claude', 'CLAUDE_CODE_OAUTH_TOKEN CLAUDE_EFFORT GH_TOKEN'],
    ['-- codex', 'CLAUDE_EFFORT CODEX_HOME GH_TOKEN'],
    ['--agent=daemon -- codex', 'CLAUDE_CODE_OAUTH_TOKEN CLAUDE_EFFORT CODEX_HOME GH_TOKEN'],
    ['--policy residue,strict -- codex', 'CLAUDE_EFFORT CODEX_HOME'],
    ['--policy strict --policy residue wrapper', 'CLAUDE_EFFORT'],
    [
      '--keep CLAUDECODE,CODEX_* --drop GH_TOKEN -- claude',
      'CLAUDECODE CLAUDE_CODE_OAUTH_TOKEN CLAUDE_EFFORT CODEX_HOME',
    ],
    ['--drop=CLAUDE* --drop GH_* --keep=CLAUDE_EFFORT claude', 'CLAUDE_EFFORT'],
    ['--drop CLAUDE* --set CLAUDECODE=1 codex', 'CLAUDECODE CODEX_HOME GH_TOKEN'],
    ['codex --agent claude --help', 'CLAUDE_EFFORT CODEX_HOME GH_TOKEN'],
  ])('exec %s', (line, names) => expect(survivors(line.split(' '))).toEqual(names.split(' ')));

  it('applies --set last and literally', () => {
    const { stdout } = exec(['--set', 'CLAUDECODE=$HOME=a,b', '--set', 'EMPTY=', '--', 'claude'], inherited);
    expect(parseEnv(stdout)).toMatchObject({ CLAUDECODE: '$HOME=a,b', EMPTY: '' });
  });

  it('passes odd names and values untouched', () => {
    const odd = Object.fromEntries([
      ['__proto__', 'x'],
      ['a.b-c', 'one\nCLAUDECODE=2'],
      ['constructor', '\ufffd'],
    ]);
    const { stdout, stderr } = exec(['--', '/usr/bin/env', '-0'], odd);
    expect(Object.entries(parseEnv(stdout))).toEqual(expect.arrayContaining(Object.entries(odd)));
    expect(stderr).toBe('');
  });

  it.runIf(process.platform === 'linux')("passes bytes that aren't UTF-8 in values and arguments", () => {
    const script = `V=$(printf 'a\\377%%s\\n.') CLAUDECODE=$(printf '\\376') "$@" sh -c 'printf "%s|" "$V" "$CLAUDECODE" "$@"' sh "$(printf -- '-\\351')" 'b c'`;
    const args = ['-c', script, 'sh', process.execPath, CLI, '--root', root, 'exec', '--'];
    const { stdout } = spawnSync('/bin/sh', args, { env: { PATH: '/usr/bin:/bin' }, encoding: 'latin1' });
    expect(stdout).toBe('a\xff%s\n.||-\xe9|b c|');
  });

  it.runIf(process.platform === 'linux')('passes such bytes in a git setting that moves down', () => {
    const { env } = VECTORS.sanitize.find(({ id }) => id === 'git-block-among-own');
    const script = `GIT_CONFIG_VALUE_8=$(printf '\\351') "$@" sh -c 'printf %s "$GIT_CONFIG_KEY_1=$GIT_CONFIG_VALUE_1"'`;
    const args = ['-c', script, 'sh', process.execPath, CLI, 'exec', '--agent', 'daemon', '--'];
    const { stdout } = spawnSync('/bin/sh', args, { env: { ...env, PATH: '/usr/bin:/bin' }, encoding: 'latin1' });
    expect(stdout).toBe('core.pager=\xe9');
  });
});

describe('what it says', () => {
  it('is silent for a detected agent, and for one that was named', () => {
    expect(exec(['--', 'codex'], inherited).stderr).toBe('');
    expect(exec(['--agent', 'unknown', '--', 'wrapper'], inherited).stderr).toBe('');
  });

  it('says in one line that an undetected agent loses a login', () => {
    expect(exec(['--', 'wrapper'], inherited).stderr).toMatch(/^[^\n]*CLAUDE_CODE_OAUTH_TOKEN, CODEX_HOME.*--agent\n$/);
    expect(exec(['--', 'wrapper'], { CLAUDECODE: '1' }).stderr).toBe('');
  });

  it('explains with names and no values', () => {
    expect(exec(['--explain', '--', 'codex'], inherited).stderr).toBe(
      'harness-env: dropped CLAUDECODE (identity)\nharness-env: dropped CLAUDE_CODE_OAUTH_TOKEN (login)\n',
    );
  });

  it.each([
    ['--agent claud -- claude', 'unknown agent "claud"; known: claude'],
    ['--policy strict,strikt -- claude', 'unknown policy "strikt"'],
    ['--set NAME -- claude', 'NAME=VALUE'],
    ['--set =x -- claude', 'NAME=VALUE'],
    ['--polcy strict -- claude', '--policy'],
    ['--agent -- claude', 'unknown agent "--"'],
    ['--agent', '--agent'],
    ['--', 'no command'],
    ['--print-line --set A=b -- claude', 'names only'],
    ['--print-line --print-static -- claude', 'not both'],
  ])('refuses exec %s', (line, cause) => {
    const { status, stdout, stderr } = exec(line.split(' '));
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toMatch(/^harness-env: [^\n]*\n$/);
    expect(stderr).toContain(cause);
  });
});

it.each([
  '--sett=A=hunter2',
  '--sett A=hunter2',
  '-sA=hunter2',
  '--explain=hunter2',
  "--sett=A=it's hunter2",
  '--agent A=hunter2',
  '--policy=A=hunter2',
  '--mask A=hunter2',
  '-- A=hunter2',
])('never echoes the value of a misspelt or misplaced assignment: %s', (line) => {
  const { status, stdout, stderr } = exec([...line.split(/(?<!'s) /), '--', 'claude']);
  expect([status === 0, stdout, stderr]).toEqual([false, '', expect.stringMatching(/^(?!.*hunter2).+\n$/)]);
});

it.each(['-- echo ran', `--root ${root} --config m.yaml --mask m -- echo ran`, '--print-line -- ran'])(
  'runs in a deleted folder (%#)',
  (line) => {
    const masks = join(scratch({ 'm.yaml': 'masks: { m: { A: b } }' }), 'm.yaml');
    const args = [
      '-c',
      'rmdir "$PWD" && exec "$@"',
      'sh',
      process.execPath,
      CLI,
      'exec',
      ...line.replace('m.yaml', masks).split(' '),
    ];
    const ran = spawnSync('/bin/sh', args, {
      cwd: scratch(),
      env: { PATH: '/usr/bin:/bin', HOME: scratch() },
      encoding: 'utf8',
    });
    expect(ran).toMatchObject({ status: 0, stdout: expect.stringMatching(/ran\n$/), stderr: '' });
  },
);

it('runs a command with no other file of the tool, so it loads no scanner', () => {
  const alone = join(scratch({ 'bin.cjs': readFileSync(CLI) }), 'bin.cjs');
  const args = [alone, 'exec', '--root', root, '--policy', 'strict', '--', '/bin/sh', '-c', 'exit 7'];
  expect(spawnSync(process.execPath, args, { env: {} }).status).toBe(7);
});

describe('the root', () => {
  it('may be named after the command', () => {
    const { stdout } = cli(['exec', `--root=${root}`, '--print-static', '--agent', 'codex']);
    expect(stdout).toMatch(/^env -u AI_AGENT -u ANTHROPIC_API_KEY -u CLAUDECODE /);
  });

  it.each([
    [{}, "can't be read"],
    [{ 'generated/exec.json': '{' }, 'is not JSON'],
    [{ 'generated/exec.json': '{"format": 99}' }, 'no rules of format 1'],
  ])('must have rules, or nothing runs: %j', (files, cause) => {
    const broken = scratch({ 'classification/.keep': '', ...files });
    const { status, stdout, stderr } = cli(['exec', '--root', broken, '--', join(bin, 'claude')]);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toContain(cause);
  });
});
