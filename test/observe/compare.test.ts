import { expect, test } from 'vitest';
import { compareRuns as compareModes } from '../../src/observe/compare.js';
import { valueInWords } from '../../src/observe/value-shapes.js';

/** A run in which each probe got these variables. */
function run(envByProbe, { given = {}, sessionId = undefined, ancestors = [] } = {}) {
  const reports = new Map(Object.entries(envByProbe).map(([probe, env]) => [probe, { env, ancestors, input: '' }]));
  return { given, sessionId, reports };
}

const compareRuns = (runsByMode) =>
  compareModes(runsByMode.map((runs, index) => ({ mode: { name: `mode-${index}` }, runs })));

const twice = (envByProbe, options = {}) => [run(envByProbe, options), run(envByProbe, options)];

test('what was given, or what a shell adds, is not planted; what was changed is', () => {
  const given = { KEPT: 'a', CHANGED: 'a' };
  const tool = { KEPT: 'a', CHANGED: 'b', PWD: '/x', OLDPWD: '/', SHLVL: '2', _: 'node' };
  expect(Object.keys(compareRuns([twice({ tool }, { given })]).planted)).toEqual(['CHANGED']);
});

test('a constant is found although one run was given that very value', () => {
  const runs = ['xterm', 'screen'].map((TERM) => run({ tool: { TERM: 'xterm' } }, { given: { TERM } }));
  expect(compareRuns([runs]).planted.TERM.constants).toEqual({ tool: ['xterm'] });
});

test('a value may differ between modes and children, and still be a constant', () => {
  const modes = [twice({ tool: { A: 'print' }, mcp: { A: 'server' } }), twice({ tool: { A: 'cli' }, mcp: {} })];
  expect(compareRuns(modes).planted.A).toEqual({
    children: ['tool', 'mcp'],
    modes: ['mode-0', 'mode-1'],
    varies: false,
    differs: false,
    shapes: ['text'],
    holds: [],
    constants: { tool: ['cli', 'print'], mcp: ['server'] },
  });
});

test('a name that varies for one child, or that one run lacks, keeps no value', () => {
  const { planted } = compareRuns([
    [run({ tool: { A: '1', B: '1' }, mcp: { A: 'x' } }), run({ tool: { A: '1' }, mcp: { A: 'y' } })],
  ]);
  for (const name of ['A', 'B']) expect(planted[name]).toMatchObject({ varies: true });
  expect([planted.A.constants, planted.B.constants]).toEqual([{}, {}]);
});

test.each([
  ['/usr/bin/rg', true],
  ['bin:/usr/bin', true],
  ['--require=/tmp/a.js', true],
  ['file:///tmp/a', true],
  ['["/tmp"]', true],
  [`node/${process.version}`, true],
  ['/dev/null', false],
  ['https://example.com/a', false],
  ['npm/10 linux', false],
  ['', false],
])('%j belongs to the machine: %s', (value, varies) => {
  expect(compareRuns([twice({ tool: { A: value } })]).planted.A.varies).toBe(varies);
});

test('a value holds the session id or is the pid only if it does so in both runs', () => {
  const runs = [
    ['one', 13],
    ['two', 513],
  ].map(([sessionId, pid]) =>
    run(
      { tool: { DIR: `x/${sessionId}/y`, PID: `${pid}`, SOCKET: `${pid}.sock`, LIMIT: '13' } },
      { sessionId, ancestors: [pid] },
    ),
  );
  const holds = Object.entries(compareRuns([runs]).planted).map(([name, planted]) => [name, planted.holds]);
  expect(Object.fromEntries(holds)).toEqual({ DIR: ['session-id'], PID: ['harness-pid'], SOCKET: [], LIMIT: [] });
});

test('withheld names are listed by kind of child, and both hooks are one kind', () => {
  const given = { KEY: 'k', TOKEN: 't' };
  const result = compareRuns([
    twice({ tool: given, 'start-hook': given, 'tool-hook': { KEY: 'k' }, mcp: {} }, { given }),
  ]);
  expect(result).toEqual({
    children: ['tool', 'hook', 'mcp'],
    planted: {},
    withheld: ['KEY', 'TOKEN'],
    withheldFrom: { hook: ['TOKEN'], mcp: ['KEY', 'TOKEN'] },
  });
});

test('names of Object.prototype are names like any other', () => {
  const tool = JSON.parse('{"__proto__": "1", "constructor": "2"}');
  expect(Object.keys(compareRuns([twice({ tool })]).planted)).toEqual(['__proto__', 'constructor']);
});

test('a name lists only the modes that planted it; a status line is a hook, and a daemon is its own kind', () => {
  const { planted } = compareRuns([twice({ tool: {} }), twice({ daemon: { A: '1' }, 'status-line': { A: '1' } })]);
  expect(planted.A).toMatchObject({ modes: ['mode-1'], children: ['hook', 'daemon'] });
});

test("what describes a mode's own terminal is not planted in that mode, and still is in another", () => {
  const job = { mode: { name: 'job', terminalNames: ['TERM'] }, runs: twice({ tool: { TERM: 'xterm' } }) };
  const plain = { mode: { name: 'plain' }, runs: twice({ tool: { TERM: 'dumb' } }) };
  expect(compareModes([job, plain]).planted.TERM).toMatchObject({ modes: ['plain'], constants: { tool: ['dumb'] } });
});

test.each([
  [(user) => `/run/${user}/home/.tool`, 'is a path, and is the same in each run but for the folders in it'],
  [() => '/usr/bin/tool', 'is a path, and is the same in each run but for the folders in it'],
  [(user, id) => `/run/${user}/jobs/${id}`, 'is a path, and differs from run to run'],
  [(_, id) => `0000000${id}-0000-4000-8000-000000000000`, 'is a UUID, and differs from run to run'],
  [(_, id) => `http://127.0.0.1:${id}`, 'is a URL, and differs from run to run'],
  [(_, id) => `{"port":${id}}`, 'is JSON, and differs from run to run'],
  [(_, id) => `0x3${id}`, 'is a number, and differs from run to run'],
  [() => '1', 'is constant (a number)'],
])('a value has a shape, and a path alone does not make it differ (%#)', (valueFor, words) => {
  const runs = ['first', 'second'].map((USER, id) => run({ hook: { A: valueFor(USER, id) } }, { given: { USER } }));
  expect(valueInWords(compareRuns([runs]).planted.A, [])).toBe(words);
});

test('a ledger without shapes does not claim that a value differs', () => {
  expect(valueInWords({ varies: true, holds: [] }, [])).toBe('is a path, or differs from run to run');
});
