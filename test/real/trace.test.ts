import { expect, test } from 'vitest';
import { effectIn } from '../../src/ledger/effects.js';
import { buildKey } from '../../src/ledger/ledger.js';
import { loadLedgers } from '../../src/ledger/store.js';
import { rootAt } from '../../src/support/root.js';
import { cli, npmAccess, PROJECT } from '../support/cli.js';
import { copyOfRoot, FILE, rootWith, treeOf, yaml } from '../support/roots.js';

function trace(root, ...args) {
  const { status, stdout, stderr } = cli(['trace', ...args, '--json', '--root', root], { env: npmAccess() });
  expect(status, stderr).toBe(0);
  return { ...JSON.parse(stdout), stderr };
}

/** With no ledger, nothing tells the trace which names to keep out of its groups. */
const traceAfresh = (target, names) => trace(rootWith({ [FILE]: yaml({}) }), target, '--names', names.join());

test('all of Claude Code 2.1.358, in other groups, changes no ledger', () => {
  const root = copyOfRoot();
  const before = treeOf(root);
  const { effects, gaps } = trace(root, 'claude@2.1.358', '--group-size', '110', '--write');
  expect(treeOf(root)).toEqual(before);
  // A nonsense value can keep the daemon from starting, but no name's runs may differ.
  expect(new Set(Object.values(gaps).flat())).toEqual(
    new Set(['no daemon started, so it is unknown whether it is shed']),
  );
  expect(Object.keys(gaps).length).toBeLessThan(10);
  // The prototype, which was written apart from this tool, found so many.
  expect(Object.keys(effects).length).toBeGreaterThanOrEqual(226);
  expect(effects).toMatchObject({
    CLAUDE_CODE_BRIDGE_CHILD_HELD_TO_AUTO: {
      restricts: expect.arrayContaining(['commands, with permissions bypassed']),
    },
    CLAUDE_CODE_PANE_FOLDER_HASH: { kinds: expect.arrayContaining(['stops']) },
    CLAUDE_CODE_SESSION_ID: { overwritten: ['hook', 'mcp', 'tool'], shed: ['daemon'] },
  });
  expect(effects).not.toHaveProperty('CLAUDE_CODE_MAX_RETRIES');
});

test.each([
  [
    'claude',
    `CLAUDE_CODE_SUBPROCESS_ENV_SCRUB CLAUDE_CODE_BRIDGE_CHILD_HELD_TO_AUTO CLAUDE_CODE_OAUTH_TOKEN ANTHROPIC_AUTH_TOKEN
     CLAUDE_CODE_SIMPLE CLAUDE_PID CLAUDE_CODE_MAX_RETRIES CLAUDE_CODE_MAX_TURNS`,
  ],
  ['codex', 'CODEX_THREAD_ID CODEX_HOME CODEX_PERMISSION_PROFILE CODEX_INTERNAL_ORIGINATOR_OVERRIDE CODEX_CI'],
  ['gemini', 'GEMINI_CLI_SURFACE GEMINI_SESSION_ID GEMINI_SANDBOX'],
  ['opencode', 'OPENCODE_PID OPENCODE_DISABLE_PROJECT_CONFIG OPENCODE_DB'],
])('some names of the newest %s show, with no hint, what its ledger has', (harness, list) => {
  const names = list.split(/\s+/);
  const ledger = loadLedgers(rootAt(PROJECT)).find((one) => one.harness === harness);
  const result = traceAfresh(`${harness}@${ledger.builds.at(-1).version}`, names);
  const recorded = names.map((name) => [name, effectIn(ledger, name, buildKey(result))]);
  expect(result.effects).toEqual(Object.fromEntries(recorded.filter(([, { kinds }]) => kinds.length > 0)));
  expect(Object.keys(result.effects).length).toBeGreaterThanOrEqual(3);
});

test('the marker that costs Claude Code 2.1.261 its transcript is seen to', () => {
  const { effects } = traceAfresh('claude@2.1.261', ['CLAUDE_CODE_CHILD_SESSION']);
  expect(effects.CLAUDE_CODE_CHILD_SESSION.changes).toEqual([expect.stringContaining('writes no transcript')]);
});

test.each([
  ['claude@2.1.112', 'CLAUDECODE'],
  ['codex@0.130.0', 'CODEX_THREAD_ID'],
])('%s, which has no daemon, overwrites %s', (target, name) => {
  const { effects, measured } = traceAfresh(target, [name]);
  expect(effects[name].overwritten).toContain('tool');
  expect(measured).not.toContain('shed');
});
