import { beforeAll, expect, test } from 'vitest';
import type { Scan } from '../../src/scan/scan.js';
import { cli, npmAccess } from '../support/cli.js';

let scan: Scan;
beforeAll(() => {
  const args = ['scan', 'copilot@1.0.102', '--platform', 'linux-x64', '--json'];
  const { status, stdout, stderr } = cli(args, { env: npmAccess() });
  expect(status, stderr).toBe(0);
  scan = JSON.parse(stdout);
});

test.each([
  ['the loader', 'COPILOT_CLI_BINARY_VERSION', 'planted'],
  ['cli-main.js', 'COPILOT_LOADER_PID', 'planted'],
  ['runtime.node', 'COPILOT_CHILD_OOM_SCORE_ADJ', 'read'],
  ['cli-native.node', 'COPILOT_AHP_HOST_BIN', 'read'],
])('%s proves that %s is %s', (_, name, use) => {
  expect(scan.variables[name]?.evidence).toContain(use);
});

test("has none of Node's own names, and no piece of a name", () => {
  const names = ['NODE_REPL_HISTORY', 'NODE_ICU_DATA', 'UV_USE_IO_URING', 'COPILOT_GITHUB_T', 'COPILOT_HOMEL'];
  expect(names.filter((name) => name in scan.variables || scan.constants.includes(name))).toEqual([]);
});

test('names the programs and packages that it did not read', () => {
  expect(scan.gaps.find(({ kind }) => kind === 'unread-asset')?.items).toEqual(
    expect.arrayContaining([
      'copilot.tgz/package/prebuilds/linux-x64/copilot-runtime',
      'copilot.tgz/package/webview/node_modules/@webviewjs/webview',
    ]),
  );
});
