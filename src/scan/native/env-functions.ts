import type { Use } from '../extraction.js';
import { isGarbled, nameArgument, type StringPassing } from './arguments.js';
import type { TracedCall } from './flow/trace.js';
import { asCString, asParameter, type Parameter, type TracedValue } from './flow/values.js';
import type { MachineProgram } from './program.js';

/** A function that reads, sets or removes the variable that one of its arguments names. */
export interface EnvFunction {
  address: number;
  index: number;
  passing: StringPassing;
  use: Use;
}

export interface EnvAccesses {
  envFunctions: EnvFunction[];
  proven: Record<Use, Set<string>>;
  /** The addresses of calls to a reader whose name is neither a constant nor the caller's own argument. */
  unresolvedReads: number[];
  /** Calls to a reader with a constant that is not even text. A sound build has none. */
  garbledReads: number;
}

/** The caller as such a function, if the name that it passes is its own argument. */
function wrapperOf({ index, passing, use }: EnvFunction, values: TracedValue[]): EnvFunction | undefined {
  const wrapper = (parameter: Parameter, how: StringPassing): EnvFunction => ({
    address: parameter.entry,
    index: parameter.index,
    passing: how,
    use,
  });
  const copied = asCString(values[index]);
  if (passing === 'terminated' && typeof copied === 'object') return wrapper(copied, 'sized');
  const pointer = asParameter(values[index]);
  const isWhole = pointer && (passing === 'terminated' || asParameter(values[index + 1])?.index === pointer.index + 1);
  return isWhole ? wrapper(pointer, passing) : undefined;
}

/** From the seeds up through every wrapper, to the calls that pass a constant. */
export function followEnvFunctions(program: MachineProgram, seeds: EnvFunction[]): EnvAccesses {
  const envFunctions = new Map<string, EnvFunction>();
  const proven: EnvAccesses['proven'] = { read: new Set(), planted: new Set(), removed: new Set() };
  const garbled = new Set<number>();
  const isResolved = new Map<number, boolean>();

  function follow(envFunction: EnvFunction, { site, arguments: values }: TracedCall): EnvFunction[] {
    const name = nameArgument(program.data, values, envFunction.index, envFunction.passing);
    const wrapper = wrapperOf(envFunction, values);
    if (name) proven[envFunction.use].add(name);
    if (envFunction.use === 'read') isResolved.set(site, isResolved.get(site) || Boolean(name ?? wrapper));
    if (!name && envFunction.passing === 'sized' && isGarbled(program.data, values, envFunction.index))
      garbled.add(site);
    return wrapper ? [wrapper] : [];
  }

  function isNew(envFunction: EnvFunction): boolean {
    const key = `${envFunction.address} ${envFunction.index} ${envFunction.passing} ${envFunction.use}`;
    return envFunctions.size < envFunctions.set(key, envFunction).size;
  }

  for (let round = seeds.filter(isNew); round.length > 0; ) {
    const calls = program.callsTo(round.map(({ address }) => address));
    round = round
      .flatMap((envFunction) => (calls.get(envFunction.address) ?? []).flatMap((call) => follow(envFunction, call)))
      .filter(isNew);
  }
  const unresolvedReads = [...isResolved.keys()].filter((site) => !isResolved.get(site));
  return { envFunctions: [...envFunctions.values()], proven, unresolvedReads, garbledReads: garbled.size };
}
