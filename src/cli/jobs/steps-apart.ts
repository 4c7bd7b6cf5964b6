import { type ChildProcess, fork } from 'node:child_process';
import { join } from 'node:path';
import { Refusal } from '../../support/errors.js';
import { PACKAGE_FOLDER } from '../../support/files.js';
import type { Progress } from '../../support/progress.js';
import type { Steps } from './steps.js';
import { type Order, packed, type Reply, unpacked } from './steps-messages.js';

const PROGRAM = join(PACKAGE_FOLDER, 'dist/cli/jobs/steps-process.js');
const MINUTE_MS = 60_000;

/** The work was cut off. No option of `update` lets it go on without, as it can after a `Refusal`. */
export class CutOff extends Error {}

/** Does steps one at a time in another process, which can run out of memory, or be killed in a loop, and be replaced. */
export class StepsApart {
  private child: ChildProcess | undefined;

  constructor(private readonly progress: Progress) {}

  /** Steps that share one time limit. Only their own time counts. */
  within(minutes: number): Steps {
    const late = `it was not done after ${minutes} min; on a slow machine give a longer --time-limit`;
    let leftMs = minutes * MINUTE_MS;
    const timed =
      <Result>(step: keyof Steps) =>
      async (...args: unknown[]): Promise<Result> => {
        const start = performance.now();
        try {
          return unpacked(await this.carryOut({ step, args: args.map(packed) }, leftMs, late)) as Result;
        } finally {
          leftMs -= performance.now() - start;
        }
      };
    return {
      open: timed('open'),
      platformsOf: timed('platformsOf'),
      extract: timed('extract'),
      observe: timed('observe'),
      trace: timed('trace'),
    };
  }

  /** Its sandboxes end with it, and the next run clears what it left in the cache. */
  stop(): void {
    this.child?.kill('SIGKILL');
    this.child = undefined;
  }

  private async carryOut(order: Order, limitMs: number, late: string): Promise<unknown> {
    if (!this.child?.connected)
      this.child = fork(PROGRAM, { serialization: 'advanced', stdio: ['ignore', 2, 2, 'ipc'] });
    const { child } = this;
    let timer: NodeJS.Timeout | undefined;
    try {
      return await new Promise((resolve, reject) => {
        timer = setTimeout(() => reject(new CutOff(late)), Math.max(limitMs, 0));
        child.on('error', reject);
        child.on('exit', (code, signal) => {
          reject(new CutOff(`its process ended with ${signal ?? code}; it may have run out of memory`));
        });
        child.on('message', (reply: Reply) => {
          if (reply.kind === 'result') resolve(reply.value);
          else if (reply.kind !== 'error') this.progress[reply.kind](reply.text);
          else reject(Object.assign(new (reply.isRefusal ? Refusal : Error)(reply.message), { stack: reply.stack }));
        });
        child.send(order);
      });
    } catch (error) {
      // Whatever the step left going on must not end the next one.
      this.stop();
      throw error;
    } finally {
      clearTimeout(timer);
      child.removeAllListeners('message').removeAllListeners('exit').removeAllListeners('error');
      child.on('error', () => {});
    }
  }
}
