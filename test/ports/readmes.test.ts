// The one example in each port's README, run against the installed package.
import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packageNames } from '../../src/emit/package-names.js';
import { PROJECT, scratch } from '../support/cli.js';
import { install, run } from './install.js';

const generated = join(PROJECT, 'generated');

test.each(['python', 'rust'])('the README for %s starts Codex without the markers', (language) => {
  const readme = readFileSync(join(generated, language, 'README.md'), 'utf8');
  const examples = [...readme.matchAll(/^```\w+\n(.*?)^```/gms)].map(([, code]) => code);
  expect(examples).toHaveLength(1);
  const { command } = install(language, generated, packageNames({ name: 'harness-env-rules' }), () => examples[0]);
  const PATH = scratch({ codex: '#!/bin/sh\necho "$* [$CLAUDECODE] [$CODEX_HOME]"\n' });
  chmodSync(join(PATH, 'codex'), 0o755);
  expect(run(command, { env: { PATH, CLAUDECODE: '1', CODEX_HOME: '/c' } })).toBe('exec hello [] [/c]\n');
});
