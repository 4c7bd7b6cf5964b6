import type { HttpReply, HttpRequest, ModelApi } from '../harnesses/model-api/model-api.js';
import { conduct } from '../observe/conduct.js';
import type { Pulse } from '../observe/inside/protocol.js';
import type { Setup } from '../observe/setup.js';
import { Script, type Step } from './script.js';

export interface TracedRun extends Pick<Setup, 'plan' | 'mounts'> {
  api: ModelApi;
  steps: readonly Step[];
  /** The run is over once this child has reported, and not when the command exits. */
  until?: string;
}

export interface RunOptions {
  /** The children that the model's last word waits for, unless the sandbox falls quiet first. */
  awaited: readonly string[];
  /** The run is over at the first request that offers tools. */
  brief: boolean;
  /** The time in which no process of the sandbox works, after which it has stalled. A busy machine does not use it up. */
  mostIdleMs: number;
  mostCpuMs: number;
  /** Time on the clock. A run that reaches it says nothing about the harness. */
  mostWallMs: number;
  /** Called when the sandbox has stopped needing a processor. */
  onQuiet(): void;
  signal: AbortSignal;
}

/** All that was seen of one run. */
export interface Outcome
  extends Pick<Script, 'children' | 'requests' | 'opening' | 'toolResults' | 'prompted' | 'ended'> {
  /** `exited with 0`, `stalled` and the like. None where the run got as far as it was meant to, or timed out. */
  how: string | undefined;
  timedOut: boolean;
  given: Record<string, string>;
  /** What the plan's search found, by path. */
  found: Record<string, string[]>;
  output: string;
  /** Up to the model's last word. */
  idleMs: number;
  cpuMs: number;
}

const PULSE_MS = 40;
/** So many idle pulses in a row show that no child is about to start. */
const QUIET_PULSES = 8;
/** A harness that has been idle for so long since the model's last word has written all that it will. */
const LINGER_MS = 1000;

export async function runTraced(run: TracedRun, options: RunOptions): Promise<Outcome> {
  const { plan, mounts, until } = run;
  const script = new Script(run.api, run.steps);
  const [over, windUp] = [new AbortController(), new AbortController()];
  const held: (() => void)[] = [];
  let [idleMs, lingerMs, cpuMs, quietPulses] = [0, 0, 0, 0];
  let givenUp: string | undefined;

  function giveUp(how: string): void {
    givenUp ??= how;
    windUp.abort();
  }

  function releaseLastWord(): void {
    if (quietPulses < QUIET_PULSES && !options.awaited.every((child) => script.children.has(child))) return;
    for (const answer of held.splice(0)) answer();
  }

  function serve(request: HttpRequest): HttpReply | Promise<HttpReply> {
    const { reply, last } = script.serve(request);
    const answer = last ? new Promise<HttpReply>((resolve) => held.push(() => resolve(reply))) : reply;
    quietPulses = 0;
    releaseLastWord();
    if ((until && script.children.has(until)) || (options.brief && script.opening)) over.abort();
    if (script.overrun) giveUp('never stopped asking');
    return answer;
  }

  function onPulse(pulse: Pulse): void {
    cpuMs = Math.max(cpuMs, pulse.cpuMs);
    // While it waits for an answer of ours, the delay is ours.
    const isIdle = pulse.idle && pulse.unanswered <= held.length;
    quietPulses = isIdle ? quietPulses + 1 : 0;
    if (isIdle && !script.ended) idleMs += PULSE_MS;
    if (isIdle && script.ended && held.length === 0) lingerMs += PULSE_MS;
    if (quietPulses === QUIET_PULSES) options.onQuiet();
    releaseLastWord();
    if (lingerMs > LINGER_MS) windUp.abort();
    if (idleMs > options.mostIdleMs) giveUp('stalled');
    if (cpuMs > options.mostCpuMs) giveUp('never stopped working');
  }

  const clock = AbortSignal.timeout(Math.ceil(options.mostWallMs));
  const {
    how,
    output,
    found = {},
  } = await conduct({
    plan: { ...plan, pulseMs: PULSE_MS },
    mounts,
    serve,
    onPulse,
    detaches: until !== undefined,
    windUp: windUp.signal,
    signal: AbortSignal.any([over.signal, clock, options.signal]),
  });
  options.signal.throwIfAborted();
  const { children, requests, opening, toolResults, prompted, ended } = script;
  return {
    ...{ children, requests, opening, toolResults, prompted, ended, found, output, idleMs, cpuMs },
    how: givenUp ?? how,
    timedOut: clock.aborted && how === undefined && !over.signal.aborted,
    given: plan.env,
  };
}
