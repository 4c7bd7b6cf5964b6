// Finds what each name does alone, in far fewer runs than there are names. docs/internals/tracing.md has the method.
import { suspectsFor, tippingName } from './halving.js';
import { type Grouping, roundsOf } from './partitions.js';
import { hasSign, type Reading, type Sign, sameSigns } from './reading.js';

export interface Experiment {
  /** A brief run ends at the first request to the model. */
  together(names: readonly string[], brief: boolean): Promise<Reading>;
  /** It waits longer for a harness that seems to hang. */
  alone(name: string, expected?: readonly Sign[]): Promise<Reading>;
}

export interface SiftOptions extends Grouping {
  /** Names that are likely to upset a group, each with the signs that it is expected to show. They only save runs. */
  loners?: ReadonlyMap<string, readonly Sign[]>;
  /** Fates from an earlier release. One group that shows the same is enough for such a name. */
  earlier?: ReadonlyMap<string, readonly Sign[]>;
}

export interface Result {
  signs: Sign[];
  said?: string;
  /** Runs of the name alone did not agree. `signs` has what all of them showed. */
  unsteady?: boolean;
  /** Its run as a whole was unlike the baseline. */
  upsets?: boolean;
}

/** So many disputed names are run alone before their groups are looked at again. */
const DISPUTES_AT_ONCE = 8;
/** A group that is wrong about so many names holds something like a scrub. */
const FEWEST_VICTIMS = 2;

class Sifting {
  /** Names that are in no group any more. */
  private readonly isolated = new Set<string>();
  private readonly results = new Map<string, Promise<Result>>();
  private readonly readings = new Map<string, Reading>();
  /** For each group that has been cleared, its run that showed no sign. */
  private readonly clean = new Map<readonly string[], Reading>();

  constructor(
    private readonly experiment: Experiment,
    private readonly options: SiftOptions,
  ) {}

  async run(names: readonly string[]): Promise<Map<string, Result>> {
    const { loners = new Map<string, Sign[]>() } = this.options;
    const grouped = names.filter((name) => !loners.has(name));
    const rounds = roundsOf(grouped, this.options);
    const inGroups = new Set(rounds.flat(2));
    const singles = names.filter((name) => !inGroups.has(name));
    for (const name of singles) this.isolate([name], loners.get(name));
    for (const groups of rounds) await Promise.all(groups.map((group) => this.clear(group)));
    await this.settleDisputes(grouped);

    const results = new Map<string, Result>();
    for (const name of names)
      results.set(name, (await this.results.get(name)) ?? { signs: this.fatesOf(name)[0] ?? [] });
    return results;
  }

  private async together(names: readonly string[], brief = false): Promise<Reading> {
    const reading = this.recall(names, brief) ?? (await this.experiment.together(names, brief));
    this.readings.set(`${brief} ${names}`, reading);
    return reading;
  }

  private recall(names: readonly string[], brief: boolean): Reading | undefined {
    return this.readings.get(`${brief} ${names}`) ?? this.readings.get(`false ${names}`);
  }

  private alone(name: string, expected: readonly Sign[] = []): Promise<Result> {
    const result = this.results.get(name) ?? this.confirm(name, expected);
    this.results.set(name, result);
    return result;
  }

  /** A sign must show twice: alone, and in a group before or alone again. */
  private async confirm(name: string, expected: readonly Sign[]): Promise<Result> {
    const read = async (): Promise<Result & { sure: boolean }> => {
      const { signs, fates, said } = await this.experiment.alone(name, expected);
      const sure = signs.every((sign) => hasSign(expected, sign));
      return { signs: [...signs, ...(fates.get(name) ?? [])], said, upsets: signs.length > 0, sure };
    };
    const first = await read();
    if (first.sure) return first;
    const second = await read();
    if (sameSigns(first.signs, second.signs)) return first;
    return { signs: first.signs.filter((sign) => hasSign(second.signs, sign)), unsteady: true };
  }

  private membersOf(group: readonly string[]): string[] {
    return group.filter((name) => !this.isolated.has(name));
  }

