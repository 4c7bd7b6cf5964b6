import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import glob from 'fast-glob';
import { expect, it } from 'vitest';
import { leftOutOn, PARTLY_LINUX, POSIX_ONLY } from './left-out.js';
import { PROJECT } from './support/cli.js';

const matching = (patterns, ignore = []) => glob.sync(patterns, { cwd: PROJECT, ignore }).sort();

function unitTestsWith(sign, ignore = []) {
  const files = matching('test/**/*.test.ts', [
    'test/{real,ports,system,install,recipes}/**',
    'test/left-out.*',
    ...ignore,
  ]);
  return files.filter((file) => sign.test(readFileSync(join(PROJECT, file), 'utf8')));
}

it('lists only files that exist', () => {
  expect(Object.keys(POSIX_ONLY).filter((pattern) => matching(pattern).length === 0)).toEqual([]);
});

it('lists every unit test that starts a shell or sets a mode', () => {
  const sign =
    /\b(inShell|followAdvice|executables|chmodSync)\(|^[^`\n]*\b(spawn|execFile)(Sync)?\(\s*'(\/|(ba)?sh'|env')/m;
  expect(unitTestsWith(sign)).toContain('test/cli/writes.test.ts');
  expect(unitTestsWith(sign, Object.keys(POSIX_ONLY))).toEqual([]);
});

it('lists every file that runs a test on a condition', () => {
  expect(unitTestsWith(/\.(runIf|skipIf)\(/)).toEqual(Object.keys(PARTLY_LINUX).sort());
});

it.each([
  ['linux', {}, {}],
  ['darwin', {}, PARTLY_LINUX],
  ['win32', POSIX_ONLY, POSIX_ONLY],
])('says what it leaves out on %s', (platform, excluded, named) => {
  const lines = [];
  expect(leftOutOn(platform, (line) => lines.push(line))).toEqual(Object.keys(excluded));
  expect(lines).toEqual(Object.keys(named).map((file) => expect.stringContaining(file)));
});
