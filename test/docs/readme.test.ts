import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { PROJECT } from '../support/cli.js';

it('the README has the comparison as the script prints it', () => {
  const printed = execFileSync(process.execPath, [join(PROJECT, 'scripts/score-lists.mjs')], {
    env: {},
    encoding: 'utf8',
  });
  const [table] = printed.split('\n\n');
  expect(table).toContain('| **harness-env-rules** |');
  expect(readFileSync(join(PROJECT, 'README.md'), 'utf8')).toContain(`\n\n${table}\n\n`);
});
