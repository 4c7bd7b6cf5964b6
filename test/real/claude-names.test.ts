import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { readBuild } from '../../src/scan/extract.js';
import { HASHED_LENGTHS, rapidhash } from '../../src/scan/strings/rapidhash.js';
import { SILENT } from '../../src/support/progress.js';
import { openBuild } from '../../src/targets/open.js';
import { fileOf } from '../support/builds.js';
import { cli, npmAccess } from '../support/cli.js';
import { imagePart, movePart, shortRecordOf } from '../support/string-image.js';

const SYSTEMS = ['linux-x64', 'darwin-arm64', 'win32-x64'];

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
  ['2.1.358', 1110],
])('Claude Code %s has %i CLAUDE_CODE_* names', (version, count) => {
  expect(namesOf(scan(`claude@${version}`, 'linux-x64'))).toHaveLength(count);
});

describe('the first release without source', () => {
  let proven: string[];
  beforeAll(() => {
    const { variables } = scan('claude@2.1.337', 'linux-x64');
    proven = Object.keys(variables).filter((name) => !variables[name].evidence.includes('literal'));
  });

  test.each(SYSTEMS)("on %s delimits 99.9 percent of the last source's names that its pool holds", async (platform) => {
    const build = await openBuild('claude@2.1.339', { platform, progress: SILENT });
    const pool = imagePart(readFileSync(build.entry), 'pool');
    // The reader's own result, since a scan admits a name outside the namespaces only if a ledger knows it.
    const delimited = new Set((await readBuild(build, SILENT)).literals);
    const missed = proven.filter((name) => !delimited.has(name) && pool.includes(name));
    const found = proven.filter((name) => delimited.has(name));
    expect(found.length).toBeGreaterThan(2000);
    expect(found.length / (found.length + missed.length), missed.join(' ')).toBeGreaterThanOrEqual(0.999);
  });
});

describe('Claude Code 2.1.358', () => {
  const tokensOf = ({ gaps }) => gaps.find(({ kind }) => kind === 'undelimited-token').items;
  let linux: ReturnType<typeof scan>;
  let linuxNames: string[];
  beforeAll(() => {
    linux = scan('claude@2.1.358', 'linux-x64');
    linuxNames = namesOf(linux);
  });

  test('has names of its further namespaces, from both tables and the list', () => {
    expect(Object.keys(linux.variables)).toEqual(
      expect.arrayContaining(['__CLAUDE_CC_RETURN_TO', '__CLAUDE_CC_STAND_IN', 'BUGHUNTER_SHIP_REVIEW_AT_OPENING']),
    );
  });

  test("has no name that is glued or cut, going by the engine's own hashes", async () => {
    const { entry } = await openBuild('claude@2.1.358', { platform: 'linux-x64', progress: SILENT });
    const bytes = readFileSync(entry);
    const hashes = new Set();
    const [first, second] = [imagePart(bytes, 'firstTable'), imagePart(bytes, 'secondTable')];
    for (let at = 0; at < first.length; at += 24) hashes.add(first.readUIntLE(at + 17, 3));
    for (let at = 0; at < second.length; at += 4) hashes.add(second.readUInt32LE(at));
    const hashOf = (name) => rapidhash(new DataView(new TextEncoder().encode(name).buffer), 0, name.length);
    expect(linuxNames.filter((name) => name.length <= HASHED_LENGTHS.max && !hashes.has(hashOf(name)))).toEqual([]);
  });

  test('names the few tokens that stand only inside other text', () => {
    expect(tokensOf(linux)).toEqual(expect.arrayContaining(['CLAUDE_CODE_ENABLE_XAA', 'CLAUDE_SKILL_DIR']));
    expect(tokensOf(linux).length).toBeLessThan(60);
  });

  test.each(['linux-arm64', 'linux-x64-musl', 'darwin-arm64', 'darwin-x64', 'win32-x64', 'win32-arm64'])(
    'on %s has 99.5 percent of the Linux names, no other, and no other token',
    (platform) => {
      const result = scan('claude@2.1.358', platform);
      expect(result).toMatchObject({ platform, method: 'string-table' });
      expect(result.gaps.map(({ kind }) => kind)).toContain('no-source');
      expect(namesOf(result).filter((name) => !linuxNames.includes(name))).toEqual([]);
      expect(namesOf(result).length).toBeGreaterThanOrEqual(0.995 * linuxNames.length);
      expect(tokensOf(linux)).toEqual(expect.arrayContaining(tokensOf(result)));
    },
  );

  describe.each(SYSTEMS)('a changed copy for %s', (platform) => {
    async function copy(change) {
      const { entry } = await openBuild('claude@2.1.358', { platform, progress: SILENT });
      const bytes = readFileSync(entry);
      change(bytes);
      return fileOf(bytes, 'claude');
    }

    test('yields names that were written over others, in either table', async () => {
      const path = await copy((bytes) => {
        const pool = imagePart(bytes, 'pool');
        pool.write('CLAUDE_CODE_QUUX_QUUX_QUUX_QUUX', pool.indexOf('CLAUDE_CODE_DISABLE_AUTO_MEMORY'));
        pool.write('CLAUDE_CODE_QUUX_ONE', shortRecordOf(bytes, '__CLAUDE_CC_STAND_IN').readUInt32LE() >>> 7);
      });
      const added = namesOf(scan(path)).filter((name) => !linuxNames.includes(name));
      expect(added).toEqual(['CLAUDE_CODE_QUUX_ONE', 'CLAUDE_CODE_QUUX_QUUX_QUUX_QUUX']);
    });

    test.each([
      ['records of its first table wiped', (bytes) => imagePart(bytes, 'firstTable').fill(0, 240_000, 240_240)],
      ['a record of its second table wiped', (bytes) => imagePart(bytes, 'secondTable').fill(0, 240_000, 240_004)],
      ['its second table cut short', (bytes) => movePart(bytes, 'secondTable', { size: -4000 })],
      ['a name one byte short', (bytes) => shortRecordOf(bytes, '__CLAUDE_CC_STAND_IN')[0]--],
      ['an entry of its list wiped', (bytes) => imagePart(bytes, 'list').fill(0, 40_000, 40_008)],
      ['part of its pool shifted', (bytes) => imagePart(bytes, 'pool').copyWithin(50_001, 50_000, 54_000)],
    ])('is refused with %s', async (_, damage) => {
      const { status, stdout, stderr } = cli(['scan', await copy(damage), '--json']);
      expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
      expect(stderr).toMatch(/string table is damaged or in an unknown layout/);
    });
  });
});
