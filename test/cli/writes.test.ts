// A command's writes land together, or the next command repairs them.
import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CLI, cli, PROJECT, SYSTEM_PATH, scratch } from '../support/cli.js';
import { FILE, marker, rootWith, scriptRelease, treeOf, yaml } from '../support/roots.js';

const READS = 'console.log(process.env.CLAUDECODE, process.env.CLAUDE_A);';
const release = (version) =>
  scriptRelease(version, version === '1.0.0' ? READS : `${READS} delete process.env.CLAUDECODE`);
const UPDATE = ['update', release('1.1.0'), '--no-observe'];
const RECLASSIFY = ['classify', 'CLAUDE_A', '--as', 'host', '--reason', 'Set by an IDE.'];
const padding = `# ${'x'.repeat(100)}\n`.repeat(200);
const original = rootWith({ [FILE]: padding + yaml({ entries: [marker('CLAUDECODE')], settings: ['CLAUDE_A'] }) });
cli(['update', release('1.0.0'), '--no-observe'], { cwd: original });

function copy() {
  const folder = scratch();
  cpSync(original, folder, { recursive: true });
  return folder;
}

/** Folders too, so that a lock or an empty folder shows. */
const stateOf = (folder) => ({ paths: readdirSync(folder, { recursive: true }).sort(), files: treeOf(folder) });

function inShell(script, args, cwd, env = {}) {
  const all = { PATH: SYSTEM_PATH, HOME: scratch(), ...env };
  return spawnSync('/bin/sh', ['-c', script, 'sh', process.execPath, CLI, ...args], {
    cwd,
    env: all,
    encoding: 'utf8',
    timeout: 60_000,
  });
}

function expectRefusal(script, args, cause, cwd = copy()) {
  const before = stateOf(cwd);
  const { status, stderr } = inShell(script, args, cwd);
  expect([status, stderr.trimEnd().split('\n').at(-1)]).toEqual([2, expect.stringContaining(cause)]);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(stateOf(cwd)).toEqual(before);
}

describe('with no room', () => {
  it.each([[RECLASSIFY], [UPDATE], [['init', 'new/root']]])('nothing is cut short (%#)', (args) => {
    expectRefusal('ulimit -f 8; exec "$@"', args, 'there is no room for it (EFBIG)');
  });

  it('output to a file is not cut short in silence', () => {
    expectRefusal(
      `ulimit -f 1; exec "$@" > ${scratch()}/out`,
      ['exec', '--print-static', '--root', PROJECT],
      'stdout (EFBIG)',
    );
  });

  it
    .runIf(process.platform === 'linux')
    .each([[['lint']], [['--help']], [['exec', '--print-line', '--', 'x']], [RECLASSIFY], [UPDATE]])(
    'a full stdout is a refusal, and changes nothing (%#)',
    (args) => expectRefusal('exec "$@" > /dev/full', args, 'stdout (ENOSPC)'),
  );

  it.runIf(process.platform === 'linux')('a full stderr changes no exit code', () => {
    const codeOf = (args) => inShell('exec "$@" 2> /dev/full', args, copy()).status;
    expect([codeOf(['scan', release('1.2.0'), '--write']), codeOf(['scna'])]).toEqual([0, 2]);
  });
});

it.each([[['lint']], [['--help']], [['exec', '--root', '.', '--print-static']]])(
  'a reader may leave before %j has printed',
  (args) => {
    const script = '{ while echo x 2>/dev/null; do sleep 0.01; done; "$@"; echo "exit $?" >&2; } | true';
    expect(inShell(`trap "" PIPE; ${script}`, args, original).stderr).toBe('exit 0\n');
  },
);

it('a command that needs the current folder says that it is deleted', () => {
  expect(inShell('rmdir "$PWD"; exec "$@"', ['init', 'here'], scratch())).toMatchObject({
    status: 2,
    stderr: 'harness-env: the current folder has been deleted; change to another\n',
  });
});

describe('a report that cannot be written', () => {
  it.each([
    ['folder.md', 'is a folder'],
    ['file/x.md', "can't be written"],
    ['extracted/claude.json', "lies in the root's extracted/"],
    ...(process.platform === 'linux' ? [['/proc/nope/x.md', "can't be written"]] : []),
  ])('%s changes neither a ledger nor another report', (report, cause) => {
    const cwd = copy();
    mkdirSync(join(cwd, 'folder.md'));
    writeFileSync(join(cwd, 'file'), '');
    expectRefusal('exec "$@"', [...UPDATE, '--report', 'new/good.md', '--report', report], cause, cwd);
  });

  it.runIf(process.platform === 'linux')('nor does any other folder under /proc spin for ever', () => {
    expectRefusal('exec "$@"', ['init', '/proc/nope/root'], "can't be written");
    const uncached = inShell('exec "$@"', ['diff', release('1.0.0')], original, {
      HARNESS_ENV_CACHE: '/proc/nope/cache',
    });
    expect(uncached).toMatchObject({ status: 0, stderr: expect.stringContaining('not cached') });
  });
});

