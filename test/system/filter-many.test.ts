import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { renderShell } from '../../src/emit/sh.js';
import { sanitizeEnv } from '../../src/runtime/index.js';
import { expectedEnv, VECTORS } from '../conformance/vectors.js';
import { PROJECT, scratch } from '../support/cli.js';
import { parseEnv } from '../support/launch-root.js';
import { tool } from '../support/system.js';

const table = JSON.parse(readFileSync(join(PROJECT, 'generated/rules.json'), 'utf8'));
const script = readFileSync(join(PROJECT, 'generated/sh/harness-env-exec'), 'utf8');
const AWKS = ['mawk', 'gawk', 'original-awk', 'busybox awk'];
const SHELLS = ['dash', 'bash', 'busybox sh', 'zsh'];

const located = (command) => command.replace(/^\S+/, (name) => tool(name));
const numbered = (count, name) => Array.from({ length: count }, (_, index) => name(index));
const withValues = (names) => Object.fromEntries(names.map((name) => [name, 'hunter2']));
const markers = (count) => numbered(count, (index) => `CLAUDE_CODE_SESSION_MADE_UP_${index}`);

function filtered(shell, awk, args, env, edit = (text) => text) {
  const filter = join(scratch(), 'filter');
  writeFileSync(filter, edit(script.replace('command -p awk', located(awk))));
  const [file, ...words] = [...located(shell).split(' '), filter, '--agent', 'daemon', ...args, '/usr/bin/env', '-0'];
  const { status, stdout, stderr } = spawnSync(file, words, {
    env,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  expect(status, stderr).toBe(0);
  // A shell adds names of its own.
  const passed = Object.fromEntries(Object.entries(parseEnv(stdout)).filter(([name]) => name in env));
  return { passed, stdout, stderr };
}

describe.each(AWKS)('with %s', (awk) => {
  it('drops 10,000 names on every ground, and explains them in order', () => {
    const listed = numbered(2500, (index) => `LISTED_${index}`);
    const starts = numbered(2500, (index) => `START_${index}_`);
    const tokens = numbered(2500, (index) => `MADE_UP_${index}_TOKEN`);
    const dropped = [...markers(2500), ...listed, ...starts.map((start) => `${start}X`), ...tokens, 'ONEWORD'];
    const kept = withValues(['LISTED_2500', 'START_1', 'START_7_KEPT', 'CLAUDE_CODE_SESSION_MINE', 'TZ']);
    const args = [
      ...['--explain', '--policy', 'strict', '--keep', 'START_7_K*,CLAUDE_CODE_SESSION_MINE'],
      ...['--drop', listed.join(), '--drop', `${starts.join('*,')}*,ONEWORD`],
    ];
    const { passed, stderr } = filtered('dash', awk, args, { ...withValues(dropped), ...kept });
    expect(passed).toEqual(kept);
    expect(stderr.split('\n')).toEqual([...dropped.sort().map((name) => `harness-env: dropped ${name}`), '']);
  });

  it("agrees with the evaluator on names in and near each credential's shape", () => {
    const names = table.credentialShape
      .flatMap((pattern) => ['', 'X', '_A_'].map((run) => pattern.replaceAll('*', run)))
      .flatMap((name) => [name, name.toLowerCase(), `${name}X`, `X${name}`, name.slice(1), name.slice(0, -1)]);
    const env = withValues(names);
    const expected = sanitizeEnv(table, env, { policies: ['strict'] });
    expect(filtered('bash', awk, ['--policy', 'strict'], env).passed).toEqual(expected);
  });
});

describe.each(SHELLS)('among many names, under %s', (shell) => {
  const many = withValues(markers(1000));

  it("drops odd names and the shell's own, and nothing with them", () => {
    const odd = withValues(["it's_TOKEN", 'a.b_TOKEN', '$(exit)_TOKEN', '-x_TOKEN', 'path', 'module_path']);
    const own = { UID: '1', PPID: '1', OPTIND: '1', BASH_VERSINFO: '1', LC_ALL: 'C' };
    const args = ['--policy', 'strict', '--drop', `path,module_path,${Object.keys(own)}`];
    const { passed, stderr } = filtered(shell, 'mawk', args, { ...many, ...odd, ...own, PATH: '/bin' });
    expect({ passed, stderr }).toEqual({ passed: { PATH: '/bin' }, stderr: '' });
  });

  it("moves git's settings down before it drops their old names", () => {
    const vector = VECTORS.sanitize.find(({ id }) => id === 'git-block-among-own');
    expect(filtered(shell, 'mawk', [], { ...many, ...vector.env }).passed).toEqual(expectedEnv(vector));
  });

  it('puts no value among the arguments of env', () => {
    const dryRun = (text) => text.replace('exec /usr/bin/env', 'exec /bin/echo');
    const { stdout } = filtered(shell, 'mawk', [], { ...many, CLAUDECODE: 'hunter2', KEPT: 'hunter2' }, dryRun);
    expect(stdout).toContain('-u CLAUDECODE');
    expect(stdout).not.toContain('hunter2');
  });
});

it("leaves all names to env where the shell can't unset one", () => {
  const readOnly = (text) => text.replace('\neval', '\nreadonly CLAUDE_CODE_SESSION_MADE_UP_7\neval');
  expect(filtered('bash', 'mawk', [], withValues([...markers(1000), 'TZ']), readOnly).passed).toEqual(
    withValues(['TZ']),
  );
});

it.each(AWKS)("reads a rule's values exactly with %s", (awk) => {
  const values = ['a;b', '%3B', '%25;%', ' a  b ', '', 'for x', "'\\", 'x'.repeat(9000)];
  const drops = [{ agents: ['daemon'], values }];
  const names = Object.fromEntries(numbered(values.length, (index) => [`RULED_${index}`, { class: 'config', drops }]));
  const own = () =>
    renderShell({ ...table, names }, '1.0.0', '')
      .get('sh/harness-env-exec')
      .replace('command -p awk', located(awk));
  const envOf = (change) => Object.fromEntries(values.map((value, index) => [`RULED_${index}`, change(value)]));
  expect(filtered('dash', awk, [], envOf(String), own).passed).toEqual({});
  const others = envOf((value) => `${value};`);
  expect(filtered('dash', awk, [], others, own).passed).toEqual(others);
});
