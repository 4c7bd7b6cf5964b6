import { expect, test } from 'vitest';
import { classify, explainEnv, sanitizeEnv } from '../../src/runtime/index.js';
import { smallTable } from '../support/small-rules.js';

const table = smallTable();
const entries = (env, options) => Object.entries(sanitizeEnv(table, env, { platform: 'linux', ...options }));

test('undefined is absent, as a value and as a marker', () => {
  expect(entries({ A: undefined, CLAUDECODE: undefined, CLAUDE_FILE: 'f' })).toEqual([['CLAUDE_FILE', 'f']]);
  expect(explainEnv(table, { CLAUDECODE: undefined })).toEqual([]);
});

test('undefined in set removes a name, for conditions too', () => {
  const env = { A: '1', CLAUDECODE: '1', CLAUDE_FILE: 'f' };
  expect(entries(env, { set: { A: undefined, CLAUDECODE: undefined } })).toEqual([['CLAUDE_FILE', 'f']]);
});

test('set keeps the place of a name that it replaces, and explain leaves it out', () => {
  const options = { set: { NEW: 'n', CLAUDECODE: 'mine' } };
  expect(entries({ CLAUDECODE: '1', Z: 'z' }, options).join(' ')).toBe('CLAUDECODE,mine Z,z NEW,n');
  expect(explainEnv(table, { CLAUDECODE: '1' }, options)).toEqual([]);
});

test('on Windows, set replaces every spelling, and its own last one wins', () => {
  const options = { platform: 'win32', set: { path: 'first', PATH: 'last' } };
  expect(entries({ Path: 'a', Z: 'z', PaTh: 'b' }, options).join(' ')).toBe('PATH,last Z,z');
});

test('on Windows, of two entries that differ in case, the upper-case one counts', () => {
  const env = { CODEX_THREAD: 't', term: 'dumb' };
  expect(entries(env, { policies: ['residue'] })).toEqual([['term', 'dumb']]);
  expect(entries(env, { policies: ['residue'], platform: 'win32' })).toEqual([]);
});

test('__proto__ is a name, in the input and in set', () => {
  const odd = JSON.parse('{"__proto__":"p"}');
  for (const clean of [sanitizeEnv(table, odd), sanitizeEnv(table, {}, { set: odd })]) {
    expect(Object.entries(clean)).toEqual([['__proto__', 'p']]);
    expect(Object.getPrototypeOf(clean)).toBe(Object.prototype);
  }
});

test('explain gives the class and the reason, and no value', () => {
  expect(explainEnv(table, { CLAUDE_PORT: '4711', ACME_TOKEN: 'hush' }, { policies: ['strict'] })).toEqual([
    { name: 'CLAUDE_PORT', class: 'host', reason: 'Why claude_port is host.' },
    { name: 'ACME_TOKEN', class: 'secret', reason: expect.stringContaining('shaped like a credential') },
  ]);
});

test.each([
  [{ agent: 'cluade' }, 'unknown agent "cluade"; known: claude, codex'],
  [{ agent: null }, 'unknown agent'],
  [{ agent: 'constructor' }, 'unknown agent'],
  [{ policies: ['stirct'] }, 'unknown policy "stirct"; known: strict, subscription, residue'],
  [{ policies: 'strict' }, 'policies must be an array'],
  [{ policy: 'strict' }, 'unknown option "policy"'],
  [{ platform: 'windows' }, 'unknown platform "windows"'],
  [{ set: new Map() }, 'set must be an object'],
  ['claude', 'options must be an object'],
])('%j throws', (options, message) => {
  expect(() => sanitizeEnv(table, {}, options)).toThrow(message);
  expect(() => explainEnv(table, {}, options)).toThrow(TypeError);
});

test.each([[undefined], [['A=1']], [new Map()]])('%j is no environment', (env) => {
  expect(() => sanitizeEnv(table, env)).toThrow('the environment must be an object');
});

test('classify goes by the entry, then the family', () => {
  const names = ['CLAUDE_RUN_X', 'CLAUDE_MODEL', 'FORGE_KEY', 'CLAUDE_RUN_FAILED', 'BAD_TOKEN', 'toString'];
  expect(names.map((name) => classify(table, name))).toStrictEqual([
    { class: 'identity', harness: 'claude', reason: 'All of CLAUDE_RUN_.' },
    { class: 'config', harness: 'claude' },
    { class: 'secret', reason: 'Why forge_key is secret.' },
    undefined,
    undefined,
    undefined,
  ]);
});

test("a name's verdict follows each call's value and options, not an earlier one's", () => {
  const [strict, withPassword] = [{ policies: ['strict'] }, { DB: 'x://u:p@h', ACME_TOKEN: 't' }];
  const kept = (env, options) => entries(env, options).map(([name]) => name);
  expect(kept(withPassword, strict)).toEqual([]);
  expect(kept(withPassword)).toEqual(['DB', 'ACME_TOKEN']);
  expect(kept({ DB: 'x://u@h' }, strict)).toEqual(['DB']);
  expect(kept(withPassword, strict)).toEqual([]);
});

test('a value that is no text passes', () => {
  const env = { PORT: 3000000, NOTHING: null };
  expect(sanitizeEnv(table, env, { policies: ['strict'] })).toEqual(env);
});
