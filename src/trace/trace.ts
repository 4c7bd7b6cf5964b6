import { whyNotObservable } from '../observe/observe.js';
import { makeRunnable, type RunnableOptions } from '../observe/runnable.js';
import { Refusal } from '../support/errors.js';
import { counted, sortedUnique } from '../support/text.js';
import type { Build } from '../unpack/build.js';
import { sha256Of } from '../unpack/digest.js';
import { EFFECT_KINDS, effectOf, type Trace } from './effects.js';
import { Passes, type Request } from './passes.js';
import { Runner } from './runner.js';

export interface TraceOptions extends RunnableOptions {
  /** The most names in one run. */
  groupSize?: number;
  /** For each run of the harness. */
  timeLimitSeconds?: number;
}

export interface Traced {
  trace: Trace;
  /** By name, the last words of a harness that it stopped. They are the vendor's, so they are shown and never stored. */
  said: Map<string, string>;
}

const GROUP_SIZE = 150;
const TIME_LIMIT_SECONDS = 120;

/** Gives a build each name, and tells what it does with it. */
export async function trace(build: Build, request: Request, options: TraceOptions): Promise<Traced> {
  const { progress, groupSize = GROUP_SIZE, timeLimitSeconds = TIME_LIMIT_SECONDS } = options;
  const { harness, version, platform } = build;
  const obstacle = await whyNotObservable(build, options.node);
  if (obstacle) throw new Refusal(obstacle);
  const runnable = await makeRunnable(build, options);

  const subject = `${harness.title} ${version}`;
  const onRun = (runs: number): void => progress.status(`Tracing ${subject}: ${counted(runs, 'run')}`);
  const runner = new Runner({ subject, timeLimitSeconds, onRun });
  const note = (text: string): void => progress.note(`Tracing ${subject}: ${text}`);
  const passes = new Passes(runnable, runner, request, { groupSize, note });
  await passes.run().finally(() => runner.stop());

  const tried = sortedUnique(request.names);
  const effects = tried.map((name) => [name, effectOf(passes.signs.get(name) ?? [])] as const);
  return {
    trace: {
      schema: 1,
      harness: harness.id,
      version,
      platform,
      sha256: await sha256Of(build),
      tried,
      switched: sortedUnique(request.switched),
      runs: runner.runs,
      effects: Object.fromEntries(effects.filter(([, { kinds }]) => kinds.length > 0)),
      measured: EFFECT_KINDS.filter((kind) => kind !== 'shed' || passes.sawDaemon),
      allowed: passes.allowed,
      withAnyName: effectOf(passes.general),
      gaps: Object.fromEntries(
        tried.flatMap((name) => (passes.gaps.has(name) ? [[name, sortedUnique(passes.gaps.get(name) ?? [])]] : [])),
      ),
    },
    said: passes.said,
  };
}
