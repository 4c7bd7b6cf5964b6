// From builds to the results that a ledger records.

import type { BuildUnderReview } from '../../classify/review/review.js';
import { knownNames, type Proof } from '../../ledger/known.js';
import type { Ledger } from '../../ledger/ledger.js';
import type { Results } from '../../ledger/record.js';
import type { Node } from '../../observe/node.js';
import type { Observation } from '../../observe/observation.js';
import { admit } from '../../scan/admit.js';
import type { Extracted } from '../../scan/extraction.js';
import type { BuildId, Scan } from '../../scan/scan.js';
import { Refusal } from '../../support/errors.js';
import type { Progress } from '../../support/progress.js';
import type { Trace } from '../../trace/effects.js';
import type { Build } from '../../unpack/build.js';
import type { Steps } from './steps.js';

/** One build, read and perhaps run. */
export interface Survey extends Extracted {
  build: Build;
  observation?: Observation;
  /** Why a run that was wanted did not happen. */
  unobserved?: string;
  trace?: Trace;
  untraced?: string;
}

export interface Running {
  /** Failing to run a build is a refusal. */
  required: boolean;
  node?: Node;
  progress: Progress;
}

export async function survey(build: Build, progress: Progress): Promise<Survey> {
  const { cachedExtraction } = await import('./cached-extraction.js');
  return { build, ...(await cachedExtraction(build, progress)) };
}

/** A file that a ledger has already seen run is not run again, so it needs no newer Node and no dependencies. */
export async function withObservation(
  read: Survey,
  ledgers: readonly Ledger[],
  { required, node }: Running,
  steps: Steps,
): Promise<Survey> {
  const { whyNotObservable } = await import('../../observe/observe.js');
  const { build, sha256 } = read;
  try {
    const obstacle = await whyNotObservable(build, node);
    if (obstacle) throw new Refusal(obstacle);
    if (ledgers.some(({ builds }) => builds.some((known) => known.sha256 === sha256 && known.observed))) return read;
    return { ...read, observation: await steps.observe(build, node) };
  } catch (error) {
    if (required || !(error instanceof Refusal)) throw error;
    return { ...read, unobserved: error.message };
  }
}

export function admitOne(
  { build, sha256, extraction }: Survey,
  ledgers: readonly Ledger[],
  fresh: readonly Proof[] = [],
): Scan {
  const id: BuildId = { harness: build.harness.id, version: build.version, platform: build.platform, sha256 };
  return admit(id, extraction, knownNames(id.harness, ledgers, fresh));
}

/** What one build proves counts for the others at once, so that a second run finds nothing more. */
export function admitAll(surveys: readonly Survey[], ledgers: readonly Ledger[]): (BuildUnderReview & Results)[] {
  const proofs = surveys.map(({ build, extraction, observation }) => ({
    harness: build.harness.id,
    names: [...Object.values(extraction.proven).flat(), ...Object.keys(observation?.planted ?? {})],
  }));
  return surveys.map((one) => ({
    scan: admitOne(one, ledgers, proofs),
    literals: one.extraction.literals,
    observation: one.observation,
    unobserved: one.unobserved,
    trace: one.trace,
    untraced: one.untraced,
  }));
}
