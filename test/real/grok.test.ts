import { beforeAll, expect, test } from 'vitest';
import type { Scan } from '../../src/scan/scan.js';
import { SILENT } from '../../src/support/progress.js';
import { openBuild } from '../../src/targets/open.js';
import { cli, npmAccess } from '../support/cli.js';

let scan: Scan;
beforeAll(() => {
  const args = ['scan', 'grok@1.0.41', '--platform', 'linux-x64', '--json'];
  const { status, stdout, stderr } = cli(args, { env: npmAccess() });
  expect(status, stderr).toBe(0);
  scan = JSON.parse(stdout);
});

test.each([
  ['GROK_HOME', 'an inlined reader'],
  ['XAI_API_KEY', 'a plain call'],
  ['KITTY_WINDOW_ID', "a register with the reader's address"],
  ['GROK_WORKTREE_AUTO_GC_DRY_RUN', 'a wrapper that holds the length'],
  ['GROK_PROMPT_ACK_TIMEOUT_SECS', 'a length that no reference confirms'],
])('%s is proven read through %s', (name) => {
  expect(scan.variables[name]?.evidence).toEqual(['read']);
});

test('what it only sets is found, and not as read', () => {
  for (const name of ['GROK_HOOK_EVENT', 'GROK_WORKSPACE_ROOT', 'GROK_PLUGIN_ROOT', 'CLAUDE_PLUGIN_ROOT']) {
    expect(scan.variables[name]?.evidence, name).toEqual(['literal']);
  }
});

test('no name is cut or glued, as those of a search of the bytes are', () => {
  const tokens = ['GROK_AGEH1', 'GROK_WORKSPACE_R', 'GROK_MAX_WAIT_BLOCK_MSS', 'GROK_OIDC_ISSUERGROK_OIDC_SCOPES'];
  const names = Object.keys(scan.variables);
  expect(names.filter((name) => tokens.includes(name) || /GROK_.*GROK_/.test(name))).toEqual([]);
});

test.each(['1.0.5', '1.0.41'])('the bare executable of %s states its version', async (version) => {
  const { entry } = await openBuild(`grok@${version}`, { platform: 'linux-x64', progress: SILENT });
  expect(await openBuild(entry, { progress: SILENT })).toMatchObject({ harness: { id: 'grok' }, version });
});
