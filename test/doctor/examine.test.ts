import { describe, expect, it } from 'vitest';
import { diagnose } from '../../src/doctor/diagnosis.js';
import { examine } from '../../src/doctor/examine.js';
import { diagnosisAsText } from '../../src/doctor/text.js';
import { RULES } from '../support/launch-root.js';
import { tableOf } from './tables.js';

const diagnosisOf = (table, pids = [...table.keys()], installed = []) =>
  diagnose(RULES, examine(RULES, table, pids), installed);
const claude = (pid) => ({ CLAUDECODE: '1', CLAUDE_PID: String(pid), AI_AGENT: 'claude' });
const thread = (id) => ({ CODEX_THREAD_ID: id });
const wrapped = { CODEX_MANAGED_BY_NPM: '1' };

describe('the status of the last process', () => {
  it.each([
    ['a setting is no marker', 'clean', [[10, 1, 'sh', { CLAUDE_EFFORT: 'high', CLAUDE_ENV_FILE: 'x' }]]],
    [
      'a grandchild of its session',
      'in-session',
      [
        [10, 1, 'claude', {}],
        [11, 10, 'sh', claude(10)],
        [12, 11, 'make', claude(10)],
      ],
    ],
    [
      'a session under another name',
      'in-session',
      [
        [10, 1, 'renamed', {}],
        [11, 10, 'sh', claude(10)],
      ],
    ],
    [
      'a fresh child of a contaminated session',
      'in-session',
      [
        [10, 1, 'claude', claude(5)],
        [11, 10, 'sh', claude(10)],
      ],
    ],
    ['a daemon that outlived its session', 'contaminated', [[11, 1, 'daemon', claude(10)]]],
    [
      'a daemon that left a live session',
      'contaminated',
      [
        [10, 1, 'claude', {}],
        [11, 1, 'daemon', claude(10)],
      ],
    ],
    [
      "another session's markers under a live one",
      'contaminated',
      [
        [10, 1, 'claude', {}],
        [11, 10, 'sh', claude(5)],
      ],
    ],
    [
      'a pid that an ancestor reuses',
      'contaminated',
      [
        [10, 1, 'sh', claude(10)],
        [11, 10, 'sh', claude(10)],
      ],
    ],
    [
      'a pid that an agent reuses',
      'contaminated',
      [
        [9, 1, 'daemon', claude(10)],
        [10, 9, 'claude', claude(10)],
        [11, 10, 'sh', claude(10)],
      ],
    ],
    ['a marker that names pid 1', 'contaminated', [[11, 1, 'daemon', claude(1)]]],
    [
      'no pid, under its harness',
      'in-session',
      [
        [10, 1, 'node --no-warnings /bin/codex', {}],
        [11, 10, 'sh', thread('a')],
      ],
    ],
    [
      'no pid, under a clean daemon',
      'contaminated',
      [
        [10, 1, 'daemon', {}],
        [11, 10, 'sh', thread('a')],
      ],
    ],
    [
      'no pid, under another harness',
      'contaminated',
      [
        [10, 1, 'claude', {}],
        [11, 10, 'sh', thread('a')],
      ],
    ],
    [
      'no pid, only handed on by its harness',
      'contaminated',
      [
        [10, 1, 'codex', thread('a')],
        [11, 10, 'mcp', thread('a')],
      ],
    ],
    [
      'an agent under its wrapper',
      'in-session',
      [
        [10, 1, 'node /bin/codex', {}],
        [11, 10, 'codex', wrapped],
      ],
    ],
    [
      "a stale id beside a wrapper's marker",
      'contaminated',
      [
        [10, 1, 'node /bin/codex', thread('a')],
        [11, 10, 'codex', { ...wrapped, ...thread('a') }],
      ],
    ],
    [
      'one live session and one dead',
      'contaminated',
      [
        [10, 1, 'claude', thread('a')],
        [11, 10, 'sh', { ...claude(10), ...thread('a') }],
      ],
    ],
    [
      "an editor's terminal",
      'in-session',
      [
        [10, 1, 'Code', {}],
        [11, 10, 'zsh', { CLAUDE_CODE_SSE_PORT: '1' }],
      ],
    ],
    ["a daemon that left an editor's terminal", 'contaminated', [[11, 1, 'daemon', { CLAUDE_CODE_SSE_PORT: '1' }]]],
    [
      "an app that we don't scan",
      'in-session',
      [
        [10, 1, 'node /opt/cursor-agent', {}],
        [11, 10, 'sh', { CURSOR_AGENT: '1' }],
      ],
    ],
    ["another harness's login in an agent", 'contaminated', [[10, 1, 'codex', { CLAUDE_CODE_OAUTH_TOKEN: 'x' }]]],
    ["an agent's own login", 'clean', [[10, 1, 'codex', { CODEX_HOME: 'x' }]]],
    ['logins in a daemon', 'clean', [[10, 1, 'daemon', { CLAUDE_CODE_OAUTH_TOKEN: 'x', CODEX_HOME: 'x' }]]],
    ['an unreadable environment', 'skipped', [[10, 1, 'sshd', undefined]]],
    [
      'parents that form a loop',
      'contaminated',
      [
        [10, 11, 'a', thread('a')],
        [11, 10, 'b', thread('a')],
      ],
    ],
  ])('%s: %s', (_, status, rows) => {
    expect(diagnosisOf(tableOf(...rows)).processes.at(-1).status).toBe(status);
  });
});

