// The passes of a trace, each of which sifts names in one scenario.
import { Refusal } from '../support/errors.js';
import { counted } from '../support/text.js';
import type { Build } from '../unpack/build.js';
import { type Effect, type EffectKind, HANDLING_KINDS } from './effects.js';
import { refusingExperiment, switchExperiment, tracerExperiment } from './experiments.js';
import { controlFate, readFates } from './fates.js';
import { isStop, type Sign, signsOf } from './reading.js';
import type { Outcome } from './run.js';
import type { Baselined, Runner } from './runner.js';
import { daemonScenario, permissiveScenario, plainScenario, type Scenario, terminalScenario } from './scenarios.js';
import { type Experiment, type Result, type SiftOptions, sift } from './sift.js';
import { allowedIn, switchSigns, transcriptSigns } from './switches.js';

export interface Request {
  names: readonly string[];
  /** Those that are also tried with the value `1`, which costs more. */
  switched: readonly string[];
  /** Those that may be no variables. What the mere shape of such a name brings about does not count. */
  unproven?: readonly string[];
  /** What an earlier trace showed. A name that upset a run then is kept out of the groups, which changes no result. */
  hints?: ReadonlyMap<string, Effect>;
  /** Names whose hint, or lack of one, stands if one group shows the same again: with a tracer, and with the value `1`. */
  settled?: Record<'tried' | 'switched', readonly string[]>;
}

const ON_A_TERMINAL = ' on a terminal';

const isOfDaemon = ({ detail }: Sign): boolean => detail === 'daemon';

function lonersAmong(names: readonly string[], expected: (name: string) => Sign[]): Map<string, Sign[]> {
  return new Map(names.map((name) => [name, expected(name)] as const).filter(([, signs]) => signs.length > 0));
}

export class Passes {
  readonly signs = new Map<string, Sign[]>();
  readonly gaps = new Map<string, string[]>();
  readonly said = new Map<string, string>();
  readonly general: Sign[] = [];
  allowed: string[] = [];
  sawDaemon = false;

  constructor(
    private readonly build: Build,
    private readonly runner: Runner,
    private readonly request: Request,
    private readonly options: { groupSize: number; note(text: string): void },
  ) {}

  async run(): Promise<void> {
    const plain = await this.runner.baseline(plainScenario(this.build), (a, b) => readFates(a, b, []).signs);
    // Side by side, one pass uses the cores while another halves a group or waits for a harness that hangs.
    await Promise.all([this.tracers(plain), this.daemon(), this.switches(plain)]);
    await this.terminal();
  }

  private add(name: string, signs: readonly Sign[], said?: string): void {
    this.signs.set(name, [...(this.signs.get(name) ?? []), ...signs]);
    if (said && !this.said.has(name)) this.said.set(name, said);
  }

  private addGap(name: string, gap: string): void {
    this.gaps.set(name, [...(this.gaps.get(name) ?? []), gap]);
  }

  private has(name: string, test: (sign: Sign) => boolean): boolean {
    return this.signs.get(name)?.some(test) ?? false;
  }

  private hinted(name: string, kinds: readonly EffectKind[]): Sign[] {
    return signsOf(this.request.hints?.get(name), kinds);
  }

  private stopsWithTracer(name: string): Sign[] {
    return this.hinted(name, ['stops']).filter(({ detail }) => !/value 1/.test(detail));
  }

  private async sift(
    what: string,
    names: readonly string[],
    experiment: Experiment,
    options: Omit<SiftOptions, 'largestGroup'>,
  ): Promise<Map<string, Result>> {
    this.options.note(`${counted(names.length, 'name')} ${what}`);
    const results = await sift(names, experiment, { ...options, largestGroup: this.options.groupSize });
    for (const [name, { unsteady }] of results) if (unsteady) this.addGap(name, `two runs ${what} differed`);
    return results;
  }

  /** A scenario that only some releases have. One that doesn't work is named, and the trace goes on without it. */
  private async optional(
    scenario: Scenario | undefined,
    differences: (a: Outcome, b: Outcome) => Sign[],
  ): Promise<Baselined | undefined> {
    try {
      return scenario && (await this.runner.baseline(scenario, differences));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.options.note(`going on without its ${scenario?.title} (${error.message})`);
      return undefined;
    }
  }

