import { execFile } from 'node:child_process';
import { expect, it } from 'vitest';
import { bunExecutable } from '../support/bun.js';
import { CLI, scratch, withHome } from '../support/cli.js';
import { claudeScript, claudeWrapper, packageOf } from '../support/packages.js';
import { mockRegistry } from '../support/registry.js';
import { FILE, rootWith, yaml } from '../support/roots.js';

const buildWith = (platform, ...names) => {
  const source = `${claudeScript('2.0.0')} log(${names.map((name) => `process.env.${name}`)});`;
  return packageOf(`@anthropic-ai/claude-code-${platform}`, '2.0.0', {
    claude: bunExecutable({ platform, modules: [{ source }] }),
  });
};

it('reviews a release once, with the names that only other platforms have, and says which it could not read', async () => {
  const registry = await mockRegistry([
    claudeWrapper('2.0.0', ['linux-x64', 'darwin-arm64', 'win32-x64']),
    buildWith('linux-x64', 'CLAUDE_OTTER_ID'),
    buildWith('darwin-arm64', 'CLAUDE_OTTER_ID', 'CLAUDE_HERON_ID'),
  ]);
  const cwd = rootWith({ [FILE]: yaml({ settings: ['CLAUDE_CODE_A'] }) });
  const update = () => {
    const env = withHome({ HOME: scratch(), npm_config_registry: registry.url, npm_config_fetch_retries: '0' });
    const args = [CLI, 'update', 'claude@2.0.0-linux-x64', '--all-platforms', '--no-observe', '--json'];
    return new Promise((resolve) =>
      execFile(process.execPath, args, { cwd, env }, (_, stdout) => resolve(JSON.parse(stdout))),
    );
  };
  const expected = {
    builds: [{ otherPlatforms: ['darwin-arm64'], missedPlatforms: { 'win32-x64': expect.stringContaining('E404') } }],
    findings: [{ name: 'CLAUDE_HERON_ID', onlyOn: ['darwin-arm64'] }, { name: 'CLAUDE_OTTER_ID' }],
    next: expect.arrayContaining([expect.stringMatching(/explain CLAUDE_HERON_ID --source claude@2\.0\.0/)]),
  };
  expect(await update()).toMatchObject(expected);
  registry.requests.length = 0;
  expect(await update()).toMatchObject({ ...expected, written: [] });
  expect(registry.requests.filter(({ url }) => url.includes('darwin'))).toEqual([]);
});
