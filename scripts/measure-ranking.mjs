// node scripts/measure-ranking.mjs: how `diff --since` ranks the names that turned out to be identity, host or login.
// It runs with no ledger, so the ranking knows only what the two builds' own source shows.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadClassification } from '../dist/classify/load.js';
import { decisionOn } from '../dist/classify/lookup.js';
import { PACKAGE_FOLDER } from '../dist/support/files.js';
import { rootAt } from '../dist/support/root.js';
import { CLI } from './bench/measure.mjs';
import { MARKER_CLASSES, share } from './ranking-figures.mjs';

const PAIRS = [
  ['2.1.112', '2.1.200'],
  ['2.1.200', '2.1.261'],
  ['2.1.261', '2.1.337'],
];

const root = rootAt(mkdtempSync(join(tmpdir(), 'harness-env-ranking-')));
process.on('exit', () => rmSync(root.folder, { recursive: true }));
cpSync(rootAt(PACKAGE_FOLDER).classification, root.classification, { recursive: true });
const classification = loadClassification(root);

console.log(
  '| releases | findings that rank high | identity, host and login that rank high | findings to read, from the top, for 95% of those |\n| --- | --- | --- | --- |',
);
for (const [earlier, later] of PAIRS) {
  const args = [CLI, 'diff', `claude@${later}`, '--since', `claude@${earlier}`, '--json', '--root', root.folder];
  const { status, stdout } = spawnSync(process.execPath, args, {
    stdio: ['ignore', 'pipe', 'inherit'],
    maxBuffer: 1 << 26,
  });
  if (status !== 0 && status !== 1) process.exit(2);
  /** @type {{ findings: import('../dist/classify/review/finding.js').Finding[] }} */
  const report = JSON.parse(stdout.toString());
  const findings = report.findings.filter(({ kind }) => kind !== 'vanished');
  const high = findings.filter(({ risk }) => risk === 'high');
  const markers = findings.filter(({ name }) => MARKER_CLASSES.includes(decisionOn(classification, name)?.class ?? ''));
  const found = markers.filter((finding) => high.includes(finding));
  const read = findings.slice(
    0,
    findings.findIndex((one) => one === markers[Math.ceil(markers.length * 0.95) - 1]) + 1,
  );
  console.log(
    `| ${earlier} to ${later} | ${share(high, findings)} | ${share(found, markers)} | ${share(read, findings)} |`,
  );
}
