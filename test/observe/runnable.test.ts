import { join } from 'node:path';
import { expect, test } from 'vitest';
import { harnessById } from '../../src/harnesses/index.js';
import { whyNotRunnable } from '../../src/observe/runnable.js';
import { hostPlatform } from '../../src/unpack/platform.js';
import { scratch } from '../support/cli.js';

const entry = join(scratch({ claude: '' }), 'claude');
const script = {
  harness: harnessById('claude'),
  version: '2.1.0',
  platform: 'any',
  kind: 'script',
  entry,
  files: [entry],
};

test('a script runs on any platform', () => {
  expect(whyNotRunnable(script)).toBeUndefined();
});

test.each([
  [{ platform: 'win32-arm64', kind: 'executable' }, /for win32-arm64 is a build for another platform/],
  [{ platform: hostPlatform(), kind: 'executable' }, /is not executable; run "chmod \+x"/],
])('%j cannot run', (difference, message) => {
  expect(whyNotRunnable({ ...script, ...difference })).toMatch(message);
});
