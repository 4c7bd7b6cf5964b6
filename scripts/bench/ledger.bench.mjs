// A repeated `update`, and how `update` scales with the number of releases in a ledger.
import { createHash } from 'node:crypto';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { record } from '../../dist/ledger/record.js';
import { ledgerChanges, loadLedgers } from '../../dist/ledger/store.js';
import { PACKAGE_FOLDER } from '../../dist/support/files.js';
import { ROOT_PARTS, rootAt } from '../../dist/support/root.js';
import { writeTogether } from '../../dist/support/write.js';
import { CLI, measure } from './measure.mjs';

/** @param {string} folder */
function copyOfRoot(folder) {
  for (const part of ROOT_PARTS) {
    cpSync(join(PACKAGE_FOLDER, part), join(folder, part), { recursive: true });
  }
  return rootAt(folder);
}

/**
 * Made-up releases before the real ones. Names arrive evenly, and one in ten goes away for a while.
 * @param {string} folder
 * @param {number} count
 */
function withHistory(folder, count) {
  const root = copyOfRoot(folder);
  const ledgers = loadLedgers(root);
  const claude = ledgers.find(({ harness }) => harness === 'claude');
  const constants = [...(claude?.constants.keys() ?? [])];
  const names = [...(claude?.variables.keys() ?? [])];
  /** @type {import('../../dist/ledger/record.js').Results[]} */
  const scans = Array.from({ length: count }, (_, release) => {
    const present = names.filter(
      (_name, index) => index % count <= release && (index % 10 > 0 || (release + index) % 40 > 4),
    );
    const version = `0.0.${release}`;
    const id = {
      harness: 'claude',
      version,
      platform: 'linux-x64',
      sha256: createHash('sha256').update(version).digest('hex'),
    };
    /** @type {import('../../dist/scan/scan.js').Scan['variables']} */
    const variables = Object.fromEntries(present.map((name) => [name, { evidence: ['literal'] }]));
    return {
      scan: {
        schema: 1,
        ...id,
        method: 'source',
        variables,
        prefixes: [],
        constants,
        plantings: [],
        lists: [],
        gaps: [],
      },
    };
  });
  writeTogether(ledgerChanges(root, record(ledgers, scans)));
  return folder;
}

/** @returns {import('./measure.mjs').Row[]} */
export default function benchmark() {
  const scratch = mkdtempSync(join(tmpdir(), 'harness-env-bench-'));
  /** @param {string} folder */
  const update = (folder) => ({ argv: [process.execPath, CLI, 'update', '--root', folder] });
  try {
    const { repeated, few, many } = measure({
      repeated: update(copyOfRoot(join(scratch, 'repeated')).folder),
      few: update(withHistory(join(scratch, 'few'), 50)),
      many: update(withHistory(join(scratch, 'many'), 500)),
    });
    const [time, memory] = [many.ms / few.ms, many.mb / few.mb];
    return [
      {
        what: 'a repeated `update` of all harnesses',
        measured: `${(repeated.ms / 1000).toFixed(2)} s`,
        target: 'under 4 s',
        met: repeated.ms < 4000,
      },
      {
        what: '`update` on a ledger of 500 releases, against 50',
        measured: `${time.toFixed(1)} × the time (${(many.ms / 1000).toFixed(2)} s), ${memory.toFixed(1)} × the memory`,
        target: 'at most 10 × each',
        met: time <= 10 && memory <= 10,
      },
    ];
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
