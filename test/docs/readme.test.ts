import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { PROJECT } from '../support/cli.js';

/** The formatter pads a table's cells to one width. */
const unpadded = (text) => text.replace(/ +/g, ' ').replace(/-{3,}/g, '---');

it('the README has the comparison as the script prints it', () => {
  const printed = execFileSync(process.execPath, [join(PROJECT, 'scripts/score-lists.mjs')], {
    env: {},
    encoding: 'utf8',
  });
  const [table] = printed.split('\n\n');
  expect(table).toContain('| **harness-env-rules** |');
  expect(unpadded(readFileSync(join(PROJECT, 'README.md'), 'utf8'))).toContain(`\n\n${unpadded(table)}\n\n`);
});
