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

/**
 * Does steps in other processes, which can run out of memory, or be killed in a loop, and be replaced. Steps that run at
 * the same time have a process each, so one that ends takes no other with it.
 */
export class StepsApart {
  /** A process keeps to one kind of step, so only as many grow to the size of a scan as ever scan at once. */
  private readonly processes = new Map<ChildProcess, keyof Steps>();
  /** The processes at work, in the order of their starts, each with its latest status. */
  private readonly working = new Map<ChildProcess, string | undefined>();

  constructor(private readonly progress: Progress) {}

  /** Steps that share one time limit, or have none. Only their own time counts. */
  within(minutes: number | undefined): Steps {
    const late = `it was not done after ${minutes} min; on a slow machine give a longer --time-limit`;
    let leftMs = (minutes ?? Number.POSITIVE_INFINITY) * MINUTE_MS;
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

  /** Their sandboxes and downloads end with them, and the next run clears what they left in the cache. */
  stop(): void {
    for (const child of this.processes.keys()) this.end(child);
  }

  private end(child: ChildProcess): void {
    child.kill('SIGKILL');
    this.processes.delete(child);
  }

  private processFor(step: keyof Steps): ChildProcess {
    for (const [child, kind] of this.processes) {
      if (kind === step && child.connected && !this.working.has(child)) return child;
    }
    const child = fork(PROGRAM, { serialization: 'advanced', stdio: ['ignore', 2, 2, 'ipc'] });
    this.processes.set(child, step);
    return child;
  }

  /** A terminal has one line for it, which would flicker if it followed every step. It follows the oldest. */
  private showStatus(): void {
    const [oldest, ...others] = [...this.working.values()].filter((text) => text !== undefined);
    if (oldest) this.progress.status(others.length > 0 ? `${oldest} (and ${others.length} more)` : oldest);
  }

  private async carryOut(order: Order, limitMs: number, late: string): Promise<unknown> {
    const child = this.processFor(order.step);
    this.working.set(child, undefined);
    let timer: NodeJS.Timeout | undefined;
    try {
      return await new Promise((resolve, reject) => {
        if (Number.isFinite(limitMs)) timer = setTimeout(() => reject(new CutOff(late)), Math.max(limitMs, 0));
        child.on('error', reject);
        child.on('exit', (code, signal) => {
          reject(new CutOff(`its process ended with ${signal ?? code}; it may have run out of memory`));
        });
        child.on('message', (reply: Reply) => {
          if (reply.kind === 'result') return resolve(reply.value);
          if (reply.kind === 'error') {
            return reject(
              Object.assign(new (reply.isRefusal ? Refusal : Error)(reply.message), { stack: reply.stack }),
            );
          }
          if (reply.kind === 'note') this.progress.note(reply.text);
          else this.working.set(child, reply.text);
          this.showStatus();
        });
        child.send(order);
      });
    } catch (error) {
      // Whatever the step left going on must not end the next one.
      this.end(child);
      throw error;
    } finally {
      clearTimeout(timer);
      child.removeAllListeners('message').removeAllListeners('exit').removeAllListeners('error');
      child.on('error', () => {});
      this.working.delete(child);
      this.showStatus();
    }
  }
}
