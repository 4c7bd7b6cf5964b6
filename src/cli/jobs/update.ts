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
import { Refusal } from '../../support/errors.js';
import { pathInRoot, type Root, requireWritable } from '../../support/root.js';
import { counted } from '../../support/text.js';
import type { FileChange } from '../../support/write.js';
import { callerIn, withNode } from '../caller.js';
import { carryOut, changeRoot, type Outcome } from '../change-root.js';
import { type LoadedRoot, rootLoader } from '../load-root.js';
import { type ReportOptions, reportOutcome, requireReportsWritable } from '../output.js';
import { decisionsFor } from './reporting.js';
import { admitAll } from './survey.js';
import { notFollowed } from './update-builds.js';
import { type Gathered, type GatherOptions, gather } from './update-gather.js';

export interface UpdateOptions extends GatherOptions, ReportOptions {
  dryRun?: boolean;
  full?: boolean;
}

/** A reviewer's machine may have no sandbox, and needs none once the runs are in the ledger. */
function argumentsToRepeat({ taken }: Gathered, { allPlatforms, observe, trace, dryRun }: UpdateOptions): string[] {
  const flags = [allPlatforms && dryRun && '--all-platforms', !observe && '--no-observe', !trace && '--no-trace'];
  return [...new Set(taken.map(({ target }) => target)), ...flags.filter((flag) => typeof flag === 'string')];
}

function lengthOf(targets: readonly string[], { full, latest, installed }: UpdateOptions): Report['length'] {
  if (full) return 'full';
  return targets.length > 0 || latest || installed ? undefined : 'overview';
}

/** Rules are generated only once every name is decided. */
function planUpdate(
  root: Root,
  { classification, ledgers }: LoadedRoot,
  gathered: Gathered,
  options: UpdateOptions,
): { report: Report; changes: FileChange[] } {
  const { taken, failures } = gathered;
  const surveys = taken.map(({ survey }) => survey);
  const results = admitAll([...surveys, ...taken.flatMap(({ others }) => others?.surveys ?? [])], ledgers);
  const recorded = recordIn(root, ledgers, results);
  const compiled = compileRoot(classification, recorded.ledgers);
  const previous = readRulesFile(root);

  const reviewed = results
    .slice(0, surveys.length)
    .map((result, index): Review => {
      const review = reviewBuild(compiled, { ...result, target: taken[index]?.target });
      const covered = previous?.releases[review.harness];
      const missed = taken[index]?.others?.missed ?? {};
      return {
        ...review,
        build: review.build && {
          ...review.build,
          missedPlatforms: Object.keys(missed).length > 0 ? missed : undefined,
        },
        settled: taken[index]?.isRoutine && covered !== undefined && lte(result.scan.version, covered),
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
    failures,
    notFollowed: options.latest
      ? notFollowed(recorded.ledgers)
          .map(({ id }) => id)
          .filter((id) => !failures.some(({ harness }) => harness === id))
      : [],
    written: options.dryRun ? undefined : written,
  };
  return { report, changes: options.dryRun ? [] : [...recorded.changes, ...generated] };
}

/** Gives whether a name is undecided. Where a target failed, the others are written and reported before the refusal. */
export async function update(root: Root, targets: string[], options: UpdateOptions): Promise<boolean> {
  if (!options.dryRun) requireWritable(root);
  // An error in the root is worth knowing before the downloads. They take long, so it is read again under the lock.
  const load = rootLoader(root);
  const loaded = load();
  requireReportsWritable(root, options);
  const gathered = await gather(targets, loaded, options);
  const plan = async (): Promise<Outcome & { undecided: boolean }> => {
    const { report, changes } = planUpdate(root, load(), gathered, options);
    const outcome = await reportOutcome({ ...report, length: lengthOf(targets, options) }, options);
    return { ...outcome, changes: [...outcome.changes, ...changes] };
  };
  const outcome = options.dryRun ? await plan() : await changeRoot(root, plan);
  if (options.dryRun) carryOut(outcome);
  if (gathered.failures.length === 0) return outcome.undecided;
  const failed = gathered.failures.map(({ target, step }) => `${step} ${target}`).join(', or ');
  throw new Refusal(
    `could not ${failed}; the report says why, and the rest ${options.dryRun ? 'is in it' : 'is recorded'}`,
  );
}
