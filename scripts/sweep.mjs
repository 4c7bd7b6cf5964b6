// node scripts/sweep.mjs [--write | HARNESS…]: scans releases from the oldest packaging to the newest, and prints a Markdown table.
// It exits 1 if a scan fails, if a count falls without a stated reason, or if a reason has no fall left to explain.
// --write also puts the table into docs/internals/sweep.md, if there is no such problem.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { HARNESSES, harnessById, isInNamespaces } from '../dist/harnesses/index.js';
import { writeTogether } from '../dist/support/write.js';
import { RELEASES } from './sweep-releases.mjs';

const CLI = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
const PAGE = fileURLToPath(new URL('../docs/internals/sweep.md', import.meta.url));
/** The table is all that follows this heading. */
const HEADING = '## Results\n';

/** @type {string[]} */
const table = [];

/** @param {(string | number)[]} cells */
function printRow(cells) {
  table.push(`| ${cells.join(' | ')} |`);
  console.log(table.at(-1));
}

/**
 * Only the harness's own names are counted: which other literals a scan admits depends on the ledgers.
 * @param {import('../dist/scan/scan.js').Scan} scan
 */
function countsOf({ harness, variables }) {
  const owner = harnessById(harness);
  const own = Object.entries(variables).filter(([name]) => owner && isInNamespaces(owner, name));
  /** @param {import('../dist/scan/scan.js').ScanEvidence} kind */
  const having = (kind) => own.filter(([, { evidence }]) => evidence.includes(kind)).length;
  return { names: own.length, read: having('read'), planted: having('planted') };
}

/**
 * @param {(typeof RELEASES)[number]} release
 * @returns {import('../dist/scan/scan.js').Scan | undefined}
 */
function scan({ target, platform }) {
  const args = [CLI, 'scan', target, '--json', ...(platform ? ['--platform', platform] : [])];
  const { status, stdout } = spawnSync(process.execPath, args, {
    stdio: ['ignore', 'pipe', 'inherit'],
    maxBuffer: 1 << 28,
  });
  return status === 0 ? JSON.parse(stdout.toString()) : undefined;
}

/**
 * Prints the rows of one harness, and returns its problems.
 * @param {string} id
 */
function sweep(id) {
  const problems = [];
  /** @type {Record<string, number>} */
  let previous = {};
  for (const release of RELEASES.filter(({ target }) => target.startsWith(`${id}@`))) {
    const { target, why } = release;
    const result = scan(release);
    if (!result) {
      problems.push(`${target}: the scan failed`);
      continue;
    }
    const counts = countsOf(result);
    const fallen = Object.entries(counts).flatMap(([key, count]) => (count < (previous[key] ?? 0) ? [key] : []));
    if (fallen.length > 0 && !why) problems.push(`${target}: unexplained fall in ${fallen.join(', ')}`);
    if (fallen.length === 0 && why) problems.push(`${target}: nothing falls, so remove its reason`);
    printRow([target, result.platform, result.method, ...Object.values(counts), why ?? '']);
    previous = counts;
  }
  return problems;
}

const known = HARNESSES.map(({ id }) => id);
const args = process.argv.slice(2);
const write = args.join() === '--write';
const asked = write ? [] : args;
if (asked.some((id) => !known.includes(id))) {
  console.error(`pass --write alone, or some of ${known.join(', ')}`);
  process.exit(2);
}

printRow(['release', 'platform', 'method', 'names', 'read', 'planted', 'why a count falls']);
printRow(['---', '---', '---', '---:', '---:', '---:', '---']);
const problems = (asked.length > 0 ? asked : known).flatMap(sweep);
for (const problem of problems) console.error(problem);
if (write && problems.length === 0) {
  const text = `${readFileSync(PAGE, 'utf8').split(HEADING)[0]}${HEADING}\n${table.join('\n')}\n`;
  writeTogether([{ path: PAGE, text }]);
}
process.exitCode = problems.length > 0 ? 1 : 0;