  private earlier(how: 'tried' | 'switched', fate: (name: string) => Sign[] = () => []): Map<string, Sign[]> {
    return new Map(this.request.settled?.[how].map((name) => [name, fate(name)]));
  }

  private async tracers(plain: Baselined): Promise<void> {
    const { names, unproven } = this.request;
    const results = await this.sift(
      'with made-up values',
      names,
      tracerExperiment(this.runner, plain, new Set(unproven)),
      {
        loners: lonersAmong(names, (name) => this.stopsWithTracer(name)),
        earlier: this.earlier('tried', (name) =>
          this.hinted(name, ['withheld', 'overwritten', 'sent', 'stored']).filter((sign) => !isOfDaemon(sign)),
        ),
      },
    );
    this.general.push(...controlFate(plain.baseline));
    for (const [name, { signs, said }] of results) this.add(name, signs, said);
  }

  private async daemon(): Promise<void> {
    const daemon = await this.optional(daemonScenario(this.build), (a, b) => readFates(a, b, []).signs);
    if (!daemon) return;
    const { names, unproven } = this.request;
    const results = await this.sift(
      'at the start of its daemon',
      names,
      tracerExperiment(this.runner, daemon, new Set(unproven)),
      {
        loners: lonersAmong(names, (name) => this.stopsWithTracer(name)),
        earlier: this.earlier('tried', (name) => this.hinted(name, ['shed', 'overwritten']).filter(isOfDaemon)),
      },
    );
    this.sawDaemon = true;
    this.general.push(...controlFate(daemon.baseline));
    for (const [name, { signs }] of results) {
      this.add(name, signs.filter(isOfDaemon));
      if (signs.some(isStop)) this.addGap(name, 'no daemon started, so it is unknown whether it is shed');
    }
  }

  private async switches(plain: Baselined): Promise<void> {
    const { switched } = this.request;
    if (switched.length === 0) return;
    const fileTools = Object.keys(this.build.harness.trials.fileTools);
    const differences = (a: Outcome, b: Outcome): Sign[] => switchSigns(a, b, fileTools);
    const permissive = await this.runner.baseline(permissiveScenario(this.build), differences);
    const results = await this.sift(
      'with the value 1',
      switched,
      refusingExperiment(this.runner, { permissive, plain }, differences),
      {
        loners: lonersAmong(switched, (name) => this.hinted(name, ['stops', 'changes', 'restricts'])),
        earlier: this.earlier('switched'),
        isCrowded: !this.request.hints?.size,
      },
    );
    this.allowed = allowedIn(permissive.baseline, fileTools);

    for (const [name, { signs, said }] of results) this.add(name, signs, said);
  }

  /**
   * A run on a terminal costs the most. It is for the names that the harness treats as it does its markers, and is not made
   * again for one that showed nothing there.
   */
  private async terminal(): Promise<void> {
    const expected = (name: string): Sign[] =>
      this.hinted(name, ['changes']).filter(({ detail }) => detail.endsWith(ON_A_TERMINAL));
    const settled = new Set(this.request.settled?.switched);
    const showedNothing = (name: string): boolean =>
      settled.has(name) && this.hinted(name, HANDLING_KINDS).length > 0 && expected(name).length === 0;
    const names = this.request.switched.filter(
      (name) =>
        this.has(name, ({ kind }) => HANDLING_KINDS.some((one) => one === kind)) &&
        !this.has(name, ({ kind, detail }) => kind === 'stops' || kind === 'restricts' || /transcript/.test(detail)) &&
        !showedNothing(name),
    );
    const differences = (a: Outcome, b: Outcome): Sign[] => transcriptSigns(a, b, ON_A_TERMINAL);
    const terminal = await this.optional(names.length > 0 ? terminalScenario(this.build) : undefined, differences);
    if (!terminal) return;
    const results = await this.sift('on a terminal', names, switchExperiment(this.runner, terminal, differences), {
      loners: lonersAmong(names, expected),
    });
    for (const [name, { signs }] of results) {
      if (signs.some(isStop)) this.addGap(name, 'with the value 1 it took no turn on a terminal');
      else this.add(name, signs);
    }
  }
}
