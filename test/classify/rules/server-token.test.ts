import { expect, it } from 'vitest';
import { compileRules } from '../../../src/classify/rules/compile.js';
import { sanitizeEnv } from '../../../src/runtime/index.js';
import { classificationOf, entry, smallFiles, smallLedgers } from '../../support/small-rules.js';

const entries = [entry('CLAUDE_GATE_TOKEN', 'login', { guardsServer: true })];
const table = compileRules(
  classificationOf({ ...smallFiles(), 'claude/gate': { format: 5, entries } }),
  smallLedgers(),
);
// A value that `strict` would take for a password.
const env = { CLAUDE_GATE_TOKEN: 'x://user:word@host', CLAUDE_LOGIN_TOKEN: 'fake' };

it.each([
  ['claude', ['CLAUDE_GATE_TOKEN', 'CLAUDE_LOGIN_TOKEN']],
  ['daemon', ['CLAUDE_GATE_TOKEN', 'CLAUDE_LOGIN_TOKEN']],
  ['unknown', ['CLAUDE_GATE_TOKEN']],
  ['codex', []],
])('of a login that guards a server and one that does not, %s keeps %j', (agent, kept) => {
  expect(Object.keys(sanitizeEnv(table, env, { agent }))).toEqual(kept);
  expect(Object.keys(sanitizeEnv(table, env, { agent, policies: ['strict'] }))).toEqual(kept);
});
