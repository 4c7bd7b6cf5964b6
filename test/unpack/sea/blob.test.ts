import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Refusal } from '../../../src/support/errors.js';
import { openContainer } from '../../../src/unpack/container/index.js';
import { readSea } from '../../../src/unpack/sea/blob.js';
import { scratch } from '../../support/cli.js';
import { executable, PLATFORMS, u64 } from '../../support/executables.js';
import { seaBlob, seaExecutable } from '../../support/sea.js';

function filesIn(bytes: Buffer) {
  const container = openContainer('program', bytes);
  const sea = readSea(container);
  return sea && [sea.main, ...sea.assets].map((file) => [file.name, container.file.read(file, 'a file').toString()]);
}

const SPEC = { main: 'run()', assets: { 'a.js': 'first', 'b.txt': '' }, codeCache: 'code', execArgv: ['--a', '--b'] };
const FILES = [
  ['main.js', 'run()'],
  ['a.js', 'first'],
  ['b.txt', ''],
];

describe.each(PLATFORMS)('%s', (platform) => {
  test('finds the main script and the assets', () => {
    expect(filesIn(seaExecutable(platform, SPEC))).toEqual(FILES);
  });

  test('an executable that only holds the name and the bytes of a blob is none', () => {
    const bytes = Buffer.concat([Buffer.from('NODE_SEA_BLOB\0\0\0'), seaBlob(SPEC)]);
    expect(filesIn(executable(platform, [{ name: '.rodata', bytes }]))).toBeUndefined();
  });
});

test.each([
  ['no option', { options: [] }],
  ['one option, which is 0', { options: [0] }],
  ['two options, which are 0', { options: [0, 0] }],
  ['two options', { options: [2, 1] }],
])('reads the layout with %s', (_, layout) => {
  expect(filesIn(seaExecutable('linux-x64', { ...SPEC, ...layout }))).toEqual(FILES);
  expect(filesIn(seaExecutable('linux-x64', { main: 'run()', ...layout }))).toEqual([FILES[0]]);
});

test('reads the layout without a path', () => {
  expect(filesIn(seaExecutable('linux-x64', { main: 'run()', options: [], path: null }))).toEqual([FILES[0]]);
});

test('reads the blob that this Node writes', () => {
  const config = { main: 'main.js', output: 'blob', useCodeCache: true, assets: { 'a.js': 'a.js' } };
  const cwd = scratch({ 'main.js': 'run()', 'a.js': 'first', 'sea.json': JSON.stringify(config) });
  execFileSync(process.execPath, ['--experimental-sea-config', 'sea.json'], { cwd, stdio: 'ignore' });
  expect(filesIn(seaExecutable('linux-x64', readFileSync(join(cwd, 'blob'))))).toEqual(FILES.slice(0, 2));
});

test.each([
  ['another magic number', Buffer.concat([Buffer.from('else'), seaBlob(SPEC).subarray(4)])],
  ['an unknown flag', seaBlob({ ...SPEC, flags: 32 })],
  ['a third option', seaBlob({ ...SPEC, options: [1, 1, 1] })],
  ['a further field', Buffer.concat([seaBlob(SPEC), u64(1)])],
  ['zeros in place of its assets', Buffer.concat([seaBlob({ flags: 8 }), Buffer.alloc(64)])],
  ['more assets than fit', Buffer.concat([seaBlob({ flags: 8 }), u64(2 ** 40)])],
  ['an empty script', seaBlob({ main: '' })],
])('refuses a blob with %s', (_, blob) => {
  expect(() => filesIn(seaExecutable('linux-x64', blob))).toThrow(
    /is damaged, or in a layout that this version cannot/,
  );
});

test('refuses a blob that is cut anywhere', () => {
  const blob = seaBlob(SPEC);
  for (let size = 0; size < blob.length; size++) {
    expect(() => filesIn(seaExecutable('linux-x64', blob.subarray(0, size))), `${size}`).toThrow(Refusal);
  }
});

test('refuses a snapshot, which has no script', () => {
  expect(() => filesIn(seaExecutable('linux-x64', { flags: 2 }))).toThrow(/starts from a V8 snapshot/);
});

test.each(['linux-x64', 'darwin-arm64', 'win32-x64'])('no wrong byte in %s gives a part of the files', (platform) => {
  const sound = seaExecutable(platform, SPEC);
  for (let at = 1024; at < sound.length; at++) {
    try {
      expect([undefined, FILES.length], `${at}`).toContain(filesIn(Buffer.from(sound).fill(0xff, at, at + 1))?.length);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
});
