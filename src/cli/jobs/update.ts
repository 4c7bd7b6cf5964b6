import { undecidedIn } from '../../classify/review/finding.js';
import { compileRoot, reviewBuild, reviewRest } from '../../classify/review/review.js';
import type { Versioning } from '../../emit/version.js';
import { HARNESSES } from '../../harnesses/index.js';
import type { Ledger } from '../../ledger/ledger.js';
import { record } from '../../ledger/record.js';
import { changedLedgers, saveLedgers } from '../../ledger/store.js';
import { admitAll, read, type Survey, withObservation } from '../../ledger/survey.js';
import { hostPlatform } from '../../locate/platform.js';
import type { Report } from '../../report/report.js';
import { Refusal } from '../../support/errors.js';
import { withRootLock } from '../../support/lock.js';
import { filesUnder, recall, remember, stampOf } from '../../support/remembered.js';
import { type Root, requireWritable } from '../../support/root.js';
import { counted } from '../../support/text.js';
import type { Build } from '../../unpack/build.js';
import { openInstalled } from '../../unpack/open.js';
import { loadRoot } from '../load-root.js';
import { open, type TargetOptions } from '../targets.js';
import { progress } from '../terminal.js';

export interface UpdateOptions extends TargetOptions {
  latest?: boolean;
  installed?: boolean;
  observe: boolean;
  requireObserve?: boolean;
}

/** This machine's build if the ledger has it, and else one that it has, so that a plain `update` changes nothing. */
function newestOf({ harness, builds }: Ledger): { target: string; platform: string | undefined }[] {
  const newest = builds.filter(({ version }) => version === builds.at(-1)?.version);
  const build = newest.find(({ platform }) => platform === hostPlatform()) ?? newest[0];
  return build
    ? [{ target: `${harness}@${build.version}`, platform: build.platform === 'any' ? undefined : build.platform }]
    : [];
}

async function buildsOf(given: string[], ledgers: readonly Ledger[], options: UpdateOptions): Promise<Build[]> {
  const named = [...given, ...(options.latest ? HARNESSES.map(({ id }) => `${id}@latest`) : [])];
  const wanted =
    named.length > 0 || options.installed
      ? [...new Set(named)].map((target) => ({ target, platform: undefined }))
      : ledgers.flatMap(newestOf);
  const builds: Build[] = [];
  for (const { target, platform } of wanted)
    builds.push(await open(target, { platform: options.platform ?? platform }));
  if (options.installed) builds.push(...(await openInstalled({ progress })));
  if (builds.length === 0) throw new Refusal('there is no build to update from; name one, such as claude@latest');
  return builds;
}

/** All that generated/ follows from, and generated/ itself. */
function generationStamp({ classification, extracted, generated }: Root): string {
  return stampOf(['dist', 'templates'], [classification, extracted, generated].flatMap(filesUnder));
}

type Snapshot = ReturnType<typeof loadRoot> & { stamp: string };

/** Reads the root, unless it is still as it was in `earlier`. */
function snapshotOf(root: Root, earlier?: Snapshot): Snapshot {
  const stamp = generationStamp(root);
  return earlier?.stamp === stamp ? earlier : { stamp, ...loadRoot(root) };
}

/** Nothing is written until all has been read and planned, so a refusal leaves every file as it was. */
async function settle(root: Root, snapshot: Snapshot, surveys: readonly Survey[]): Promise<Report> {
  const { stamp, classification, ledgers } = snapshot;
  const surveyed = admitAll(surveys, ledgers);
  const compiled = compileRoot(classification, record(ledgers, surveyed));
  const reviewed = surveyed.map((one) => reviewBuild(compiled, one));
  const reviews = [...reviewed, ...reviewRest(compiled, reviewed)];
  const changed = changedLedgers(compiled.ledgers, ledgers);
  if (undecidedIn(reviews).length > 0) return { reviews, compiled, written: saveLedgers(root, changed) };

  const key = `generation ${root.folder}`;
  const unchanged = changed.length === 0 ? recall<Versioning>(key, stamp) : undefined;
  if (unchanged) return { reviews, compiled, rules: unchanged, written: [] };

  const { planGeneration, writeGeneration } = await import('../../emit/generate.js');
  const plan = planGeneration(root, classification, compiled.ledgers);
  const written = saveLedgers(root, changed);
  const generated = writeGeneration(root, plan).length;
  if (generated > 0) written.push(`generated/ (${counted(generated, 'file')})`);
  const settled: Versioning = { version: plan.version, previousVersion: plan.version, bump: 'none', changes: [] };
  remember(key, generationStamp(root), settled, progress);
  return { reviews, compiled, rules: plan, written };
}

export async function update(root: Root, targets: string[], options: UpdateOptions): Promise<Report> {
  requireWritable(root);
  // An error in the root is worth knowing before the downloads.
  const snapshot = snapshotOf(root);
  const { ledgers } = snapshot;
  const surveys: Survey[] = [];
  for (const build of await buildsOf(targets, ledgers, options)) {
    const survey = await read(build, progress);
    const required = options.requireObserve === true;
    surveys.push(options.observe ? await withObservation(survey, ledgers, { required, progress }) : survey);
  }
  return withRootLock(root, () => settle(root, snapshotOf(root, snapshot), surveys));
}
