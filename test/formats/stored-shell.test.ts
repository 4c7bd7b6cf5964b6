import { expect, it } from 'vitest';
import { cli } from '../support/cli.js';
import { releasedRoot } from '../support/released.js';
import { treeOf } from '../support/roots.js';

it.each([
  ['exec --root . -- sh -c echo', '\n'],
  ['verify --agent codex -- generated/sh/static/codex.sh env', '0 of 3 markers leaked'],
])('a root of the first release serves %s as it is', (line, output) => {
  const cwd = releasedRoot();
  const before = treeOf(cwd);
  expect(cli(line.split(' '), { cwd })).toMatchObject({ status: 0, stdout: expect.stringContaining(output) });
  expect(treeOf(cwd)).toEqual(before);
});
