import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ARCHIVE_LIMITS } from '../../src/unpack/limits.js';
import { END_OF_TAR, member, packed, tgz } from '../support/archives.js';
import { fileOf } from '../support/builds.js';
import { claudeBinary, claudePlatformPackage, claudeWrapper, isolate, open, refusalOf } from '../support/packages.js';

const SOUND = packed(claudePlatformPackage('2.0.0'));
const link = (type, linkpath) => member('package/link', '', { type, linkpath });
const repeated = (count, bytes) => Buffer.concat(Array(count).fill(bytes));

it("opens npm's tarball under any name, and an archive of one binary", async () => {
  isolate();
  expect((await open(fileOf(SOUND, 'download'))).id).toBe('claude 2.0.0 linux-x64');
  expect((await open(fileOf(tgz(member('./tool', claudeBinary('2.0.1')))))).id).toBe('claude 2.0.1 linux-x64');
});

it('makes no link, not even a harmless one', async () => {
  isolate();
  const files = Object.entries(claudePlatformPackage('2.0.0')).map(([path, bytes]) => member(`package/${path}`, bytes));
  const { folder } = await open(fileOf(tgz(link('SymbolicLink', 'claude'), ...files)));
  expect(readdirSync(folder)).toEqual(['claude', 'package.json']);
});

it.each([
  ['a path that climbs out', () => tgz(member('package/../../x', 'x')), /path that escapes/],
  ['a Windows path that climbs out', () => tgz(member('package\\..\\..\\x', 'x')), /path that escapes/],
  ['an absolute path', () => tgz(member('/x', 'y')), /path that escapes/],
  ['a symlink that climbs out', () => tgz(link('SymbolicLink', '../../x')), /link that escapes/],
  ['an absolute symlink', () => tgz(link('SymbolicLink', '/x')), /link that escapes/],
  ['a hard link that climbs out', () => tgz(link('Link', '../x')), /link that escapes/],
  ['deep folders', () => tgz(member(`${'a/'.repeat(40)}x`, 'x')), /deeper than the limit of 32/],
  ['a file that is also a folder', () => tgz(member('a', 'x'), member('a/b', 'x')), /paths that collide/],
  [
    'too many entries',
    () => tgz(repeated(ARCHIVE_LIMITS.entries + 1, member('a/', '', { type: 'Directory' }))),
    /limit of 10,000 entries/,
  ],
  ['a huge file', () => tgz(member('a', '', { size: 2 ** 32 })), /expands past the limit/],
  [
    'zeros without end',
    () => Buffer.concat([SOUND, repeated(300, gzipSync(Buffer.alloc(2 ** 20)))]),
    /expands past the limit/,
  ],
  ['a second layer of gzip', () => gzipSync(SOUND), /within an archive/],
  ['an archive inside', () => tgz(member('inner.tgz', SOUND)), /within an archive/],
  ['its end cut off', () => SOUND.subarray(0, SOUND.length >> 1), /is truncated/],
  ['a file cut off before compression', () => gzipSync(member('a', 'x', { size: 5000 })), /is truncated/],
  ['a wrong checksum', () => Buffer.concat([SOUND.subarray(0, -8), Buffer.alloc(8, 1)]), /is damaged/],
  ['no tar inside', () => gzipSync('text '.repeat(500)), /not a tar archive/],
  ['nothing inside', () => gzipSync(END_OF_TAR), /not a harness/],
  ['only the wrapper', () => packed(claudeWrapper('2.0.0')), /placeholder.*claude@2\.0\.0/],
])('refuses an archive with %s, and keeps nothing', async (_, bytes, cause) => {
  const { cache } = isolate();
  const path = fileOf(bytes(), 'release.tgz');
  const message = await refusalOf(path);
  expect(message).toMatch(cause);
  expect(message.startsWith(path)).toBe(true);
  expect(readdirSync(cache, { recursive: true })).toEqual(['partial']);
});

it('opens or refuses an archive with any bytes changed', async () => {
  const { cache } = isolate();
  const tar = Buffer.concat([
    member('p/package.json', claudeWrapper('2.0.0')['package.json']),
    member('p/cli.js', 'a'),
    END_OF_TAR,
  ]);
  const edits = fc.array(fc.tuple(fc.nat(tar.length - 1), fc.nat(255)), { minLength: 1, maxLength: 4 });
  const property = fc.asyncProperty(edits, async (changes) => {
    const bytes = Buffer.from(tar);
    for (const [at, value] of changes) bytes[at] = value;
    const outcome = await open(fileOf(gzipSync(bytes))).catch((error) => error);
    expect(outcome.name === 'Refusal' || existsSync(outcome.entry)).toBe(true);
  });
  await fc.assert(property, { seed: 4, numRuns: 150 });
  expect(readdirSync(join(cache, 'partial'))).toEqual([]);
});
