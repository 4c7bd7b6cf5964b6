// node scripts/backtest-ranking.mjs EARLIER LATER: how the names that are new between two releases of Claude Code rank
// when all that their source shows is hidden, with and without a trace. It observes and traces the later release.
import { loadClassification } from '../dist/classify/load.js';
import { decisionOn } from '../dist/classify/lookup.js';
import { reviewBuild } from '../dist/classify/review/review.js';
import { compileRoot } from '../dist/classify/rules/compile.js';
import { admitOne, survey } from '../dist/cli/jobs/survey.js';
import { fullRequest } from '../dist/cli/jobs/trace-request.js';
import { progress } from '../dist/cli/terminal.js';
import { isInNamespaces } from '../dist/harnesses/index.js';
import { record } from '../dist/ledger/record.js';
import { loadLedgers } from '../dist/ledger/store.js';
import { observe } from '../dist/observe/observe.js';
import { PACKAGE_FOLDER } from '../dist/support/files.js';
import { rootAt } from '../dist/support/root.js';
import { openBuild } from '../dist/targets/open.js';
import { trace } from '../dist/trace/trace.js';
import { MARKER_CLASSES, share } from './ranking-figures.mjs';

const [from, to] = process.argv.slice(2);
if (!from || !to) {
  console.error('give two releases, such as 2.1.261 2.1.337');
  process.exit(2);
}

/** A scan as a string table would give it, but for keeping the names outside the namespaces. @param {string} version */
async function withoutSource(version) {
  const build = await openBuild(`claude@${version}`, { progress });
  const found = admitOne(await survey(build, progress), []);
  /** @type {import('../dist/scan/scan.js').Scan} */
  const scan = {
    ...found,
    method: 'string-table',
    variables: Object.fromEntries(Object.keys(found.variables).map((name) => [name, { evidence: ['literal'] }])),
    plantings: [],
    lists: [],
  };
  return { build, scan };
}

const root = rootAt(PACKAGE_FOLDER);
const classification = loadClassification(root);
const [earlier, later] = [await withoutSource(from), await withoutSource(to)];
const fresh = Object.keys(later.scan.variables).filter((name) => !Object.hasOwn(earlier.scan.variables, name));
const observation = await observe(later.build, { progress });
// The ledger's traces only spare runs here.
const hints = loadLedgers(root).find(({ harness }) => harness === 'claude');
const traced = await trace(later.build, fullRequest(fresh, hints), { progress });

console.log(
  '| releases | names | trace | markers that rank high | findings that rank high |\n| --- | --- | --- | --- | --- |',
);
for (const [scope, isCounted] of Object.entries({
  all: () => true,
  'in its namespaces': (/** @type {string} */ name) => isInNamespaces(later.build.harness, name),
})) {
  for (const result of [undefined, traced.trace]) {
    const ledgers = record([], [earlier, { scan: later.scan, observation, trace: result }]);
    const findings = reviewBuild(compileRoot(classification, ledgers), later, earlier.scan).findings.filter(
      ({ name }) => fresh.includes(name) && isCounted(name),
    );
    const high = findings.filter(({ risk }) => risk === 'high');
    const markers = findings.filter(({ name }) =>
      MARKER_CLASSES.includes(decisionOn(classification, name)?.class ?? ''),
    );
    const found = markers.filter((finding) => high.includes(finding));
    console.log(
      `| ${from} to ${to} | ${scope} | ${result ? 'yes' : 'no'} | ${share(found, markers)} | ${share(high, findings)} |`,
    );
    if (result && scope === 'all')
      progress.note(`Missed: ${markers.flatMap((one) => (found.includes(one) ? [] : one.name)).join(', ')}`);
  }
}
