import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import rules from '../../generated/rules.json';
import { diagnosisAsText } from '../../src/doctor/text.js';
import { diagnosisWith, faultsOf, tableOf } from './tables.js';

const dead = { CLAUDECODE: '1', CLAUDE_PID: '5' };
const DEAD = Object.keys(dead);
const sdk = { CLAUDE_CODE_ENTRYPOINT: 'sdk-ts', CLAUDE_AGENT_SDK_VERSION: '0.3.1' };
const faults = (rows, pids, options) => faultsOf(diagnosisWith(rules, tableOf(...rows), pids, options));

it('has a footer, counts, a tree and advice that agree on any table', () => {
  const pid = fc.integer({ min: 1, max: 8 });
  const parts = [dead, sdk, { CLAUDE_PID: '2' }, { CODEX_THREAD_ID: 'a' }, { CLAUDE_CODE_OAUTH_TOKEN: 'x' }];
  const env = fc.option(
    fc.subarray(parts, { maxLength: 2 }).map((some) => Object.assign({}, ...some)),
    { nil: undefined },
  );
  const row = fc.tuple(pid, fc.constantFrom('claude', 'codex', 'sh', 'node d.js', 'timeout 9 claude'), env);
  const options = fc.record({ scrubbed: fc.boolean(), keep: fc.subarray(['CLAUDE_*', 'CODEX_THREAD_ID']) });
  const scene = [fc.array(row, { maxLength: 6 }), fc.array(pid, { minLength: 1 }), options];
  const agrees = fc.property(...scene, (rows, pids, chosen) => {
    // A parent may be missing, or close a loop.
    const diagnosis = diagnosisWith(rules, tableOf(...rows.map((rest, at) => [at + 2, ...rest])), pids, chosen);
    const contaminated = Object.keys(faultsOf(diagnosis)).map(Number);
    const text = diagnosisAsText(diagnosis);
    const total = diagnosis.processes.length + diagnosis.relatives.length;
    expect(diagnosis.counts.contaminated).toBe(contaminated.length);
    expect(Object.values(diagnosis.counts).reduce((a, b) => a + b)).toBe(total);
    expect(text.split('\n').at(-1)).toMatch(new RegExp(`^${total} process(es)?: ${contaminated.length} contaminated`));
    expect(text.match(/\) {2}contaminated/g) ?? []).toHaveLength(contaminated.length);
    expect(diagnosis.restart.flatMap((restart) => restart.pids).sort()).toEqual(contaminated);
    expect(text).not.toContain('undefined');
  });
  fc.assert(agrees, { seed: 17, numRuns: 2000 });
});

it('counts a contaminated child of the process that was asked for', () => {
  const table = tableOf([10, 1, 'daemon', {}], [11, 10, 'claude', dead], [12, 10, 'sudo', undefined]);
  expect(diagnosisAsText(diagnosisWith(rules, table, [10]))).toMatch(
    /\n4 processes: 1 contaminated, 0 in-session, 2 clean, 1 skipped$/,
  );
});

it('leaves out a contaminated ancestor that handed nothing down', () => {
  const rows = [
    [9, 1, 'supervisor', dead],
    [10, 9, 'daemon', {}],
    [11, 10, 'claude', sdk],
    [12, 10, 'git', { CODEX_THREAD_ID: 'a' }],
  ];
  expect(faults(rows, [11])).toEqual({});
  expect(faults(rows, [10])).toEqual({ 12: ['CODEX_THREAD_ID'] });
  expect(diagnosisWith(rules, tableOf(...rows)).restart.map(({ pids }) => pids)).toEqual([[9], [12]]);
});

describe('keep', () => {
  const codex = [11, 1, 'codex', { ...dead, CLAUDE_CODE_OAUTH_TOKEN: 'x', CODEX_NEW: 'x' }];

  it.each([
    [['CLAUDE_PID'], { 11: ['CLAUDECODE', 'CLAUDE_CODE_OAUTH_TOKEN'] }],
    [['CLAUDE_*'], { 11: ['CLAUDECODE'] }],
    [['CLAUDE'], { 11: [...DEAD, 'CLAUDE_CODE_OAUTH_TOKEN'] }],
    [['CLAUDECODE', 'CLAUDE_*'], {}],
  ])('%j', (keep, expected) => {
    expect(faults([codex], [11], { keep })).toEqual(expected);
  });

  it('says what it let pass', () => {
    const diagnosis = diagnosisWith(rules, tableOf(codex), [11], { keep: ['C*'] });
    expect(diagnosis.processes).toMatchObject([{ status: 'clean', markers: [], unclassified: [] }]);
    expect(diagnosisAsText(diagnosis)).toContain('clean: keeps CLAUDECODE, CLAUDE_CODE_OAUTH_TOKEN, CLAUDE_PID\n');
  });

  it("still finds a kept pid's session", () => {
    const rows = [
      [5, 1, 'renamed', {}],
      [11, 5, 'sh', dead],
    ];
    expect(faults(rows, [11], { keep: ['CLAUDE_PID'] })).toEqual({});
  });
});

describe('a daemon that scrubs itself', () => {
  const birth = { ...dead, ...sdk };
  const daemon = [10, 1, 'python d.py', birth];
  const scrubbed = (...rows) => faults(rows, [10], { scrubbed: true });

  it('is contaminated by default, with a hint while no child is', () => {
    const adviceWith = (...rows) => diagnosisWith(rules, tableOf(daemon, ...rows), [10]).restart[0].advice;
    expect(adviceWith([11, 10, 'git', {}])).toContain('doctor --pid 10 --scrubbed');
    expect(adviceWith([11, 10, 'git', {}], [12, 10, 'git', dead])).not.toContain('--scrubbed');
  });

  it('is healthy when idle, with forks, and with the handshake that it was born with', () => {
    expect(scrubbed(daemon)).toEqual({});
    expect(scrubbed(daemon, [11, 10, 'python d.py', { ...birth }], [12, 11, 'claude', sdk])).toEqual({});
  });

  it('is found out by a child, even while the session lives', () => {
    expect(scrubbed(daemon, [11, 10, 'git', dead])).toEqual({ 11: DEAD });
    expect(scrubbed([5, 1, 'claude', {}], [10, 5, 'daemon', dead], [11, 10, 'git', dead])).toEqual({ 11: DEAD });
  });
});

describe('a second look', () => {
  const daemon = [10, 1, 'daemon', {}];
  const shell = [12, 11, 'sh', { CODEX_THREAD_ID: 'a' }];
  const leak = [11, 10, 'git', dead];

  it.each([
    ['confirms a leak', [leak], [leak], 'contaminated'],
    ['sees a child after its exec', [[11, 10, 'daemon', sdk]], [[11, 10, 'claude', sdk]], 'in-session'],
    ['skips what has exited', [leak], [], 'skipped'],
    [
      'skips the shell of a session that was ending',
      [[11, 10, 'x', undefined], shell],
      [[12, 1, ...shell.slice(2)]],
      'skipped',
    ],
  ])('%s', (_, first, second, status) => {
    const readAgain = () => tableOf(daemon, ...second, [13, 10, 'newer', dead]);
    expect(diagnosisWith(rules, tableOf(daemon, ...first), [10], { readAgain }).relatives.at(-1).status).toBe(status);
  });
});
