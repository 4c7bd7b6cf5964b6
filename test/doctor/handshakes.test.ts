import { describe, expect, it } from 'vitest';
import rules from '../../generated/rules.json';
import { namesOf } from '../../src/doctor/handshakes.js';
import { diagnosisAsText } from '../../src/doctor/text.js';
import { HANDSHAKES } from '../../src/harnesses/known-handshakes.js';
import { classify } from '../../src/runtime/index.js';
import { diagnosisWith, faultsOf, tableOf } from './tables.js';

const ENTRYPOINT = 'CLAUDE_CODE_ENTRYPOINT';
const VERSION = 'CLAUDE_AGENT_SDK_VERSION';
const ORIGINATOR = 'CODEX_INTERNAL_ORIGINATOR_OVERRIDE';
const BOTH = [VERSION, ENTRYPOINT];
const STREAMING = '--output-format stream-json --verbose';

const ts = { [ENTRYPOINT]: 'sdk-ts', [VERSION]: '0.3.1' };
const py = { [ENTRYPOINT]: 'sdk-py', [VERSION]: '0.2.1' };
const codexTs = { [ORIGINATOR]: 'codex_sdk_ts' };
const shellOf = (pid) => ({ CLAUDECODE: '1', CLAUDE_PID: String(pid) });
const DAEMON = [10, 1, 'node daemon.js', {}];

/** Each row is a command line and an environment, and the child of the row before. The first has pid 10. */
const lineOf = (...rows) => tableOf(...rows.map((row, at) => [10 + at, at === 0 ? 1 : 9 + at, ...row]));
const underDaemon = (...rows) => lineOf(DAEMON.slice(2), ...rows);

it.each(HANDSHAKES)('the handshake of $launcher has only markers of its harness', (handshake) => {
  for (const name of namesOf(handshake)) {
    expect({ name, ...classify(rules, name) }).toMatchObject({
      class: expect.stringMatching(/^(identity|host)$/),
      harness: handshake.harness,
    });
  }
  expect(namesOf(handshake)).toEqual(expect.arrayContaining([...(handshake.own ?? [])]));
});

describe('no leak', () => {
  it.each([
    ['the TypeScript SDK', underDaemon(['claude', { ...ts, CLAUDE_CODE_SDK_READS_SESSION_STATE: '1' }])],
    ['the Python SDK', underDaemon(['claude', py])],
    ["Codex's SDK, through npm's launcher", underDaemon(['node /bin/codex', codexTs], ['codex', codexTs])],
    ['a daemon that is pid 1', tableOf([1, 0, 'node daemon.js', {}], [11, 1, 'claude', ts])],
    ['a daemon whose environment is unreadable', lineOf(['gunicorn', undefined], ['claude', py])],
    ['a parent outside the container', tableOf([11, 0, 'claude', ts])],
    ['an executable under another name', underDaemon([`/app/agent ${STREAMING}`, ts])],
    ['a wrapper script', underDaemon([`sh run.sh ${STREAMING}`, ts], ['claude', ts])],
    ['a command in one word', underDaemon([['ssh', 'host', `agent ${STREAMING}`], ts])],
    ['a package runner', underDaemon(['npx @anthropic-ai/claude-code', ts], ['claude', ts])],
    ['an adapter', underDaemon(['node /bin/claude-agent-acp', {}], ['claude', ts])],
    ['an MCP server with no marker of its own', underDaemon(['claude', ts], ['mcp', ts])],
    ['an agent in the tool shell', underDaemon(['claude', ts], ['codex', { ...ts, ...shellOf(11) }])],
    ["a helper, with what the SDK set in the daemon's process", underDaemon(['git', { [VERSION]: '0.3.1' }])],
    ['a helper of an older Python SDK', underDaemon(['git', { [ENTRYPOINT]: 'sdk-py-client' }])],
    ['a worker that uses the SDK too', underDaemon(['node worker.js', { [VERSION]: '0.3.1' }], ['claude', ts])],
    ['a setting that is a marker only beside one', underDaemon(['claude', { ...ts, CLAUDE_ENV_FILE: 'mine' }])],
    ["Claude Code's own daemon", lineOf(['claude daemon run', { AI_AGENT: 'claude-code_2' }])],
    [
      "Claude Code's name in a hook of Gemini CLI",
      underDaemon(['gemini', {}], ['sh', { GEMINI_SESSION_ID: 'a', CLAUDE_PROJECT_DIR: 'b' }]),
    ],
    [
      "Claude Code's name in a hook of a Codex plugin",
      underDaemon(['codex', {}], ['sh', { PLUGIN_ROOT: 'a', CLAUDE_PLUGIN_ROOT: 'a' }]),
    ],
  ])('%s', (_, table) => {
    const diagnosis = diagnosisWith(rules, table);
    expect(faultsOf(diagnosis)).toEqual({});
    expect(diagnosis.processes.at(-1).status).toBe('in-session');
  });
});

