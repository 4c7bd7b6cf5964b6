import { undecidedIn } from '../../classify/review/finding.js';
import { reviewBuild, reviewRest } from '../../classify/review/review.js';
import { compileRoot } from '../../classify/rules/compile.js';
import { planGeneration } from '../../emit/generate.js';
import { treeChanges } from '../../emit/tree.js';
import { HARNESSES } from '../../harnesses/index.js';
import type { Ledger } from '../../ledger/ledger.js';
import { record } from '../../ledger/record.js';
import { ledgerChanges } from '../../ledger/store.js';
import type { Report } from '../../report/report.js';
import { Refusal } from '../../support/errors.js';
import { pathInRoot, type Root, requireWritable } from '../../support/root.js';
import { counted } from '../../support/text.js';
import type { FileChange } from '../../support/write.js';
import { openInstalled } from '../../targets/open.js';
import type { Build } from '../../unpack/build.js';
import { hostPlatform } from '../../unpack/platform.js';
import { changeRoot } from '../change-root.js';
import { loadRoot } from '../load-root.js';
import { type ReportOptions, reportOutcome, requireReportsWritable } from '../output.js';
import { open, type TargetOptions } from '../targets.js';
import { progress } from '../terminal.js';
import { admitAll, type Survey, survey, withObservation } from './survey.js';
import { withTraces } from './upgrade-trace.js';

export interface UpdateOptions extends TargetOptions, ReportOptions {
  latest?: boolean;
  installed?: boolean;
  observe: boolean;
  trace: boolean;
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

/** Rules are generated only once every name is decided. */
function planUpdate(root: Root, surveys: readonly Survey[]): { report: Report; changes: FileChange[] } {
  const { classification, ledgers } = loadRoot(root);
  const results = admitAll(surveys, ledgers);
  const compiled = compileRoot(classification, record(ledgers, results));
  const reviewed = results.map((result) => reviewBuild(compiled, result));
  const reviews = [...reviewed, ...reviewRest(compiled, reviewed)];
  const recorded = ledgerChanges(root, compiled.ledgers, ledgers);
  const rules = undecidedIn(reviews).length > 0 ? undefined : planGeneration(root, compiled);
  const generated = rules ? treeChanges(root.generated, rules) : [];
  const written = [
    ...recorded.map(({ path }) => pathInRoot(root, path)),
    ...(generated.length > 0 ? [`generated/ (${counted(generated.length, 'file')})`] : []),
  ];
  return { report: { reviews, compiled, rules, written }, changes: [...recorded, ...generated] };
}

/** Gives whether a name is undecided. */
export async function update(root: Root, targets: string[], options: UpdateOptions): Promise<boolean> {
  requireWritable(root);
  // An error in the root is worth knowing before the downloads. They take long, so it is read again under the lock.
  const loaded = loadRoot(root);
  const { ledgers } = loaded;
  requireReportsWritable(root, options);
  const running = { required: options.requireObserve === true, progress };
  const untraced: Survey[] = [];
  for (const build of await buildsOf(targets, ledgers, options)) {
    const read = await survey(build, progress);
    untraced.push(options.observe ? await withObservation(read, ledgers, running) : read);
  }
  const surveys = options.observe && options.trace ? await withTraces(untraced, loaded, running) : untraced;
  const { undecided } = await changeRoot(root, async () => {
    const { report, changes } = planUpdate(root, surveys);
    const outcome = await reportOutcome(report, options);
    return { ...outcome, changes: [...outcome.changes, ...changes] };
  });
  return undecided;
}
