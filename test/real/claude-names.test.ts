import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { SILENT } from '../../src/support/progress.js';
import { openBuild } from '../../src/targets/open.js';
import { fileOf } from '../support/builds.js';
import { cli, npmAccess } from '../support/cli.js';
import { imagePart } from '../support/string-image.js';

function scan(target, platform?) {
  const { status, stdout, stderr } = cli(['scan', target, '--json', ...(platform ? ['--platform', platform] : [])], {
    env: npmAccess(),
  });
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

function namesOf({ variables }) {
  return Object.keys(variables).filter((name) => name.startsWith('CLAUDE_CODE_'));
}

test.each([
  ['2.1.112', 207],
  ['2.1.200', 378],
  ['2.1.261', 575],
  ['2.1.337', 1013],
  ['2.1.358', 1092],
])('Claude Code %s has %i CLAUDE_CODE_* names', (version, count) => {
  expect(namesOf(scan(`claude@${version}`, 'linux-x64'))).toHaveLength(count);
});

test("the first table has the names of the last release's source", () => {
  const table = new Set(namesOf(scan('claude@2.1.339', 'linux-x64')));
  expect(namesOf(scan('claude@2.1.337', 'linux-x64')).filter((name) => table.has(name))).toHaveLength(1003);
});

describe('Claude Code 2.1.358', () => {
  let linuxNames: string[];
  beforeAll(() => {
    linuxNames = namesOf(scan('claude@2.1.358', 'linux-x64'));
  });

  test.each(['linux-arm64', 'linux-x64-musl', 'darwin-arm64', 'darwin-x64', 'win32-x64', 'win32-arm64'])(
    'on %s has 99.5 percent of the Linux names, and no other',
    (platform) => {
      const result = scan('claude@2.1.358', platform);
      expect(result).toMatchObject({ platform, method: 'string-table' });
      expect(result.gaps.map(({ kind }) => kind)).toContain('no-source');
      expect(namesOf(result).filter((name) => !linuxNames.includes(name))).toEqual([]);
      expect(namesOf(result).length).toBeGreaterThanOrEqual(0.995 * linuxNames.length);
    },
  );

  describe.each(['linux-x64', 'darwin-arm64', 'win32-x64'])('a changed copy for %s', (platform) => {
    async function copy(change) {
      const { entry } = await openBuild('claude@2.1.358', { platform, progress: SILENT });
      const bytes = readFileSync(entry);
      change(bytes);
      return fileOf(bytes, 'claude');
    }

    test('yields a name that was written over another', async () => {
      const path = await copy((bytes) => {
        const pool = imagePart(bytes, 'pool');
        pool.write('CLAUDE_CODE_QUUX_QUUX_QUUX_QUUX', pool.indexOf('CLAUDE_CODE_DISABLE_AUTO_MEMORY'));
      });
      const names = namesOf(scan(path));
      expect(names.filter((name) => !linuxNames.includes(name))).toEqual(['CLAUDE_CODE_QUUX_QUUX_QUUX_QUUX']);
    });

    test('is refused once 240 bytes of its table are wiped', async () => {
      const path = await copy((bytes) => imagePart(bytes, 'table').fill(0, 240_000, 240_240));
      const { status, stdout, stderr } = cli(['scan', path, '--json']);
      expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
      expect(stderr).toMatch(/string table is damaged.*no record delimits/);
    });
  });
});
