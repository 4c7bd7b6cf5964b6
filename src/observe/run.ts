import type { Probe } from '../harnesses/drive.js';
import type { HttpReply, HttpRequest } from '../harnesses/model-api/model-api.js';
import { Refusal } from '../support/errors.js';
import { conduct } from './conduct.js';
import { Dialogue } from './dialogue.js';
import type { ProbeReport, Pulse } from './inside/protocol.js';
import type { Runnable } from './runnable.js';
import { mountAdvice } from './sandbox.js';
import type { Setup } from './setup.js';
import { PULSE_MS, StallWatch } from './stall.js';

/** What one run of a harness showed. */
export interface Run {
  /** The environment that the harness was started with. */
  given: Record<string, string>;
  sessionId: string | undefined;
  reports: Map<Probe, ProbeReport>;
}

export interface RunOptions {
  /** The mode's name, for messages. */
  mode: string;
  timeLimitSeconds: number;
  /** Gives up once the sandbox has been idle for this long at one step. */
  stallSeconds?: number;
  signal?: AbortSignal;
}

/** A run that fell short. */
export class FailedRun extends Refusal {
  constructor(
    message: string,
    /** The step and the cause, with no word of the harness's and nothing of this machine. */
    readonly summary: string,
    /** Whether it took so long that a second try is not worth the wait. */
    readonly wasSlow: boolean,
  ) {
    super(message);
  }
}

const QUOTED_LENGTH = 400;
/** How a script fails on a Node that lacks its syntax, a module or a function, or after it has checked the version. */
const NEWER_NODE =
  /SyntaxError|ReferenceError|ERR_UNKNOWN_BUILTIN_MODULE|ERR_REQUIRE_ESM|is not a (function|constructor)|bad option|(requires?|needs) Node/i;

function lastWords(output: string): string {
  const stackFrame = /^\s+at .*/gm;
  const words = output.replace(stackFrame, '').replace(/\s+/g, ' ').trim();
  return words ? `its last output: ${words.slice(-QUOTED_LENGTH)}` : 'it printed nothing';
}

function nextStep({ harness, kind, nodeRange, node }: Runnable, output: string, timedOut: boolean): string {
  if (output.includes('MODULE_NOT_FOUND')) {
    return 'it needs packages from elsewhere: observe a copy that has them in its own folder, as "npm install --global --prefix DIR" makes';
  }
  // A bare bundle has no package to say which Node it needs.
  if (kind === 'script' && nodeRange === undefined && NEWER_NODE.test(output)) {
    return `it may need a newer Node than ${(node ?? process).version.slice(1)}: pass --node with the path of one`;
  }
  const update = `if this release works offline by itself, src/harnesses/${harness.id}/drive.ts needs an update`;
  return mountAdvice(output) ?? (timedOut ? `on a busy machine give "observe" a longer --timeout; ${update}` : update);
}

/** Runs a harness until every kind of child has reported. Anything less is refused, with the step that didn't come. */
export async function runHarness(build: Runnable, setup: Setup, options: RunOptions): Promise<Run> {
  const { harness, version } = build;
  const dialogue = new Dialogue(
    harness.drive,
    setup.scene.probes,
    setup.scene.probe('tool').line,
    setup.delegationTools,
  );
  const watch = new StallWatch(options.stallSeconds ?? Infinity);
  const over = new AbortController();
  const stop = (): void => over.abort();
  const serve = (request: HttpRequest): HttpReply | undefined => {
    const reply = dialogue.serve(request);
    watch.onRequest(dialogue.awaited(), reply !== undefined);
    if (dialogue.fault || !dialogue.awaited()) stop();
    return reply;
  };
  const onPulse = (pulse: Pulse): void => {
    watch.onPulse(pulse);
    if (watch.hasStalled || watch.isSpinning) stop();
  };
  const plan = { ...setup.plan, ...(options.stallSeconds && { pulseMs: PULSE_MS }) };
  options.signal?.addEventListener('abort', stop);
  const limit = setTimeout(stop, options.timeLimitSeconds * 1000);
  const { how, output } = await conduct({ ...setup, plan, serve, onPulse, signal: over.signal }).finally(() =>
    clearTimeout(limit),
  );

  const awaited = dialogue.awaited();
  if (!awaited) return { given: setup.plan.env, sessionId: dialogue.sessionId, reports: dialogue.reports };
  const failure = dialogue.fault ?? how ?? (watch.hasStalled || watch.isSpinning ? 'stalled' : undefined);
  const cause =
    dialogue.faultDetail?.slice(0, QUOTED_LENGTH) ?? failure ?? `was stopped after ${options.timeLimitSeconds} s`;
  const parts = [
    `${harness.title} ${version}, ${options.mode} mode: while waiting for ${awaited}, the harness ${cause}`,
    dialogue.clue(),
    lastWords(output),
    nextStep(build, output, failure === undefined),
  ];
  const summary = `while waiting for ${dialogue.firstAwaited()}, the harness ${failure ?? 'ran out of time'}`;
  throw new FailedRun(parts.filter(Boolean).join('; '), summary, failure === undefined || watch.isSpinning);
}
