import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { Refusal } from '../support/errors.js';
import { lastWordsOf, shortfallOf } from './ending.js';
import type { Sign } from './reading.js';
import { type Outcome, type RunOptions, runTraced } from './run.js';
import type { Scenario } from './scenarios.js';

/** A scenario, with what it does when it is given no name. */
export interface Baselined {
  scenario: Scenario;
  baseline: Outcome;
}

export interface RunnerOptions {
  /** The build, for messages. */
  subject: string;
  timeLimitSeconds: number;
  onRun(runs: number): void;
}

/** How much longer than the baseline a run may be idle. A group's false alarm only sends a name to be run alone. */
const PATIENCE_MS = { together: 1000, alone: 10_000 };
/** How many times the baseline's processor time a run may use. */
const MOST_WORK = 20;
const LEAST_CPU_MS = 500;
const BASELINE_RUNS = 3;
/** Each holds a harness in memory, though most of them only wait. */
const SANDBOXES_PER_CORE = 4;
const MOST_CORES = 8;

type Limits = Omit<RunOptions, 'mostWallMs' | 'onQuiet' | 'signal'>;

/** Runs scenarios on every core, and counts them. A run that has fallen quiet makes room for the next. */
export class Runner {
  runs = 0;
  private readonly cores = Math.min(availableParallelism(), MOST_CORES);
  /** One more than there are cores fills the gaps in which a run waits for the mock. */
  private readonly working = pLimit(this.cores + 1);
  private readonly alive = pLimit(this.cores * SANDBOXES_PER_CORE);
  private readonly stopped = new AbortController();
  private readonly started = new Set<Promise<Outcome>>();

  constructor(private readonly options: RunnerOptions) {}

  /** Ends every run, and waits until no sandbox is left. */
  async stop(): Promise<void> {
    this.stopped.abort();
    await Promise.allSettled(this.started);
  }

  /** Refuses a scenario that the harness does not complete, or in which `differences` finds two of its runs unlike. */
  async baseline(scenario: Scenario, differences: (a: Outcome, b: Outcome) => Sign[]): Promise<Baselined> {
    const limits = { awaited: [], brief: false, mostIdleMs: PATIENCE_MS.alone, mostCpuMs: Number.POSITIVE_INFINITY };
    const fault = (words: string): Refusal => new Refusal(`${this.options.subject}, ${scenario.title}: ${words}`);
    const complete = async (): Promise<Outcome> => {
      // No run has shown yet which children there are, so each waits until the sandbox is quiet.
      const outcome = await this.untilInTime(scenario, { ...limits, awaited: ['all'] });
      const shortfall = shortfallOf(outcome);
      if (!shortfall) return outcome;
      throw fault(`with no name given, the harness ${shortfall}; its last output: ${lastWordsOf(outcome) || 'none'}`);
    };
    const [baseline, others] = await Promise.all([
      complete(),
      Promise.all(Array.from({ length: BASELINE_RUNS - 1 }, complete)),
    ]);
    const [difference] = others.flatMap((other) => [...differences(other, baseline), ...differences(baseline, other)]);
    if (!difference) return { scenario, baseline };
    throw fault(`two runs with no name given differ (${difference.detail}); try again when the machine is less busy`);
  }

  run(
    { scenario, baseline }: Baselined,
    env: Record<string, string>,
    manner: 'brief' | 'together' | 'alone',
  ): Promise<Outcome> {
    return this.untilInTime(
      { ...scenario, plan: { ...scenario.plan, env: { ...scenario.plan.env, ...env } } },
      {
        awaited: [...baseline.children.keys()],
        brief: manner === 'brief',
        mostIdleMs: baseline.idleMs + (manner === 'alone' ? PATIENCE_MS.alone : PATIENCE_MS.together),
        mostCpuMs: Math.max(baseline.cpuMs, LEAST_CPU_MS) * MOST_WORK,
      },
    );
  }

  /** A run that was still working when the clock ran out is never taken for one that stopped. */
  private async untilInTime(scenario: Scenario, limits: Limits): Promise<Outcome> {
    const first = await this.once(scenario, limits);
    const outcome = first.timedOut ? await this.once(scenario, limits) : first;
    if (!outcome.timedOut) return outcome;
    const { subject, timeLimitSeconds } = this.options;
    throw new Refusal(
      `${subject}, ${scenario.title}: it was twice not over after ${timeLimitSeconds} s, which says nothing about a name; on a busy machine give "trace" a longer --timeout`,
    );
  }

  private once(scenario: Scenario, limits: Limits): Promise<Outcome> {
    const { signal } = this.stopped;
    const mostWallMs = this.options.timeLimitSeconds * 1000;
    return this.alive(async () => {
      const freeCore = await new Promise<() => void>((granted) => void this.working(() => new Promise<void>(granted)));
      try {
        signal.throwIfAborted();
        const run = runTraced(scenario, { ...limits, mostWallMs, onQuiet: freeCore, signal });
        this.started.add(run);
        const outcome = await run.finally(() => this.started.delete(run));
        this.options.onRun(++this.runs);
        return outcome;
      } finally {
        freeCore();
      }
    });
  }
}
