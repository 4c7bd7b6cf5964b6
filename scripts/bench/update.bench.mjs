// `update` of all harnesses from an empty cache, against the work that it can't avoid. That baseline is, in this order:
//   1. one `npm pack` of the packages that hold the ledgers' newest builds, with npm's cache empty;
//   2. `tar x` of those tarballs, two at a time;
//   3. `harness-env scan` of each unpacked package, two at a time, with the tool's cache empty.
// `update` runs no harness, since the ledgers have these releases' runs. It also reviews and generates, which the
// baseline doesn't. A run downloads 630 MB and takes over a minute, so one round follows the one that warms up.
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { wantedBuilds } from '../../dist/cli/jobs/update-builds.js';
import { loadLedgers } from '../../dist/ledger/store.js';
import { ROOT_PARTS, SHIPPED_ROOT } from '../../dist/support/root.js';
import { CLI, measure } from './measure.mjs';

const ROUNDS = 1;
const MAX_RATIO = 1.5;

const BASELINE = `
  npm pack --silent "$@"
  ls *.tgz | xargs -P 2 -I {} sh -c 'mkdir {}.d && tar xzf {} -C {}.d'
  ls -d *.d | xargs -P 2 -I {} "$BENCH_NODE" "$BENCH_CLI" scan {}/package --json`;

/** The npm packages that a plain `update` fetches. */
async function packagesToFetch() {
  const wanted = await wantedBuilds([], loadLedgers(SHIPPED_ROOT), {});
  return wanted.map(({ harness: { packaging }, target, platform }) => {
    const version = target.slice(target.indexOf('@') + 1);
    return (platform && packaging.platformPackage?.(version, platform)) || `${packaging.mainPackage}@${version}`;
  });
}

/**
 * A script that starts in an empty folder, which also holds both caches.
 * @param {string} folder
 * @param {string} script
 * @param {string[]} args
 * @returns {import('./measure.mjs').Command}
 */
function fromNothing(folder, script, args) {
  const emptied = `rm -rf "$0"; mkdir "$0"; cd "$0"; ${script}`;
  const caches = { HARNESS_ENV_CACHE: join(folder, 'cache'), npm_config_cache: join(folder, 'npm') };
  return {
    argv: ['bash', '-e', '-o', 'pipefail', '-c', emptied, folder, ...args],
    env: { ...process.env, ...caches, BENCH_NODE: process.execPath, BENCH_CLI: CLI },
  };
}

/** @returns {Promise<import('./measure.mjs').Row[]>} */
export default async function benchmark() {
  const scratch = mkdtempSync(join(tmpdir(), 'harness-env-bench-'));
  try {
    const root = join(scratch, 'root');
    for (const part of ROOT_PARTS) cpSync(SHIPPED_ROOT[part], join(root, part), { recursive: true });
    const commands = {
      update: fromNothing(join(scratch, 'update'), '"$@"', [process.execPath, CLI, 'update', '--root', root]),
      baseline: fromNothing(join(scratch, 'baseline'), BASELINE, await packagesToFetch()),
    };
    const { update, baseline } = measure(commands, ROUNDS);
    const ratio = update.ms / baseline.ms;
    return [
      {
        what: '`update` of all harnesses from an empty cache',
        measured: `${ratio.toFixed(2)} × (${(update.ms / 1000).toFixed(0)} s against ${(baseline.ms / 1000).toFixed(0)} s)`,
        target: `${MAX_RATIO} × \`npm pack\`, \`tar x\` and the scans on two cores`,
        met: ratio <= MAX_RATIO,
      },
    ];
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
