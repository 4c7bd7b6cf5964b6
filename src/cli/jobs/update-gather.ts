// Fetches, scans and runs each build of an update. One that fails is set aside, and the others go on.
import pLimit from 'p-limit';
import type { Classification } from '../../classify/classification.js';
import type { Harness } from '../../harnesses/index.js';
import type { Ledger } from '../../ledger/ledger.js';
import { type Failure, failureInWords } from '../../report/failures.js';
import { Refusal } from '../../support/errors.js';
import { needsRegistry } from '../../targets/open.js';
import type { Build } from '../../unpack/build.js';
import { refusalLine } from '../refusal-line.js';
import { type NodeOptions, nodeOf } from '../targets.js';
import { progress } from '../terminal.js';
import { targetOf } from './reporting.js';
import { type Steps, stepsHere } from './steps.js';
import { CutOff, StepsApart } from './steps-apart.js';
import { type Running, type Survey, withObservation } from './survey.js';
import {
  type BuildOptions,
  type OtherPlatforms,
  otherPlatformsOf,
  type Wanted,
  wantedBuilds,
} from './update-builds.js';
import { withTrace } from './upgrade-trace.js';

export interface GatherOptions extends BuildOptions, NodeOptions {
  allPlatforms?: boolean;
  observe: boolean;
  trace: boolean;
  requireObserve?: boolean;
  /** Minutes, for each target. */
  timeLimit?: number;
}

/** All that was read and run of one target. */
export interface Taken extends Pick<Wanted, 'target' | 'isRoutine'> {
  survey: Survey;
  others?: OtherPlatforms;
}

export interface Gathered {
  taken: Taken[];
  failures: Failure[];
}

interface Loaded {
  classification: Classification;
  ledgers: readonly Ledger[];
}

/** One target on its way. It has a `result` for as long as no step has failed. */
interface Attempt extends Wanted {
  steps: Steps;
  result?: Taken;
  failure?: { step: Failure['step']; error: unknown };
}

/** Nobody watches a daily job. Nine harnesses that all hang still end within the workflow's own limit. */
const ROUTINE_MINUTES = 30;
/** Enough to keep the scans supplied. More would only share the line, while each one's time limit runs. */
const FETCHES_AT_ONCE = 3;

async function advance(attempt: Attempt, step: Failure['step'], work: () => Promise<Partial<Attempt>>): Promise<void> {
  try {
    Object.assign(attempt, await work());
  } catch (error) {
    Object.assign(attempt, { result: undefined, failure: { step, error } });
  }
}

function resultsOf(attempts: readonly Attempt[]): Taken[] {
  return attempts.flatMap(({ result }) => result ?? []);
}

/**
 * Scans each build as soon as it is there, while the next ones are fetched. The scans take turns, since each can use
 * two cores and much memory. A build that waits lies on disk.
 */
async function fetchAndScan(attempts: Attempt[]): Promise<void> {
  const [fetching, scanning] = [pLimit(FETCHES_AT_ONCE), pLimit(1)];
  const latestFetch = new Map<Harness, Promise<void>>();

  /** Two targets of one harness may be the same release, so the second waits, and then finds it in the cache. */
  function fetch(attempt: Attempt): Promise<void> {
    const { harness, target, platform, steps } = attempt;
    const open = () => advance(attempt, 'fetch', async () => ({ build: await steps.open(target, platform) }));
    const fetched = Promise.resolve(latestFetch.get(harness)).then(() => fetching(open));
    latestFetch.set(harness, fetched);
    return fetched;
  }

  async function scan(attempt: Attempt): Promise<void> {
    const { build, target, isRoutine, steps } = attempt;
    if (!build) return;
    await advance(attempt, 'scan', async () => ({
      result: { target: targetOf(build, target), isRoutine, survey: { build, ...(await steps.extract(build)) } },
    }));
  }

  await Promise.all(
    attempts.map(async (attempt) => {
      if (!attempt.build) await fetch(attempt);
      await scanning(scan, attempt);
    }),
  );
}

