import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { loadNpmConfig } from '../../src/targets/npm-config.js';
import { scratch } from '../support/cli.js';
import { isolate } from '../support/packages.js';

it.each([
  ["Homebrew's link", 'lib/node_modules/npm', true],
  ["Debian's link", 'share/nodejs/npm', true],
  ["Windows' script", 'bin/node_modules/npm', false],
])('finds the global configuration through %s to npm, wherever Node lies', async (_, npm, isLink) => {
  const global = scratch({ 'etc/npmrc': 'registry=https://npm.example.com/\n' });
  const prefix = scratch({
    [`${npm}/bin/npm-cli.js`]: '',
    [`${npm}/npmrc`]: `prefix=${global}\n`,
    [isLink ? 'bin/.keep' : 'bin/npm']: '',
  });
  if (isLink) symlinkSync(join(prefix, npm, 'bin/npm-cli.js'), join(prefix, 'bin/npm'));
  isolate({ PATH: join(prefix, 'bin') });
  vi.stubEnv('npm_config_globalconfig', undefined);
  expect((await loadNpmConfig()).get('registry')).toBe('https://npm.example.com/');
});
