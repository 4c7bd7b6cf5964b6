import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, inject } from 'vitest';
import { npmAccess, PROJECT, scratch } from '../support/cli.js';

/** What npm has once fetched it need not ask about again, and no test reads an audit. */
const BRISK = { npm_config_prefer_offline: 'true', npm_config_audit: 'false', npm_config_update_notifier: 'false' };

export function run(node, cwd, argv, env = {}) {
  const PATH = `${dirname(node)}:/usr/bin:/bin`;
  const { status, stdout, stderr } = spawnSync(argv[0], argv.slice(1), {
    cwd,
    env: { ...npmAccess(), ...BRISK, PATH, ...env },
    encoding: 'utf8',
  });
  expect(status, `${argv.join(' ')}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

/** A repository of the working tree, so that the test sees what is not yet committed, and builds nothing in place. */
export function repository() {
  const folder = scratch();
  const script = `git -C "$0" ls-files -z --cached --others --exclude-standard | tar -C "$0" --null --ignore-failed-read -T - -cf - | tar -xf - &&
    git init --quiet && git add --all && git -c user.name=test -c user.email=test@example.com commit --quiet --message All`;
  run(process.execPath, folder, ['sh', '-c', script, PROJECT]);
  return folder;
}

/** What `npm pack` makes of the working tree. It is made once for all test files. */
export function tarball() {
  const shared = inject('sharedFolder');
  const find = () => readdirSync(shared).find((file) => file.endsWith('.tgz'));
  if (!find()) {
    const folder = repository();
    run(process.execPath, folder, ['npm', 'ci', '--ignore-scripts']);
    run(process.execPath, folder, ['npm', 'pack', '--pack-destination', shared]);
  }
  return join(shared, find());
}