async function takeFurtherSteps(
  attempts: Attempt[],
  loaded: Loaded,
  options: GatherOptions,
  running: Running,
): Promise<void> {
  const { ledgers } = loaded;
  /** Takes each target that is still in the running one step further. */
  async function forEach(step: Failure['step'], work: (taken: Taken, steps: Steps) => Promise<Partial<Taken>>) {
    for (const attempt of attempts) {
      const { result, steps } = attempt;
      if (result) await advance(attempt, step, async () => ({ result: { ...result, ...(await work(result, steps)) } }));
    }
  }
  const buildsSoFar = (): Build[] =>
    resultsOf(attempts).flatMap(({ survey, others }) => [survey, ...(others?.surveys ?? [])].map(({ build }) => build));

  if (options.observe) {
    await forEach('observe', async ({ survey }, steps) => ({
      survey: await withObservation(survey, ledgers, running, steps),
    }));
  }
  if (options.allPlatforms) {
    await forEach('scan', async ({ survey }, steps) => ({
      others: await otherPlatformsOf(survey.build, ledgers, buildsSoFar(), steps),
    }));
  }
  if (options.observe && options.trace) {
    await forEach('trace', async ({ survey }, steps) => {
      const all = resultsOf(attempts).map((taken) => taken.survey);
      return { survey: await withTrace(survey, all, loaded, running, steps) };
    });
  }
}

function failureOf({ harness, target, build, failure }: Attempt): Failure[] {
  if (!failure) return [];
  const { step, error } = failure;
  const isExpected = error instanceof Refusal || error instanceof CutOff;
  const cause = isExpected
    ? refusalLine(error)
    : `harness-env met an unexpected error (${refusalLine(error)}); HARNESS_ENV_DEBUG=1 shows where`;
  return [
    { harness: harness.id, target: build ? targetOf(build, target) : target, version: build?.version, step, cause },
  ];
}

/** Where every target fails there is nothing to report on, and that is a refusal like any other. */
export async function gather(targets: string[], loaded: Loaded, options: GatherOptions): Promise<Gathered> {
  const running = { required: options.requireObserve === true, node: await nodeOf(options), progress };
  const wanted = await wantedBuilds(targets, loaded.ledgers, options);
  const minutes = options.timeLimit ?? (options.latest ? ROUTINE_MINUTES : undefined);
  const apart = new StepsApart(progress);
  // A scan keeps its process busy for seconds, in which a download there would stand still.
  const overlaps = wanted.length > 1 && wanted.some((one) => !one.build && needsRegistry(one.target, one.platform));
  const isApart = minutes !== undefined || overlaps;
  const attempts = wanted.map(
    (one): Attempt => ({ ...one, steps: isApart ? apart.within(minutes) : stepsHere(progress) }),
  );
  await fetchAndScan(attempts).finally(() => apart.stop());
  await takeFurtherSteps(attempts, loaded, options, running).finally(() => apart.stop());

  const [only, second] = attempts;
  if (only?.failure && !second && !(only.failure.error instanceof CutOff)) throw only.failure.error;
  if (process.env.HARNESS_ENV_DEBUG) for (const { failure } of attempts) if (failure) console.error(failure.error);
  const gathered = { taken: resultsOf(attempts), failures: attempts.flatMap(failureOf) };
  if (gathered.taken.length === 0) throw new Refusal(noteAllButLast(gathered.failures));
  return gathered;
}

/** A cause that they all share, such as a missing sandbox, is said once. */
function noteAllButLast(failures: readonly Failure[]): string | undefined {
  const isShared = failures.length > 1 && failures.every(({ cause }) => cause === failures[0]?.cause);
  const lines = isShared ? [failures[0]?.cause] : failures.map(failureInWords);
  for (const line of lines.slice(0, -1)) progress.note(`harness-env: ${line}`);
  return lines.at(-1);
}