describe('the report', () => {
  const table = tableOf(
    [10, 1, 'daemon --token secret-argument', {}],
    [11, 10, 'codex', { ...thread('secret-value'), CLAUDE_CODE_OAUTH_TOKEN: 'secret-value' }],
    [12, 10, 'worker', { CODEX_NEW_THING: 'secret-value' }],
    [20, 1, 'old', claude(5)],
    [21, 20, 'child', claude(5)],
  );

  it('shows the tree, what to restart, and no value', () => {
    const diagnosis = diagnosisOf(table);
    expect(diagnosisAsText(diagnosis).split('\n')).toEqual([
      '1 (init)  clean',
      '├─ 10 (daemon)  clean',
      "│  ├─ 11 (codex)  contaminated: CODEX_THREAD_ID; another harness's login inside codex: CLAUDE_CODE_OAUTH_TOKEN",
      '│  └─ 12 (worker)  clean',
      '└─ 20 (old)  contaminated: AI_AGENT, CLAUDECODE, CLAUDE_PID',
      '   └─ 21 (child)  contaminated: AI_AGENT, CLAUDECODE, CLAUDE_PID',
      '',
      'Restart 20 (old) through "harness-env exec --agent daemon -- CMD".',
      'That is not enough: a running process keeps its own copy. Then restart 21 (child).',
      '',
      'Restart 11 (codex) through "harness-env exec -- CMD".',
      "Its parent 10 (daemon) is not contaminated, and restarting that alone won't clean it.",
      '',
      'Unclassified, so they pass and may be markers: CODEX_NEW_THING',
      '',
      '6 processes: 3 contaminated, 0 in-session, 3 clean, 0 skipped',
    ]);
    expect(JSON.stringify(diagnosis)).not.toContain('secret-');
  });

  it('lists only the pids asked for, but advises on their relatives', () => {
    expect(diagnosisOf(table, [10])).toMatchObject({
      processes: [{ pid: 10, status: 'clean' }],
      restart: [{ pids: [11] }],
    });
    expect(diagnosisOf(table, [21]).restart).toMatchObject([{ pids: [20, 21] }]);
    expect(diagnosisOf(table, [12]).restart).toEqual([]);
  });

  it('skips a pid that is not there', () => {
    expect(diagnosisOf(table, [99, 99]).processes).toMatchObject([{ pid: 99, status: 'skipped', markers: [] }]);
  });

  it('warns only of a harness that is newer than the rules', () => {
    const newer = (...versions) =>
      diagnosisOf(
        table,
        [12],
        versions.map((version) => ({ harness: 'claude', version })),
      );
    expect(newer('2.1.99', '2.1.358').newerThanRules).toEqual([]);
    expect(diagnosisAsText(newer('2.1.1000', '2.1.400'))).toContain('claude 2.1.1000 is installed');
  });
});
