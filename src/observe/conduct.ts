import { createInterface } from 'node:readline';
import { stripVTControlCharacters } from 'node:util';
import type { HttpReply, HttpRequest } from '../harnesses/model-api/model-api.js';
import { type Answer, type Event, type Pulse, type RunPlan, WIND_UP } from './inside/protocol.js';
import { INSIDE, type Mounts, startInSandbox } from './sandbox.js';

export interface Conducting {
  plan: RunPlan;
  mounts: Mounts;
  /** Answers what arrives on the sandbox's loopback. A request that gets no reply stays open. */
  serve(request: HttpRequest): HttpReply | Promise<HttpReply> | undefined;
  /** For a plan that asks for pulses. */
  onPulse?(pulse: Pulse): void;
  /** The command hands its work to a daemon, so the run goes on after it has exited with 0. */
  detaches?: boolean;
  /** Ends the run as the command's exit would, so that the plan's search is made. */
  windUp?: AbortSignal;
  /** Ends the run. */
  signal: AbortSignal;
}

export interface Ending {
  /** How the command ended, such as `exited with 1`. Absent where the signal came first. */
  how?: string;
  /** The end of what it printed, as plain text. */
  output: string;
  /** What the plan's search found, by path. */
  found?: Record<string, string[]>;
}

export const SUCCESS = 'exited with 0';

const KEPT_OUTPUT = 16_384;
const KILL_AFTER_MS = 5000;

/** Runs a plan in a new sandbox. Whether it returns or throws, no process of that sandbox is left. */
export async function conduct({ plan, mounts, serve, onPulse, detaches, windUp, signal }: Conducting): Promise<Ending> {
  const sandbox = startInSandbox([`${INSIDE}/conductor.js`], mounts);
  const closed = new Promise((resolve) => sandbox.on('close', resolve));
  const send = (message: RunPlan | Answer | typeof WIND_UP): boolean =>
    sandbox.stdin.write(`${JSON.stringify(message)}\n`);
  let output = '';
  let how: string | undefined;
  let found: Ending['found'];
  const keep = (text: string): void => {
    output = (output + text).slice(-KEPT_OUTPUT);
  };
  // A sandbox that fails closes its stdout, which ends the loop below, and says why on stderr.
  sandbox.on('error', (error) => keep(error.message));
  sandbox.stdin.on('error', () => {});
  sandbox.stderr.setEncoding('utf8').on('data', keep);

  try {
    send(plan);
    windUp?.addEventListener('abort', () => send(WIND_UP));
    for await (const line of createInterface({ input: sandbox.stdout, signal })) {
      const event = JSON.parse(line) as Event;
      if (event.kind === 'exit') {
        if (detaches && event.how === SUCCESS) continue;
        ({ how, found } = event);
        break;
      }
      if (event.kind === 'output') keep(event.text);
      else if (event.kind === 'pulse') onPulse?.(event.pulse);
      else void Promise.resolve(serve(event.request)).then((reply) => reply && send({ id: event.id, reply }));
    }
    if (!signal.aborted) how ??= 'lost its sandbox';
  } finally {
    // Ended by its stdin, bubblewrap exits only after the last process inside. Killed, it exits before them.
    sandbox.stdin.end();
    sandbox.stdout.resume();
    const kill = setTimeout(() => sandbox.kill('SIGKILL'), KILL_AFTER_MS);
    await closed;
    clearTimeout(kill);
  }
  return { how, output: stripVTControlCharacters(output), found };
}
