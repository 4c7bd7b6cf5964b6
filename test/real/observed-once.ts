import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';
import { cli, npmAccess } from '../support/cli.js';
import { copyOfRoot } from '../support/roots.js';
import { nodeArguments } from './node-for.js';

/** What `observe TARGET --json --write` gives in a copy of the committed root. It runs once for all test files. */
export async function observedOnce(target) {
  const file = join(inject('sharedFolder'), `observe-${encodeURIComponent(target)}.json`);
  if (!existsSync(file)) {
    const args = ['observe', target, '--json', '--write', ...(await nodeArguments(target))];
    writeFileSync(file, JSON.stringify(cli(args, { cwd: copyOfRoot(), env: npmAccess() })));
  }
  return JSON.parse(readFileSync(file, 'utf8'));
}
