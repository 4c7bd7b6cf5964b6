import type { Pulse } from './inside/protocol.js';

export const PULSE_MS = 200;

/** Tells a harness that waits for something that won't come from one on a busy machine: only idle time counts. */
export class StallWatch {
  private step: string | undefined;
  private idleMs = 0;
  private heldRequests = 0;

  constructor(private readonly limitSeconds: number) {}

  get hasStalled(): boolean {
    return this.idleMs >= this.limitSeconds * 1000;
  }

  /** Only a new step counts as progress: a harness may retry a request for ever. */
  onRequest(awaitedStep: string | undefined, isAnswered: boolean): void {
    if (!isAnswered) this.heldRequests++;
    if (awaitedStep !== this.step) this.idleMs = 0;
    this.step = awaitedStep;
  }

  onPulse({ idle, unanswered }: Pulse): void {
    const waitsForMock = unanswered > this.heldRequests;
    if (idle && !waitsForMock) this.idleMs += PULSE_MS;
  }
}
