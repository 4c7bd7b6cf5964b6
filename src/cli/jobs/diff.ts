import { reviewBuild } from '../../classify/review/review.js';
import { compileRoot } from '../../classify/rules/compile.js';
import { readRulesFile } from '../../emit/rules-file.js';
import { forecastVersion } from '../../emit/version.js';
import { record } from '../../ledger/record.js';
import type { Report } from '../../report/report.js';
import { Refusal } from '../../support/errors.js';
import type { Root } from '../../support/root.js';
import { callerIn } from '../caller.js';
import { carryOut } from '../change-root.js';
import { loadRoot } from '../load-root.js';
import { type ReportOptions, reportOutcome, requireReportsWritable } from '../output.js';
import { open, type TargetOptions } from '../targets.js';
import { progress } from '../terminal.js';
import { decisionsFor, targetOf } from './reporting.js';
import { admitAll, survey } from './survey.js';

export interface DiffOptions extends TargetOptions, ReportOptions {
  since?: string;
}

/** Reviews a build as if it were in the ledger, and changes nothing in the root. Gives whether a name is undecided. */
export async function diff(root: Root, target: string, options: DiffOptions): Promise<boolean> {
  const { classification, ledgers } = loadRoot(root);
  requireReportsWritable(root, options);
  const build = await open(target, options);
  const earlier = options.since === undefined ? undefined : await open(options.since, options);
  if (earlier && earlier.harness !== build.harness) {
    throw new Refusal(
      `--since compares two builds of one harness, not ${build.harness.title} with ${earlier.harness.title}`,
    );
  }
  const surveys = [await survey(build, progress), ...(earlier ? [await survey(earlier, progress)] : [])];
  const results = admitAll(surveys, ledgers);
  const compiled = compileRoot(classification, record(ledgers, results));
  const again = targetOf(build, target);
  const report: Report = {
    reviews: results.slice(0, 1).map((later) => reviewBuild(compiled, { ...later, target: again }, results[1]?.scan)),
    compiled,
    caller: callerIn(root),
    update: [again],
    isRecorded: false,
    decisions: decisionsFor(readRulesFile(root), compiled),
    rules: forecastVersion(root, compiled),
  };
  const outcome = await reportOutcome(report, options);
  carryOut(outcome);
  return outcome.undecided;
}