describe('a leak', () => {
  const born = { ...ts, ...shellOf(5) };
  const ALL = ['CLAUDECODE', ...BOTH, 'CLAUDE_PID'];

  it.each([
    ["a daemon born in an SDK session's shell", lineOf(['node daemon.js', born]), { 10: ALL }],
    ['the same, with only the handshake left', lineOf(['node d.js', ts], ['claude', ts]), { 10: BOTH, 11: BOTH }],
    ['the same, under a parent that lives', underDaemon(['node other.js', ts]), { 11: BOTH }],
    ["the same, with Python's", underDaemon(['python other.py', py]), { 11: BOTH }],
    ["the same, with Codex's", underDaemon(['node other.js', codexTs]), { 11: [ORIGINATOR] }],
    ["a handshake beside a session's markers", underDaemon(['claude', born]), { 11: ALL }],
    [
      "a handshake beside another harness's marker",
      underDaemon(['claude', { ...ts, CODEX_THREAD_ID: 'a' }]),
      { 11: ['CODEX_THREAD_ID'] },
    ],
    ["Claude's handshake in Codex", underDaemon(['codex', { ...ts, ...codexTs }]), { 11: BOTH }],
    ["the SDK's version alone in Codex", underDaemon(['codex', { [VERSION]: '1' }]), { 11: [VERSION] }],
    ["Codex's handshake in Claude Code", underDaemon(['claude', { ...ts, ...codexTs }]), { 11: [ORIGINATOR] }],
    ['another harness with the same arguments', underDaemon([`gemini ${STREAMING}`, ts]), { 11: BOTH }],
    ['another harness behind a wrapper', underDaemon([`sh run.sh ${STREAMING}`, ts], ['codex', ts]), { 12: BOTH }],
    ['a Claude Code that no SDK started', underDaemon(['claude', { [VERSION]: '1' }]), { 11: [VERSION] }],
    ['a value that no SDK gives', underDaemon(['claude', { [ENTRYPOINT]: 'cli' }]), { 11: [ENTRYPOINT] }],
    [
      'a name that this SDK does not set',
      underDaemon(['claude', { ...py, CLAUDE_CODE_SDK_HAS_OAUTH_REFRESH: '1' }]),
      { 11: [...BOTH, 'CLAUDE_CODE_SDK_HAS_OAUTH_REFRESH'] },
    ],
    ['an agent whose launcher is gone', lineOf(['claude', ts]), { 10: BOTH }],
    ['an agent in a pane', underDaemon(['screen', {}], ['claude', ts]), { 12: BOTH }],
    ['a shell, which holds no SDK', lineOf(['-bash', {}], ['git', { [VERSION]: '1' }]), { 11: [VERSION] }],
    [
      "Claude's handshake in Codex, far below a session",
      lineOf(['claude', {}], ['node daemon.js', {}], ['codex', ts]),
      { 12: BOTH },
    ],
    [
      "the marker of Claude Code's daemon elsewhere",
      lineOf(['claude -p', { AI_AGENT: 'claude-code_2' }]),
      { 10: ['AI_AGENT'] },
    ],
  ])('%s', (_, table, faults) => {
    expect(faultsOf(diagnosisWith(rules, table))).toEqual(faults);
  });
});

it('names the launcher, and the process that holds it', () => {
  const diagnosis = diagnosisWith(rules, underDaemon(['claude', ts]), [10]);
  expect(diagnosis.relatives).toMatchObject([{ pid: 11, markers: BOTH, stale: [], handshake: BOTH, session: 10 }]);
  expect(diagnosisAsText(diagnosis).split('\n')).toEqual([
    '10 (node)  clean',
    '└─ 11 (claude)  in-session: handshake of the Agent SDK for TypeScript, from 10',
    '',
    '2 processes: 0 contaminated, 1 in-session, 1 clean, 0 skipped',
  ]);
});

it("doesn't advise exec, which would remove the handshake", () => {
  const [{ advice }] = diagnosisWith(rules, underDaemon(['claude', { ...py, CODEX_API_KEY: 'x' }])).restart;
  expect(advice).toContain('Sanitize the environment before the Agent SDK for Python adds its handshake');
  expect(advice).not.toContain('exec');
});

it("takes an app's own name for the SDK's once it is kept", () => {
  const table = underDaemon(['claude', { ...ts, [ENTRYPOINT]: 'my-app' }]);
  expect(faultsOf(diagnosisWith(rules, table))).toEqual({ 11: BOTH });
  expect(faultsOf(diagnosisWith(rules, table, [10], { keep: [ENTRYPOINT] }))).toEqual({});
});

describe('a wrapper that stays alive is not its agent', () => {
  const thread = { CODEX_THREAD_ID: 'a' };
  const login = { CLAUDE_CODE_OAUTH_TOKEN: 'x' };

  it.each([
    ['timeout 60 codex'],
    ['nohup nice codex'],
    ['npx @openai/codex'],
    [['npm exec @openai/codex']],
    [['sh', '-c', 'codex exec go']],
    ['env -u codex sleep'],
  ])('%j', (wrapper) => {
    const faults = (...rows) => faultsOf(diagnosisWith(rules, underDaemon(...rows)));
    expect(faults([wrapper, login], ['codex', {}])).toEqual({});
    expect(faults([wrapper, login], ['codex', login])).toEqual({ 12: ['CLAUDE_CODE_OAUTH_TOKEN'] });
    expect(faults([wrapper, {}], ['codex', thread])).toEqual({ 12: ['CODEX_THREAD_ID'] });
    expect(faults(['codex', {}], [wrapper, thread], ['codex', thread], ['sh', { CODEX_THREAD_ID: 'b' }])).toEqual({});
  });
});
