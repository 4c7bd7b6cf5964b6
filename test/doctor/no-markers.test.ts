// Kimi Code marks only its plugins' children, and replaces its command line by a title.
import { expect, test } from 'vitest';
import rules from '../../generated/rules.json';
import { diagnosisWith, faultsOf, tableOf } from './tables.js';

const FORCED = { NO_COLOR: '1', TERM: 'dumb', GIT_TERMINAL_PROMPT: '0' };
const PLUGIN = { KIMI_PLUGIN_ROOT: '/plugin', KIMI_CODE_HOME: '/data', NO_COLOR: '1' };
const KIMI = [10, 1, 'kimi-code', {}];

const lastOf = (...rows) => diagnosisWith(rules, tableOf(...rows)).processes.at(-1);

test('its tool shell is clean, and so is a daemon that was born there', () => {
  expect(lastOf(KIMI, [11, 10, 'sh', FORCED]).status).toBe('clean');
  expect(lastOf([11, 1, 'daemon', FORCED]).status).toBe('clean');
});

test("a plugin's server is in its session", () => {
  expect(lastOf(KIMI, [11, 10, 'server', PLUGIN])).toMatchObject({ status: 'in-session', session: 10 });
});

test('a daemon that a plugin left behind is contaminated, and keeps its NO_COLOR', () => {
  expect(lastOf([11, 1, 'daemon', PLUGIN])).toMatchObject({ stale: ['KIMI_PLUGIN_ROOT'], companions: [] });
});

test("it hands on another session's markers, and may hold no login but its own", () => {
  const env = { CODEX_THREAD_ID: 'gone', KIMI_CODE_HOME: '/data', CODEX_HOME: '/codex' };
  const table = tableOf([10, 1, 'kimi-code', env], [11, 10, 'sh', { ...env, ...FORCED }]);
  expect(faultsOf(diagnosisWith(rules, table))).toEqual({
    10: ['CODEX_THREAD_ID', 'CODEX_HOME'],
    11: ['CODEX_THREAD_ID'],
  });
});
