import type { Pulse } from './inside/protocol.js';

export const PULSE_MS = 200;
/** A start takes up to 10 s of processor time, so work is given more room than idleness. */
const WORK_FACTOR = 3;

/** Tells a harness that is stuck from one on a busy machine: idle time and processor time count, the clock does not. */
export class StallWatch {
  private step: string | undefined;
  private idleMs = 0;
  private cpuMs = 0;
  private cpuMsBeforeStep = 0;
  private heldRequests = 0;

  constructor(private readonly limitSeconds: number) {}

  get hasStalled(): boolean {
    return this.idleMs >= this.limitSeconds * 1000;
  }

  get isSpinning(): boolean {
    return this.cpuMs - this.cpuMsBeforeStep >= this.limitSeconds * 1000 * WORK_FACTOR;
  }

  /** Only a new step counts as progress: a harness may retry a request for ever. */
  onRequest(awaitedStep: string | undefined, isAnswered: boolean): void {
    if (!isAnswered) this.heldRequests++;
    if (awaitedStep === this.step) return;
    this.step = awaitedStep;
    this.idleMs = 0;
    this.cpuMsBeforeStep = this.cpuMs;
  }

  onPulse({ idle, cpuMs, unanswered }: Pulse): void {
    this.cpuMs = cpuMs;
    const waitsForMock = unanswered > this.heldRequests;
    if (idle && !waitsForMock) this.idleMs += PULSE_MS;
  }
}
