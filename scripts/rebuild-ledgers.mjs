// node scripts/rebuild-ledgers.mjs [--node PATH] [HARNESS@VERSION[:PLATFORM]…]
// A ledger only ever gains evidence. After a correction to the scanner, this writes the ledgers of the current root
// anew, from the builds that they list and any that are named. Builds that this machine can run are observed again.
// Traces take long, and no correction to the scanner touches them, so they are carried over.

import { parseArgs } from 'node:util';
import { changeRoot } from '../dist/cli/change-root.js';
import { stepsHere } from '../dist/cli/jobs/steps.js';
import { admitAll, survey, withObservation } from '../dist/cli/jobs/survey.js';
import { nodeOf } from '../dist/cli/targets.js';
import { progress } from '../dist/cli/terminal.js';
import { emptyLedger, record } from '../dist/ledger/record.js';
import { ledgerChanges, loadLedgers } from '../dist/ledger/store.js';
import { namedRoot, pathInRoot } from '../dist/support/root.js';
import { openBuild } from '../dist/targets/open.js';

const { values, positionals } = parseArgs({ options: { node: { type: 'string' } }, allowPositionals: true });
const node = await nodeOf(values);
const root = namedRoot('.');
const listed = loadLedgers(root).flatMap(({ harness, builds }) =>
  builds.map(({ version, platform, observed }) => ({
    target: `${harness}@${version}`,
    platform: platform === 'any' ? undefined : platform,
    observed,
  })),
);
const named = positionals.map((argument) => {
  const [target = '', platform] = argument.split(':');
  return { target, platform, observed: false };
});

const opened = [];
for (const { target, platform, observed } of [...listed, ...named]) {
  opened.push({ build: await openBuild(target, { platform, progress }), required: observed });
}
/** @type {import('../dist/cli/jobs/survey.js').Survey[]} */
const surveys = [];
for (const { build, required } of opened) {
  const read = await withObservation(
    await survey(build, progress),
    [],
    { required, node, progress },
    stepsHere(progress),
  );
  progress.note(`${build.harness.id}@${build.version} ${build.platform}: ${read.unobserved ?? 'observed'}`);
  surveys.push(read);
}
await changeRoot(root, () => {
  const before = loadLedgers(root);
  const tracesAlone = before.map(({ harness, builds, tried, switched, effects }) => ({
    ...emptyLedger(harness),
    builds: builds
      .filter(({ traced }) => traced)
      .map(({ version, platform, sha256, traced, measured }) => ({
        version,
        platform,
        sha256,
        traced,
        measured,
        observed: false,
      })),
    tried,
    switched,
    effects,
  }));
  const changes = ledgerChanges(root, record(tracesAlone, admitAll(surveys, [])), before);
  const written = changes.map(({ path }) => pathInRoot(root, path));
  return { changes, output: written.length > 0 ? `Wrote ${written.join(', ')}.` : 'No file changed.' };
});
