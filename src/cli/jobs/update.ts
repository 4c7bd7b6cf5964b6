import lte from 'semver/functions/lte.js';
import { type Review, undecidedIn } from '../../classify/review/finding.js';
import { withOtherPlatforms } from '../../classify/review/platforms.js';
import { reviewBuild, reviewRest } from '../../classify/review/review.js';
import { compileRoot } from '../../classify/rules/compile.js';
import { planGeneration } from '../../emit/generate.js';
import { readRulesFile } from '../../emit/rules-file.js';
import { treeChanges } from '../../emit/tree.js';
import { recordIn } from '../../ledger/store.js';
import type { Report } from '../../report/report.js';
import { pathInRoot, type Root, requireWritable } from '../../support/root.js';
import { counted } from '../../support/text.js';
import type { FileChange } from '../../support/write.js';
import { callerIn, withNode } from '../caller.js';
import { carryOut, changeRoot, type Outcome } from '../change-root.js';
import { loadRoot } from '../load-root.js';
import { type ReportOptions, reportOutcome, requireReportsWritable } from '../output.js';
import { type NodeOptions, nodeOf } from '../targets.js';
import { progress } from '../terminal.js';
import { decisionsFor } from './reporting.js';
import { admitAll, type Survey, survey, withObservation } from './survey.js';
import {
  type BuildOptions,
  type OtherPlatforms,
  otherPlatformsOf,
  type Wanted,
  wantedBuilds,
} from './update-builds.js';
import { withTraces } from './upgrade-trace.js';

export interface UpdateOptions extends BuildOptions, NodeOptions, ReportOptions {
  allPlatforms?: boolean;
  observe: boolean;
  trace: boolean;
  requireObserve?: boolean;
  dryRun?: boolean;
}

/** All that was read and run. The three lists run alike. */
interface Gathered {
  wanted: Wanted[];
  surveys: Survey[];
  others: OtherPlatforms[];
}

/** A reviewer's machine may have no sandbox, and needs none once the runs are in the ledger. */
function argumentsToRepeat({ wanted }: Gathered, { allPlatforms, observe, trace, dryRun }: UpdateOptions): string[] {
  const flags = [allPlatforms && dryRun && '--all-platforms', !observe && '--no-observe', !trace && '--no-trace'];
  return [...new Set(wanted.map(({ target }) => target)), ...flags.filter((flag) => typeof flag === 'string')];
}

/** Rules are generated only once every name is decided. */
function planUpdate(root: Root, gathered: Gathered, options: UpdateOptions): { report: Report; changes: FileChange[] } {
  const { wanted, surveys, others } = gathered;
  const { classification, ledgers } = loadRoot(root);
  const results = admitAll([...surveys, ...others.flatMap((other) => other.surveys)], ledgers);
  const recorded = recordIn(root, ledgers, results);
  const compiled = compileRoot(classification, recorded.ledgers);
  const previous = readRulesFile(root);

  const reviewed = results
    .slice(0, surveys.length)
    .map((result, index): Review => {
      const review = reviewBuild(compiled, { ...result, target: wanted[index]?.target });
      const covered = previous?.releases[review.harness];
      const missed = others[index]?.missed ?? {};
      return {
        ...review,
        build: review.build && {
          ...review.build,
          missedPlatforms: Object.keys(missed).length > 0 ? missed : undefined,
        },
        settled: wanted[index]?.isRoutine && covered !== undefined && lte(result.scan.version, covered),
      };
    })
    .map((review, _, all) => withOtherPlatforms(compiled, review, all));
  const reviews = [...reviewed, ...reviewRest(compiled, reviewed)];
  const rules = undecidedIn(reviews).length > 0 ? undefined : planGeneration(root, compiled);
  const generated = rules && !options.dryRun ? treeChanges(root.generated, rules) : [];
  const written = [
    ...recorded.changes.map(({ path }) => pathInRoot(root, path)),
    ...(generated.length > 0 ? [`generated/ (${counted(generated.length, 'file')})`] : []),
  ];
  const report: Report = {
    reviews,
    compiled,
    caller: withNode(callerIn(root), options.node),
    update: argumentsToRepeat(gathered, options),
    isRecorded: !options.dryRun,
    hasUnrecordedRuns: options.dryRun && surveys.some(({ observation, trace }) => observation || trace),
    decisions: decisionsFor(previous, compiled),
    rules,
    written: options.dryRun ? undefined : written,
  };
  return { report, changes: options.dryRun ? [] : [...recorded.changes, ...generated] };
}

async function gather(root: Root, targets: string[], options: UpdateOptions): Promise<Gathered> {
  // An error in the root is worth knowing before the downloads. They take long, so it is read again under the lock.
  const loaded = loadRoot(root);
  const { ledgers } = loaded;
  requireReportsWritable(root, options);
  const running = { required: options.requireObserve === true, node: await nodeOf(options), progress };
  const wanted = await wantedBuilds(targets, ledgers, options);
  const untraced: Survey[] = [];
  const others: OtherPlatforms[] = [];
  for (const { build } of wanted) {
    const read = await survey(build, progress);
    untraced.push(options.observe ? await withObservation(read, ledgers, running) : read);
    const taken = [...wanted, ...others.flatMap((other) => other.surveys)].map((one) => one.build);
    if (options.allPlatforms) others.push(await otherPlatformsOf(build, ledgers, taken));
  }
  const surveys = options.observe && options.trace ? await withTraces(untraced, loaded, running) : untraced;
  return { wanted, surveys, others };
}

/** Gives whether a name is undecided. */
export async function update(root: Root, targets: string[], options: UpdateOptions): Promise<boolean> {
  if (!options.dryRun) requireWritable(root);
  const gathered = await gather(root, targets, options);
  const plan = async (): Promise<Outcome & { undecided: boolean }> => {
    const { report, changes } = planUpdate(root, gathered, options);
    const outcome = await reportOutcome(report, options);
    return { ...outcome, changes: [...outcome.changes, ...changes] };
  };
  if (!options.dryRun) return (await changeRoot(root, plan)).undecided;
  const outcome = await plan();
  carryOut(outcome);
  return outcome.undecided;
}
