import { expect, test } from 'vitest';
import { admit } from '../../src/scan/admit.js';

const ID = { harness: 'claude', version: '1.0.0', platform: 'linux-x64', sha256: 'abc' };

function sift({ read = [], planted = [], removed = [], known = [], ...rest }) {
  const empty = { method: 'source', literals: [], listedLiterals: [], plantings: [], lists: [], gaps: [] };
  return admit(ID, { ...empty, proven: { read, planted, removed }, ...rest }, new Set(known));
}

test('admits every proven variable, whatever its shape', () => {
  const { variables } = sift({ read: ['http_proxy', '_', 'A', 'A'], removed: ['A'], planted: ['A', 'not a name'] });
  expect(Object.entries(variables)).toEqual([
    ['A', { evidence: ['planted', 'read', 'removed'] }],
    ['_', { evidence: ['read'] }],
    ['http_proxy', { evidence: ['read'] }],
  ]);
});

test.each(['CLAUDE_X', 'CODEX_X', 'GEMINI_X', 'OPENCODE_X', 'GH_TOKEN', 'AWS_SECRET_ACCESS_KEY', 'no_proxy', 'TABLED'])(
  'admits the literal %s',
  (name) => {
    const { variables } = sift({
      literals: [name],
      known: ['no_proxy'],
      listedLiterals: name === 'TABLED' ? [name] : [],
    });
    expect(variables).toEqual({ [name]: { evidence: ['literal'] } });
  },
);

test('leaves out every other literal', () => {
  const literals = [
    'MAX_SIZE',
    'access_token',
    'SORT_KEY',
    '_TOKEN',
    'MY_CLAUDE_X',
    'constructor',
    'CLAUDE_X Y',
    'OTHER_',
  ];
  const { variables, prefixes } = sift({ literals, known: ['NOT_IN_THE_BUILD'] });
  expect([...Object.keys(variables), ...prefixes]).toEqual([]);
});

test('gives `literal` only where nothing is proven', () => {
  expect(sift({ read: ['CLAUDE_X'], literals: ['CLAUDE_X'], listedLiterals: ['CLAUDE_X'] }).variables).toEqual({
    CLAUDE_X: { evidence: ['read'] },
  });
});

test('keeps prefixes apart', () => {
  const { variables, prefixes } = sift({ literals: ['CODEX_', 'CLAUDE_CODE_', 'CODEX_', '_'], known: ['_'] });
  expect(variables).toEqual({});
  expect(prefixes).toEqual(['CLAUDE_CODE_', 'CODEX_']);
});

test('holds names that objects inherit as plain entries', () => {
  const { variables } = sift({ read: ['__proto__', 'constructor'] });
  expect(Object.keys(JSON.parse(JSON.stringify(variables)))).toEqual(['__proto__', 'constructor']);
});

test('groups hold admitted names only, once, and a list keeps its own order', () => {
  const groups = [['C', 'B', 'OUT'], ['OUT'], ['B', 'A'], ['B', 'A', 'B'], ['A', 'OUT']];
  const { plantings, lists } = sift({ planted: ['A', 'B', 'C'], plantings: groups, lists: groups });
  expect(plantings.map(({ names }) => names)).toEqual([['A'], ['A', 'B'], ['B', 'C']]);
  expect(lists.map(({ names }) => names)).toEqual([
    ['B', 'A'],
    ['C', 'B'],
  ]);
});
