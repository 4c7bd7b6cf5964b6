// What tracing Claude Code costs, in plain runs: the print mode of `observe`, one at a time.
import { loadClassification } from '../../dist/classify/load.js';
import { compileRoot } from '../../dist/classify/rules/compile.js';
import { admitOne, survey } from '../../dist/cli/jobs/survey.js';
import { fullRequest, ownNames, upgradeRequest } from '../../dist/cli/jobs/trace-request.js';
import { record } from '../../dist/ledger/record.js';
import { loadLedgers } from '../../dist/ledger/store.js';
import { runHarness } from '../../dist/observe/run.js';
import { setUp, VARIANTS } from '../../dist/observe/setup.js';
import { PACKAGE_FOLDER } from '../../dist/support/files.js';
import { SILENT } from '../../dist/support/progress.js';
import { rootAt } from '../../dist/support/root.js';
import { openBuild } from '../../dist/targets/open.js';
import { trace } from '../../dist/trace/trace.js';
import { median } from './measure.mjs';

const TARGET = 'claude@2.1.358';
const NEW_NAMES = 50;
const PLAIN_RUNS = 5;

/** @template T @param {() => Promise<T>} work */
async function timed(work) {
  const start = performance.now();
  const result = await work();
  return { result, ms: performance.now() - start };
}

export default async function benchmark() {
  const build = await openBuild(TARGET, { progress: SILENT });
  const root = rootAt(PACKAGE_FOLDER);
  const scan = admitOne(await survey(build, SILENT), loadLedgers(root));
  const names = ownNames(build.harness, scan);
  const [mode] = build.harness.drive.modes;

  async function plainRuns() {
    const times = [];
    for (let run = 0; run < PLAIN_RUNS; run++) {
      const setup = setUp(build, mode, VARIANTS[0]);
      times.push((await timed(() => runHarness(build, setup, { mode: mode.name, timeLimitSeconds: 90 }))).ms);
    }
    return times;
  }

  /** @param {string} what @param {import('../../dist/trace/passes.js').Request} request @param {number} most */
  async function cost(what, request, most) {
    const before = await plainRuns();
    const { result, ms } = await timed(() => trace(build, request, { progress: SILENT }));
    const plainMs = median([...before, ...(await plainRuns())]);
    const seconds = `${Math.round(ms / 1000)} s against ${(plainMs / 1000).toFixed(2)} s`;
    const measured = `${Math.round(ms / plainMs)} plain runs (${seconds}; ${result.trace.runs} runs made)`;
    return { traced: result.trace, row: { what, measured, target: `at most ${most}`, met: ms / plainMs <= most } };
  }

  const first = await cost(`trace of ${TARGET}, with no earlier trace`, fullRequest(names, undefined), 250);
  const shipped = loadLedgers(root).find(({ harness }) => harness === build.harness.id);
  const again = await cost(`trace of ${TARGET}, with the ledger's`, fullRequest(names, shipped), 250);

  // The release before is this one less some names, spread evenly.
  const fresh = names.filter((_, index) => index % Math.floor(names.length / NEW_NAMES) === 0).slice(0, NEW_NAMES);
  /** @type {<T>(byName: Record<string, T>) => Record<string, T>} */
  const older = (byName) => Object.fromEntries(Object.entries(byName).filter(([name]) => !fresh.includes(name)));
  const version = '2.1.357';
  const old = names.filter((name) => !fresh.includes(name));
  const ledgers = record(
    [],
    [
      {
        scan: { ...scan, version, variables: older(scan.variables) },
        trace: { ...first.traced, version, tried: old, switched: old, effects: older(first.traced.effects) },
      },
      { scan },
    ],
  );
  const [ledger] = ledgers;
  if (!ledger) throw new Error('nothing was recorded');
  const request = upgradeRequest(compileRoot(loadClassification(root), ledgers), ledger, build.harness, scan);
  const upgrade = await cost(`trace of an upgrade with ${NEW_NAMES} new names`, request, 60);
  return [first.row, again.row, upgrade.row];
}
