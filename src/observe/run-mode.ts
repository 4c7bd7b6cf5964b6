import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { Mode } from '../harnesses/drive.js';
import { Refusal } from '../support/errors.js';
import type { Progress } from '../support/progress.js';
import { readManifest } from '../targets/manifest.js';
import { openNpmPackage } from '../targets/open-npm-package.js';
import type { ModeRuns } from './compare.js';
import { nodeInWords, ownNode, whyTooOld } from './node.js';
import { FailedRun, runHarness } from './run.js';
import type { Runnable } from './runnable.js';
import { NODE, TERMINAL_PROGRAM } from './sandbox.js';
import { setUp, VARIANTS } from './setup.js';

export interface ModeOptions {
  progress: Progress;
  timeLimitSeconds: number;
  stallSeconds: number;
}

export interface MissedMode {
  mode: Mode;
  /** The same on every machine, and in every run. */
  cause: string;
  /** All that is known, with the harness's last words. */
  details: string;
  /** A harness has time limits of its own, which a busy machine can break. */
  mayPassAlone?: boolean;
}

/** The runs go side by side. The first to fail stops the other, and is reported once both have ended. */
export async function runRequiredMode(
  build: Runnable,
  mode: Mode,
  { timeLimitSeconds }: ModeOptions,
): Promise<ModeRuns> {
  const failed = new AbortController();
  const options = { mode: mode.name, timeLimitSeconds, signal: failed.signal };
  const runs = VARIANTS.map((variant) => runHarness(build, setUp(build, mode, variant), options));
  try {
    return { mode, runs: await Promise.all(runs) };
  } finally {
    failed.abort();
    await Promise.allSettled(runs);
  }
}

/** Both runs go on to their end, so that the cause does not depend on which was quicker. */
async function runBoth(
  build: Runnable,
  mode: Mode,
  options: ModeOptions,
  folder?: string,
): Promise<ModeRuns | MissedMode> {
  const runs = VARIANTS.map((variant) =>
    runHarness(build, setUp(build, mode, variant, folder), { ...options, mode: mode.name }),
  );
  const failure = (await Promise.allSettled(runs)).find((run) => run.status === 'rejected')?.reason as unknown;
  if (!(failure instanceof FailedRun)) return { mode, runs: await Promise.all(runs) };
  return { mode, cause: failure.summary, details: failure.message, mayPassAlone: !failure.wasSlow };
}

/** The Nodes that a mode's launcher runs on, whether it comes in a package of its own or in the build's. */
function nodeRangeOf(build: Runnable, mode: Mode, folder?: string): string | undefined {
  if (folder) return readManifest(folder)?.nodeRange;
  const { plan, scene } = setUp(build, mode, VARIANTS[0]);
  const [program, script] = plan.command;
  return program === NODE && script?.startsWith(`${scene.buildFolder}/`) ? build.nodeRange : undefined;
}

/** Runs a mode that `observe` can do without. */
export async function tryMode(build: Runnable, mode: Mode, options: ModeOptions): Promise<ModeRuns | MissedMode> {
  const missed = (cause: string, details = cause): MissedMode => ({
    mode,
    cause,
    details: `${build.harness.title} ${build.version}, ${mode.name} mode: ${details}`,
  });
  const absent = [mode.terminal && TERMINAL_PROGRAM, mode.needs].find((path) => path && !existsSync(path));
  if (absent) return missed(`it needs ${basename(absent)}, which is not installed`, `it needs ${absent}; install it`);

  const wanted = mode.npmPackage?.(build.version);
  let folder: string | undefined;
  try {
    folder = wanted && (await openNpmPackage(wanted.name, wanted.version, options.progress));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return missed(`it needs ${wanted?.name}@${wanted?.version}, which could not be fetched`, error.message);
  }
  // Many a launcher runs on an older Node than its package asks for, so it is tried first.
  const outcome = await runBoth(build, mode, options, folder);
  const range = 'cause' in outcome ? nodeRangeOf(build, mode, folder) : undefined;
  const tooOld = whyTooOld(build.node ?? ownNode(), 'it', range);
  if (range && tooOld) return missed(`it needs ${nodeInWords(range)}, which --node can name`, tooOld);

  const { proof } = mode;
  if (proof && 'runs' in outcome && outcome.runs.some(({ reports }) => !reports.get('tool')?.env[proof])) {
    return missed(`the harness ran the shell tool in another mode, without ${proof}`);
  }
  return outcome;
}
