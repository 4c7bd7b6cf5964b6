// main-job.test.ts reads the same two releases, and the cache keeps what was read, so this costs little.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { cli, npmAccess, PROJECT } from '../support/cli.js';

it("the README's finding is the first that its command prints, word for word", () => {
  const readme = readFileSync(join(PROJECT, 'README.md'), 'utf8');
  const [, command, finding] = /^\$ npx --no -- harness-env (diff .*)\n…\n([^…]+)…$/m.exec(readme);
  const { status, stdout } = cli(command.split(' '), { env: npmAccess() });
  const [, findings] = stdout.split(' high-risk names\n');
  expect([status, findings.slice(0, finding.length)]).toEqual([0, finding]);
});
