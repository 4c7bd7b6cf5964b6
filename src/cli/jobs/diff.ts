import { compileRoot, reviewBuild } from '../../classify/review/review.js';
import { planGeneration } from '../../emit/generate.js';
import { record } from '../../ledger/record.js';
import { admitAll, read } from '../../ledger/survey.js';
import type { Report } from '../../report/report.js';
import { Refusal } from '../../support/errors.js';
import type { Root } from '../../support/root.js';
import { loadRoot } from '../load-root.js';
import { open, type TargetOptions } from '../targets.js';
import { progress } from '../terminal.js';

/** Reviews a build as if it were in the ledger, and writes nothing. */
export async function diff(root: Root, target: string, options: TargetOptions & { since?: string }): Promise<Report> {
  const { classification, ledgers } = loadRoot(root);
  const build = await open(target, options);
  const earlier = options.since === undefined ? undefined : await open(options.since, options);
  if (earlier && earlier.harness !== build.harness) {
    throw new Refusal(
      `--since compares two builds of one harness, not ${build.harness.title} with ${earlier.harness.title}`,
    );
  }
  const surveys = [await read(build, progress), ...(earlier ? [await read(earlier, progress)] : [])];
  const surveyed = admitAll(surveys, ledgers);
  const compiled = compileRoot(classification, record(ledgers, surveyed));
  return {
    reviews: surveyed.slice(0, 1).map((later) => reviewBuild(compiled, later, surveyed[1]?.scan)),
    compiled,
    rules: planGeneration(root, classification, compiled.ledgers),
  };
}
