import { availableParallelism } from 'node:os';
import type { Mode } from '../harnesses/drive.js';
import { Refusal } from '../support/errors.js';
import type { Progress } from '../support/progress.js';
import type { Build } from '../unpack/build.js';
import { sha256Of } from '../unpack/digest.js';
import { compareRuns, type ModeRuns } from './compare.js';
import { modesOf } from './modes.js';
import type { Node } from './node.js';
import type { Observation } from './observation.js';
import { type MissedMode, type ModeOptions, runRequiredMode, tryMode } from './run-mode.js';
import { makeRunnable, type Runnable, type RunnableOptions, whyNotRunnable } from './runnable.js';
import { whyNoSandbox } from './sandbox.js';

export interface ObserveOptions extends RunnableOptions {
  /** For each run of the harness. */
  timeLimitSeconds?: number;
  /** How long the sandbox of a mode that is not required may be idle at one step. */
  stallSeconds?: number;
}

const TIME_LIMIT_SECONDS = 90;
const STALL_SECONDS = 10;
/** Each is two runs, of some hundred MB each. */
const MOST_MODES_AT_ONCE = 4;

type Outcome = ModeRuns | MissedMode;

/** Why this machine can't observe the build, and what to do about it. Whether `node` is new enough is not asked. */
export async function whyNotObservable(build: Build, node?: Node): Promise<string | undefined> {
  const needsTerminal = modesOf(build).some((mode) => mode.required && mode.terminal);
  return whyNotRunnable(build) ?? (await whyNoSandbox(needsTerminal, node));
}

function announce({ harness, version }: Build, mode: Mode, progress: Progress): void {
  progress.status(`Observing ${harness.title} ${version} in ${mode.name} mode`);
}

/** Several at a time, since a harness spends much of a run waiting. One that fails gets a second try alone. */
async function tryModes(build: Runnable, modes: Mode[], options: ModeOptions): Promise<Outcome[]> {
  const attempt = (mode: Mode): Promise<Outcome> => {
    announce(build, mode, options.progress);
    return tryMode(build, mode, options);
  };
  const outcomes: Outcome[] = [];
  const queue = modes.entries();
  const work = async (): Promise<void> => {
    for (const [index, mode] of queue) outcomes[index] = await attempt(mode);
  };
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), MOST_MODES_AT_ONCE) }, work));
  for (const [index, outcome] of outcomes.entries()) {
    if ('cause' in outcome && outcome.mayPassAlone) outcomes[index] = await attempt(outcome.mode);
  }
  return outcomes;
}

/** Runs a build in a sandbox, twice in each of its modes, and tells what its children get. */
export async function observe(given: Build, options: ObserveOptions): Promise<Observation> {
  const { progress, timeLimitSeconds = TIME_LIMIT_SECONDS, stallSeconds = STALL_SECONDS } = options;
  const modeOptions = { progress, timeLimitSeconds, stallSeconds };
  const { harness, version, platform } = given;
  const obstacle = await whyNotObservable(given, options.node);
  if (obstacle) throw new Refusal(obstacle);
  const build = await makeRunnable(given, options);

  const modes = modesOf(build);
  const outcomes: Outcome[] = [];
  for (const mode of modes.filter(({ required }) => required)) {
    announce(build, mode, progress);
    outcomes.push(await runRequiredMode(build, mode, modeOptions));
  }
  const others = modes.filter(({ required }) => !required);
  outcomes.push(...(await tryModes(build, others, modeOptions)));

  const ran = outcomes.filter((outcome) => 'runs' in outcome);
  const missed = outcomes.filter((outcome) => 'cause' in outcome);
  for (const { details } of missed) progress.note(details);
  if (ran.some(({ mode, runs }) => mode.required && runs.some((run) => run.sessionId === undefined))) {
    progress.note(`${harness.title} ${version} did not show its session's id, so no value is marked as holding it`);
  }
  return {
    schema: 1,
    harness: harness.id,
    version,
    platform,
    sha256: await sha256Of(build),
    modes: ran.map(({ mode }) => mode.name),
    missedModes: Object.fromEntries(missed.map(({ mode, cause }) => [mode.name, cause])),
    ...compareRuns(ran, options.node?.version),
  };
}
