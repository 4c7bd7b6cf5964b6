import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';
import { cacheFolder } from '../../src/support/cache.js';

export const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(PROJECT, 'dist/cli/bin.cjs');
export const SYSTEM_PATH = [dirname(process.execPath), '/usr/bin', '/bin'].join(delimiter);

const scratchFolders: string[] = [];
afterAll(() => {
  for (const folder of scratchFolders.splice(0)) rmSync(folder, { recursive: true, force: true });
});

/** A folder with these files, removed when the test file ends. */
export function scratch(files = {}) {
  // Only the native call spells out Windows' short names, such as RUNNER~1.
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'harness-env-test-')));
  scratchFolders.push(folder);
  for (const [path, content] of Object.entries<string | Uint8Array>(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** Windows takes the home folder from another variable. */
export function withHome(env) {
  return process.platform === 'win32' ? { USERPROFILE: env.HOME, ...env } : env;
}

/** Runs the built command line in an environment made from scratch, by default in an empty folder. */
export function cli(args, { env = {}, cwd = scratch(), input = '' } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    cwd,
    input,
    env: withHome({ PATH: SYSTEM_PATH, HOME: scratch(), ...env }),
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
  return { status, stdout, stderr };
}

/** What it takes to reach npm as the developer does, and to share the cache of releases. */
export function npmAccess() {
  const needed = /^(HOME|NODE_EXTRA_CA_CERTS|(https?|no)_proxy|npm_config_(registry|userconfig|globalconfig|cafile))$/i;
  const entries = Object.entries(process.env).filter(([name]) => needed.test(name));
  return { ...Object.fromEntries(entries), HARNESS_ENV_CACHE: cacheFolder() };
}