  /** Takes names out of a group until its run is like the baseline. */
  private async clear(group: readonly string[]): Promise<void> {
    for (let members = this.membersOf(group); members.length > 0; members = this.membersOf(group)) {
      const reading = await this.together(members);
      if (reading.signs.length === 0) return void this.clean.set(group, reading);
      await this.isolateCauses(members, reading);
    }
    this.clean.delete(group);
  }

  private async isolateCauses(members: readonly string[], { signs, blamed = [] }: Reading): Promise<void> {
    const isolatesAny = async (suspects: readonly string[]): Promise<boolean> => {
      const results = await Promise.all(suspects.map((name) => this.alone(name, signs)));
      const guilty = suspects.filter((_, at) => results[at]?.upsets);
      for (const name of guilty) this.isolated.add(name);
      return guilty.length > 0;
    };
    if (await isolatesAny(blamed)) return;
    const attempt = async (names: readonly string[], brief: boolean): Promise<Sign[]> =>
      (await this.together(names, brief)).signs;
    const early = signs.filter((sign) => sign.early);
    const wanted = early.length > 0 ? early : signs;
    if (wanted.length > 1 && (await isolatesAny(await suspectsFor(members, wanted, attempt)))) return;

    const brief = early.length > 0;
    const shows = (shown: readonly Sign[]): boolean => wanted.some((sign) => hasSign(shown, sign));
    const recall = (names: readonly string[]): boolean | undefined => {
      const reading = this.recall(names, brief);
      return reading && shows(reading.signs);
    };
    this.isolate(await tippingName(members, async (names) => shows(await attempt(names, brief)), recall), signs);
  }

  /** The group need not wait for the run of the name alone, which takes long where the harness hangs. */
  private isolate(names: readonly string[], expected: readonly Sign[] = []): void {
    for (const name of names) {
      this.isolated.add(name);
      // Its failure is met where the results are gathered.
      this.alone(name, expected).catch(() => {});
    }
  }

  private fatesOf(name: string): Sign[][] {
    return [...this.clean].flatMap(([group, { fates }]) => (group.includes(name) ? [fates.get(name) ?? []] : []));
  }

  /**
   * Where a name's groups disagree, it is run alone. A group that was wrong about several holds a name that meddles with
   * others, such as the switch of a scrub. That name is taken out, and every group that held it is run again.
   */
  private async settleDisputes(names: readonly string[]): Promise<void> {
    const isDisputed = (name: string): boolean => {
      const before = this.options.earlier?.get(name);
      const [fate = [], ...others] = [...this.fatesOf(name), ...(before ? [before] : [])];
      return !this.results.has(name) && others.some((other) => !sameSigns(fate, other));
    };
    for (;;) {
      const disputed = names.filter(isDisputed).slice(0, DISPUTES_AT_ONCE);
      await Promise.all(disputed.map((name) => this.alone(name)));
      const meddlers = await this.findMeddler();
      if (disputed.length + meddlers.length === 0) return;
      this.isolate(meddlers);
      const stale = [...this.clean.keys()].filter((group) => meddlers.some((name) => group.includes(name)));
      await Promise.all(stale.map((group) => this.clear(group)));
    }
  }

  private async findMeddler(): Promise<string[]> {
    const truths = new Map<string, Sign[]>();
    for (const [name, result] of this.results) if (!this.isolated.has(name)) truths.set(name, (await result).signs);
    const isWrongAbout = (name: string, { fates }: Reading): boolean =>
      truths.has(name) && !sameSigns(fates.get(name) ?? [], truths.get(name) ?? []);
    for (const [group, reading] of this.clean) {
      const members = this.membersOf(group);
      const victims = members.filter((name) => isWrongAbout(name, reading));
      const [victim] = victims;
      if (victim === undefined || victims.length < FEWEST_VICTIMS) continue;
      return tippingName(
        members.filter((name) => name !== victim),
        async (others) => isWrongAbout(victim, await this.together([victim, ...others])),
      );
    }
    return [];
  }
}

export function sift(
  names: readonly string[],
  experiment: Experiment,
  options: SiftOptions,
): Promise<Map<string, Result>> {
  return new Sifting(experiment, options).run(names);
}
