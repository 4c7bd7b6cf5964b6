import { mkdirSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { SILENT } from '../../src/support/progress.js';
import { installedVersions } from '../../src/targets/installed-versions.js';
import { openInstalled } from '../../src/targets/open.js';
import { scratch } from '../support/cli.js';
import {
  claudeBinary,
  claudeWrapper,
  codexBinary,
  inFolder,
  isolate,
  open,
  opencodeBinary,
  packageOf,
  refusalOf,
} from '../support/packages.js';

const NAME = '@anthropic-ai/claude-code';
const npmInstall = (modules, version = '1.0.0') =>
  inFolder(`${modules}/node_modules/${NAME}`, packageOf(NAME, version, { 'cli.js': 'a' }));

it.each([
  '.nvm/versions/node/v22.1.0/lib',
  '.local/share/fnm/node-versions/v22.1.0/installation/lib',
  'Library/Application Support/fnm/node-versions/v22.1.0/installation/lib',
  `.volta/tools/image/packages/${NAME}/lib`,
  '.asdf/installs/nodejs/22.1.0/lib',
  '.local/share/mise/installs/node/22.1.0/lib',
  '.local/share/pnpm/global/5',
  'Library/pnpm/global/5',
  '.bun/install/global',
  '.npm-global/lib',
  'AppData/Roaming/npm',
  '.claude/local',
])('finds a package in ~/%s', async (modules) => {
  isolate({ HOME: scratch(npmInstall(modules)) });
  expect((await open('claude')).id).toBe('claude 1.0.0 any');
});

it.each([
  ['claude', '.local/share/claude/versions/2.0.0', claudeBinary('2.0.0')],
  [
    'claude',
    '.vscode/extensions/anthropic.claude-code-2.0.0-linux-x64/resources/native-binary/claude',
    claudeBinary('2.0.0'),
  ],
  [
    'claude',
    '.cursor-server/extensions/anthropic.claude-code-2.0.0/resources/native-binary/claude',
    claudeBinary('2.0.0'),
  ],
  ['claude', '.local/lib/python3.12/site-packages/claude_agent_sdk/_bundled/claude', claudeBinary('2.0.0')],
  ['claude', '.local/share/mise/installs/claude/2.0.0/claude', claudeBinary('2.0.0')],
  ['codex', '.vscode/extensions/openai.chatgpt-1.0.0/bin/linux-x86_64/codex', codexBinary('0.100.0')],
  ['codex', '.linuxbrew/Caskroom/codex/0.100.0/codex-x86_64-unknown-linux-musl', codexBinary('0.100.0')],
  ['opencode', '.opencode/bin/opencode', opencodeBinary('1.0.0')],
])('finds %s at ~/%s', async (id, path, bytes) => {
  const home = scratch({ [`a (b) [c]/${path}`]: bytes });
  isolate({ HOME: join(home, 'a (b) [c]') });
  expect((await open(id)).entry).toBe(join(home, 'a (b) [c]', path));
});

it("searches npm's configured prefix, and the prefix of each folder on PATH", async () => {
  const prefix = scratch(npmInstall('lib'));
  const brew = scratch({ 'Caskroom/claude-code/2.0.0/claude': claudeBinary('2.0.0') });
  isolate({ HOME: scratch({ '.npmrc': `prefix=${prefix}` }), PATH: `${brew}/bin/` });
  expect((await installedVersions()).map(({ version }) => version)).toEqual(['2.0.0', '1.0.0']);
});

it("finds the agent SDK's binary in the current project", async () => {
  const sdk = '@anthropic-ai/claude-agent-sdk';
  const project = scratch(inFolder(`node_modules/${sdk}`, packageOf(sdk, '0.3.0', { claude: claudeBinary('2.1.0') })));
  isolate();
  vi.spyOn(process, 'cwd').mockReturnValue(project);
  const build = await open('claude').finally(() => vi.restoreAllMocks());
  expect(build.version).toBe('2.1.0');
});

it('takes the first on PATH, lists each other once, and says what it passed over', async () => {
  const versions = '.local/share/claude/versions';
  const home = scratch({
    [`${versions}/2.0.9`]: claudeBinary('2.0.9'),
    [`${versions}/2.0.10`]: claudeBinary('2.0.10'),
    [`${versions}/2.0.11`]: '',
    ...npmInstall('.npm-global/lib'),
    'first/claude': `#!/bin/sh\nexec "$HOME/.npm-global/lib/node_modules/${NAME}/cli.js" "$@"\n`,
  });
  mkdirSync(join(home, 'second'));
  symlinkSync(join(home, versions, '2.0.9'), join(home, 'second/claude'));
  isolate({ HOME: home, PATH: [join(home, 'first'), '', join(home, 'second')].join(delimiter) });
  expect((await open('claude')).notes).toEqual([
    expect.stringMatching(/^Using Claude Code 1\.0\.0 .*cli\.js, the first on PATH$/),
    expect.stringMatching(/also found: Claude Code 2\.0\.9 /),
    expect.stringMatching(/also found: Claude Code 2\.0\.10 /),
    expect.stringMatching(/passed over: .*2\.0\.11 is empty/),
  ]);

  vi.stubEnv('PATH', '');
  expect((await open('claude')).notes[0]).toMatch(/2\.0\.10, the newest found$/);
});

it('says why nothing can be taken', async () => {
  isolate();
  expect(await refusalOf('codex')).toMatch(/Codex is not installed.*codex@latest/);
  isolate({ HOME: scratch(inFolder(`.npm-global/lib/node_modules/${NAME}`, claudeWrapper('2.0.0'))) });
  expect(await refusalOf('claude')).toMatch(/no usable Claude Code.*placeholder/);
  isolate({ PATH: scratch({ claude: opencodeBinary('1.0.0') }) });
  expect(await refusalOf('claude')).toMatch(/claude is OpenCode/);
});

it('opens one build of each installed harness', async () => {
  isolate({
    PATH: scratch({ 'codex.exe': codexBinary('0.100.0'), claude: claudeBinary('2.0.0') }),
    HOME: scratch(npmInstall('.local/lib')),
  });
  expect((await openInstalled({ progress: SILENT })).map(({ version }) => version)).toEqual(['2.0.0', '0.100.0']);
});
