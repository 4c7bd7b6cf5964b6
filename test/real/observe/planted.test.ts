import { describe, expect, test } from 'vitest';
import { harnessById } from '../../../src/harnesses/index.js';
import { modesOf } from '../../../src/observe/modes.js';
import { runHarness } from '../../../src/observe/run.js';
import { cli, npmAccess } from '../../support/cli.js';
import { nodeArguments } from '../node-for.js';
import { observedOnce } from '../observed-once.js';
import { prepare } from './sandboxed.js';

async function observed(target) {
  const { status, stdout, stderr } = cli(['observe', target, '--json', ...(await nodeArguments(target))], {
    env: npmAccess(),
  });
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

function expectEveryMode({ harness, version, modes, missedModes }) {
  expect(missedModes).toEqual({});
  expect(modes).toEqual(modesOf({ harness: harnessById(harness), version }).map(({ name }) => name));
}

/** Names that only one mode plants, which shows that it took effect. */
const onlyIn = (modeByName) =>
  Object.fromEntries(Object.entries(modeByName).map(([name, mode]) => [name, { modes: [mode] }]));

const ALL_CHILDREN = ['tool', 'hook', 'mcp'];
const WITH_DAEMON = [...ALL_CHILDREN, 'daemon'];
const CLAUDE_261 = `AI_AGENT CLAUDECODE CLAUDE_CODE_CHILD_SESSION CLAUDE_CODE_ENTRYPOINT CLAUDE_CODE_EXECPATH
  CLAUDE_CODE_MESSAGING_SOCKET CLAUDE_CODE_MESSAGING_TOKEN CLAUDE_CODE_SESSION_ID CLAUDE_PID CLAUDE_EFFORT CLAUDE_ENV_FILE
  CLAUDE_PROJECT_DIR COREPACK_ENABLE_AUTO_PIN GIT_EDITOR NoDefaultCurrentDirectoryInExePath`;
const GIT_CONFIG = [0, 1, 2, 3, 4, 5, 6].map((n) => `GIT_CONFIG_KEY_${n} GIT_CONFIG_VALUE_${n}`).join(' ');

// The names were measured apart from this tool, with `env -0` as the tool call, the hook and the server.
describe.each([
  {
    target: 'claude@2.1.261',
    names: CLAUDE_261,
    facts: {
      children: WITH_DAEMON,
      planted: { CLAUDE_CODE_ENTRYPOINT: { constants: { tool: ['cli', 'sdk-cli', 'sdk-ts'] } } },
      withheld: ['CLAUDE_CODE_OAUTH_TOKEN'],
    },
  },
  {
    target: 'claude@2.1.358',
    names: `${CLAUDE_261} CLAUDE_CODE_CHILD_NOTES_DIR CLAUDE_CODE_LAUNCHED_BY_SESSION_IDS CLAUDE_CODE_SESSION_ATTENDED
      CLAUDE_CODE_PERSONS_COREDUMP_FILTER CLAUDE_CODE_STARTER_READS_FOLDER_SETTINGS`,
    facts: {
      children: WITH_DAEMON,
      planted: {
        ...onlyIn({
          CLAUDE_JOB_DIR: 'background',
          CLAUDE_CODE_SIMPLE: 'bare',
          CLAUDE_CODE_SAFE_MODE: 'safe-mode',
          CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS: 'teammate',
          CLAUDE_PLUGIN_ROOT: 'plugin',
          CLAUDE_CODE_INSTALLED_VIA_NPM_WRAPPER: 'launcher',
        }),
        CLAUDE_AGENT_SDK_VERSION: { modes: ['agent-sdk'], constants: { tool: ['0.3.358'] } },
        COLUMNS: { children: ['hook'], modes: expect.arrayContaining(['status-line']) },
        CLAUDE_CODE_CHILD_NOTES_DIR: { varies: true, holds: ['session-id'] },
        CLAUDE_CODE_LAUNCHED_BY_SESSION_IDS: { children: ['mcp'], holds: ['session-id'] },
        CLAUDE_CODE_PERSONS_COREDUMP_FILTER: { varies: true },
        CLAUDE_CODE_EXECPATH: { varies: true },
        CLAUDE_PID: { varies: true, holds: ['harness-pid'] },
        GIT_EDITOR: { varies: false, constants: { tool: ['true'] } },
      },
    },
  },
  {
    target: 'codex@0.177.3',
    names: `CODEX_SESSION_ID CODEX_THREAD_ID CODEX_TOOL_CALL_ID CODEX_APPLY_PATCH_PRESERVE_LINE_ENDINGS CODEX_CI
      CODEX_VERSION COLORTERM GH_PAGER GIT_PAGER LANG LC_ALL LC_CTYPE NO_COLOR PAGER PATH TERM`,
    facts: {
      children: WITH_DAEMON,
      planted: {
        ...onlyIn({
          PLUGIN_ROOT: 'plugin',
          CODEX_SANDBOX_NETWORK_DISABLED: 'sandbox',
          CODEX_MANAGED_BY_NPM: 'launcher',
        }),
        CODEX_THREAD_ID: { holds: ['session-id'] },
        PATH: { varies: true },
        TERM: { constants: { tool: ['dumb'] } },
      },
      withheldFrom: { mcp: expect.arrayContaining(['CANARY_SETTING', 'OPENAI_API_KEY']) },
    },
  },
  {
    target: 'gemini@0.72.0',
    names: `GEMINI_CLI GEMINI_CLI_IN_SHELL DBUS_SESSION_BUS_ADDRESS DISPLAY GCM_INTERACTIVE GEMINI_CLI_NO_RELAUNCH
      GH_PROMPT_DISABLED GIT_ASKPASS GIT_CONFIG_COUNT GIT_CONFIG_NOSYSTEM GIT_CONFIG_SYSTEM ${GIT_CONFIG} GIT_PAGER
      GIT_TERMINAL_PROMPT PAGER SSH_ASKPASS TERM`,
    facts: { children: ALL_CHILDREN, planted: { GEMINI_SESSION_ID: { children: ['hook'], holds: ['session-id'] } } },
  },
  {
    target: 'opencode@1.19.5',
    names: 'OPENCODE OPENCODE_PID AGENT npm_config_user_agent',
    facts: {
      children: ['tool', 'mcp'],
      planted: { ...onlyIn({ OPENCODE_CLIENT: 'acp' }), OPENCODE_PID: { holds: ['harness-pid'] } },
    },
  },
])('$target', ({ target, names, facts }) => {
  test('plants the known names, and a second observation is the same', async () => {
    const { status, stdout, stderr } = await observedOnce(target);
    expect(status, stderr).toBe(0);
    const observation = JSON.parse(stdout);
    expect(Object.keys(observation.planted)).toEqual(expect.arrayContaining(names.split(/\s+/)));
    expectEveryMode(observation);
    expect(observation).toMatchObject(facts);
    expect(await observed(target)).toEqual(observation);
  });
});

test.each([
  ['claude@2.1.112', 'CLAUDECODE'],
  ['claude@2.1.290', 'CLAUDE_PID'],
  ['codex@0.130.0', 'CODEX_THREAD_ID'],
])('%s runs every mode and kind of child, and gives its tool %s', async (target, marker) => {
  const observation = await observed(target);
  expectEveryMode(observation);
  expect(observation.children).toEqual(expect.arrayContaining(ALL_CHILDREN));
  expect(observation.planted[marker].children).toContain('tool');
});

test('OpenCode 1.2.27 runs under its launcher', async () => {
  expect((await observed('opencode@1.2.27')).planted.OPENCODE.modes).toEqual(['run', 'acp', 'launcher']);
});

// A subagent's children get no name of their own, but Claude Code tells a hook whose call it is.
test("in subagent mode the tool call is a subagent's", async () => {
  const { build, mode, ...setup } = await prepare('claude@2.1.358', 'subagent');
  const { reports } = await runHarness(build, setup, { mode, timeLimitSeconds: 120 });
  expect(JSON.parse(reports.get('tool-hook').input)).toMatchObject({
    agent_type: 'general-purpose',
    tool_name: 'Bash',
  });
});

test("in sandbox mode Codex's tool can't reach the mock", async () => {
  const { build, mode, ...setup } = await prepare('codex@0.177.3', 'sandbox');
  const line = `${setup.scene.node} -e 'fetch("${setup.scene.apiUrl}").catch((error) => console.log(error.cause.code))'`;
  const overNetwork = { ...setup.scene, probe: () => ({ line }) };
  const run = runHarness(build, { ...setup, scene: overNetwork }, { mode, timeLimitSeconds: 120 });
  await expect(run).rejects.toThrow(/answered the tool call with .*(EPERM|ECONNREFUSED|ENETUNREACH)/);
});
