import { chmodSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { manifestOf } from '../../src/emit/manifest.js';
import { compareTree, treeChanges } from '../../src/emit/tree.js';
import { writeTogether } from '../../src/support/write.js';
import { scratch } from '../support/cli.js';

const files = new Map([
  ['a/one', '1\n'],
  ['a/two', '2\n'],
  ['run', '#!/bin/sh\n'],
  ['same', 'same\n'],
  ['three', '3\n'],
]);
const written = manifestOf('1.0.0', new Map([...files, ['old/deep/.hidden', 'old\n'], ['../outside', '']])).files;
const problems = (folder) => compareTree(folder, files, written).map(({ path, problem }) => `${path}: ${problem}`);
const mend = (folder) => writeTogether(treeChanges(folder, { files, stale: compareTree(folder, files, written) }));

test('every kind of drift is found, and mended', () => {
  const present = {
    'a/one': '1\r\n',
    'old/deep/.hidden': 'old\r\n',
    run: '#!/bin/sh\n',
    same: 'same\n',
    three: '',
    'z.csv': '1',
  };
  const folder = scratch(present);
  chmodSync(join(folder, 'run'), 0o644);
  const untouched = statSync(join(folder, 'same')).ino;
  expect(problems(folder)).toEqual([
    'a/one: has CRLF line ends',
    'a/two: missing',
    'old/deep/.hidden: obsolete',
    'run: not executable',
    'three: differs',
    'z.csv: stray',
  ]);
  mend(folder);
  expect(problems(folder)).toEqual(['z.csv: stray']);
  expect(readdirSync(folder).sort()).toEqual(['a', 'run', 'same', 'three', 'z.csv']);
  expect(statSync(join(folder, 'same')).ino).toBe(untouched);
});

test('what builds leave behind is neither drift nor removed', () => {
  const litter = ['typescript/x-1.0.0.tgz', 'rust/Cargo.lock', 'rust/target/.a/b', 'python/m/__pycache__/c.pyc'];
  const folder = scratch(Object.fromEntries(litter.map((path) => [path, ''])));
  mend(folder);
  expect(problems(folder)).toEqual([]);
  expect(litter.filter((path) => !existsSync(join(folder, path)))).toEqual([]);
});

test('a manifest reaches nothing outside the tree', () => {
  const parent = scratch({ outside: '', 'tree/same': 'same\n' });
  mend(join(parent, 'tree'));
  expect(readdirSync(parent).sort()).toEqual(['outside', 'tree']);
});

test.each([
  ['a', ''],
  ['three', 'one'],
])('a link at %s is neither replaced nor followed', (path, target) => {
  const [outside, folder] = [scratch({ one: 'mine' }), scratch()];
  symlinkSync(join(outside, target), join(folder, path));
  expect(() => mend(folder)).toThrow(`${path} was not written by harness-env`);
  expect([readdirSync(folder), readFileSync(join(outside, 'one'), 'utf8')]).toEqual([[path], 'mine']);
});
