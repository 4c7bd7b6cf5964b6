// Each pairs a scenario with the values that names get in it, and with a way to read its runs.
import { stoppedReading } from './ending.js';
import { readFates } from './fates.js';
import { isStop, type Reading, type Sign } from './reading.js';
import type { Outcome } from './run.js';
import type { Baselined, Runner } from './runner.js';
import type { Experiment } from './sift.js';
import { lookalikeOf, tracerOf } from './tracers.js';

type Read = (outcome: Outcome, names: readonly string[]) => Reading;

function experiment(
  runner: Runner,
  baselined: Baselined,
  valuesOf: (name: string) => [string, string][],
  read: Read,
): Experiment {
  const run = (names: readonly string[], manner: Parameters<Runner['run']>[2]): Promise<Outcome> =>
    runner.run(baselined, Object.fromEntries(names.flatMap(valuesOf)), manner);
  return {
    alone: async (name) => read(await run([name], 'alone'), [name]),
    async together(names, brief) {
      const reading = read(await run(names, brief ? 'brief' : 'together'), names);
      return brief ? { ...reading, signs: reading.signs.filter(({ early }) => early) } : reading;
    },
  };
}

/** Each name gets its tracer. One that may be no variable at all comes with a lookalike. */
export function tracerExperiment(runner: Runner, baselined: Baselined, unproven: ReadonlySet<string>): Experiment {
  return experiment(
    runner,
    baselined,
    (name) => [name, ...(unproven.has(name) ? [lookalikeOf(name)] : [])].map((one) => [one, tracerOf(one)]),
    (outcome, names) =>
      stoppedReading(outcome, names, 'a made-up value') ?? readFates(outcome, baselined.baseline, names),
  );
}

/** Each name is `1`. */
export function switchExperiment(
  runner: Runner,
  baselined: Baselined,
  differences: (outcome: Outcome, baseline: Outcome) => Sign[],
): Experiment {
  return experiment(
    runner,
    baselined,
    (name) => [[name, '1']],
    (outcome, names) =>
      stoppedReading(outcome, names, 'the value 1') ?? {
        signs: differences(outcome, baselined.baseline),
        fates: new Map(),
      },
  );
}

const REFUSES_TO_START: Sign = {
  kind: 'restricts',
  detail: 'to run with permissions bypassed, in a project with settings of its own',
};

/** Each name is `1`, in the permissive run. One that stops only that run refuses what it asks for. */
export function refusingExperiment(
  runner: Runner,
  { permissive, plain }: Record<'permissive' | 'plain', Baselined>,
  differences: (outcome: Outcome, baseline: Outcome) => Sign[],
): Experiment {
  const { together, alone } = switchExperiment(runner, permissive, differences);
  const plainly = switchExperiment(runner, plain, () => []);
  return {
    together,
    async alone(name, expected = []) {
      // A harness that hangs is waited for once, and not twice in a row.
      const [reading, beside] = await Promise.all([
        alone(name),
        expected.some(isStop) ? plainly.alone(name) : undefined,
      ]);
      const isRefusal = reading.signs.some(isStop) && (beside ?? (await plainly.alone(name))).signs.length === 0;
      return isRefusal ? { ...reading, signs: [REFUSES_TO_START] } : reading;
    },
  };
}