it('keeps the mode of a file, and a link to it', () => {
  const [cwd, elsewhere] = [copy(), join(scratch(), 'all.yaml')];
  renameSync(join(cwd, FILE), elsewhere);
  chmodSync(elsewhere, 0o640);
  symlinkSync(elsewhere, join(cwd, FILE));
  expect(cli(RECLASSIFY, { cwd }).status).toBe(0);
  expect([lstatSync(join(cwd, FILE)).isSymbolicLink(), statSync(elsewhere).mode & 0o777]).toEqual([true, 0o640]);
  expect(readFileSync(elsewhere, 'utf8')).not.toContain('CLAUDE_A');
});

describe('an interrupted command', () => {
  const HARNESS_ENV_CACHE = scratch();

  /** Gives whether the command got as far as that step. */
  function interrupt(args, cwd, step, signal = 'SIGKILL', cache = HARNESS_ENV_CACHE) {
    const NODE_OPTIONS = `--require ${JSON.stringify(join(PROJECT, 'test/support/interrupt.cjs'))}`;
    const env = { NODE_OPTIONS, INTERRUPT_AT: String(step), INTERRUPT_SIGNAL: signal, HARNESS_ENV_CACHE: cache };
    const died = cli(args, { cwd, env }).status === null;
    // As if the time had passed after which a lock counts as abandoned.
    if (existsSync(join(cwd, '.harness-env.lock'))) utimesSync(join(cwd, '.harness-env.lock'), 0, 0);
    return died;
  }

  function finished(args, cwd) {
    expect(cli(args, { cwd, env: { HARNESS_ENV_CACHE } }).status).toBe(0);
    return stateOf(cwd);
  }

  it.each([
    ['a reclassification', RECLASSIFY, copy, 1],
    ['an update', [...UPDATE, '--report', 'reports/a.md'], copy, 6],
    ['init', ['init', '.', '--empty'], scratch, 30],
  ])('is whole or undone after the next one, wherever %s is killed', (_, args, start, stride) => {
    const files = ({ paths, ...rest }) => ({ paths: paths.filter((path) => path !== 'extracted'), ...rest });
    const states = [stateOf(start()), finished(args, start())].map(files);
    const reached = new Set();
    for (let step = 1, cwd = start(); interrupt(args, cwd, step); step += stride, cwd = start()) {
      expect(cli(['explain', 'CLAUDECODE'], { cwd }).status).toBeLessThan(2);
      const state = files(stateOf(cwd));
      const outcome = state.paths.join() === states[0].paths.join() ? 0 : 1;
      expect(state).toEqual(states[outcome]);
      reached.add(outcome);
    }
    expect(reached).toEqual(new Set([0, 1]));
  });

  it.each(['SIGINT', 'SIGTERM', 'SIGHUP'])('leaves nothing behind after %s', (signal) => {
    const cwd = copy();
    interrupt(RECLASSIFY, cwd, 3, signal);
    expect(stateOf(cwd)).toEqual(finished(RECLASSIFY, copy()));
  });

  it('has its part of the cache cleared by the next one', () => {
    const [cwd, cache, target] = [copy(), scratch(), release('1.2.0')];
    interrupt(['diff', target], cwd, 1, 'SIGKILL', cache);
    expect(readdirSync(join(cache, 'partial'))).toHaveLength(1);
    cli(['diff', target], { cwd, env: { HARNESS_ENV_CACHE: cache } });
    expect(readdirSync(join(cache, 'partial'))).toEqual([]);
  });

  it('does not overwrite what was edited since', () => {
    const cwd = copy();
    // The journal, two files and the journal's rename come first.
    interrupt(RECLASSIFY, cwd, 5);
    expect(existsSync(join(cwd, '.harness-env.landing'))).toBe(true);
    writeFileSync(join(cwd, FILE), yaml({ entries: [marker('CLAUDECODE')] }));
    expect(cli(['lint'], { cwd })).toMatchObject({ status: 0, stderr: expect.stringContaining('now finished') });
    expect(readFileSync(join(cwd, FILE), 'utf8')).not.toContain('xxx');
  });

  it("can't be feigned by a checkout, to change files outside it", () => {
    const [cwd, outside] = [copy(), scratch({ mine: 'mine' })];
    mkdirSync(join(outside, 'empty'));
    const before = stateOf(outside);
    const journal = JSON.stringify({ files: [join(outside, 'mine')], folders: [join(outside, 'empty')], before: [''] });
    for (const name of ['landing', 'staging']) writeFileSync(join(cwd, `.harness-env.${name}`), journal);
    expect(cli(['lint'], { cwd }).status).toBe(0);
    expect(stateOf(outside)).toEqual(before);
  });
});
