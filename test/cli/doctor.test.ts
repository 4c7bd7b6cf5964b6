import { expect, it } from 'vitest';
import { cli, scratch } from '../support/cli.js';

it.each(['0', '-1', '1.5', '12x', ''])('refuses --pid %j before it looks at any process', (pid) => {
  const { status, stdout, stderr } = cli(['doctor', '--pid', pid], { env: { PATH: scratch() } });
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/^harness-env: [^\n]*positive whole number[^\n]*\n$/);
});

it.each([
  [['--keep', 'A,,B'], '--keep takes names, or prefixes that end in "*", and not ""'],
  [['--keep', 'A*B'], 'and not "A*B"'],
  [['--keep', 'A=hunter2'], 'and not "A=…"'],
  [['--scrubbed'], '--scrubbed is about the processes that --pid names'],
  [['--no-skip'], '--no-skip is about the processes that --pid names'],
])('refuses %j', (args, message) => {
  // With no such root, it could not look at a process even if it took the option.
  const { status, stdout, stderr } = cli(['doctor', '--root', scratch(), ...args], { env: { PATH: scratch() } });
  expect({ status, stdout, stderr }).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  expect(stderr).toMatch(/^[^\n]*\n$/);
});
