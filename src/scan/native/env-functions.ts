import type { Use } from '../extraction.js';
import { isGarbled, lengthArgument, type NameParameter, nameArgument, type StringPassing } from './arguments.js';
import type { TracedCall } from './flow/trace.js';
import { asCString, asParameter, type Parameter, type TracedValue } from './flow/values.js';
import type { MachineProgram } from './program.js';

/** A function that reads, sets or removes the variable that one of its arguments names. */
export interface EnvFunction extends NameParameter {
  address: number;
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
function wrapperOf(callee: EnvFunction, values: TracedValue[]): EnvFunction | undefined {
  const { index, passing, use } = callee;
  const wrapper = (parameter: Parameter, how: StringPassing): EnvFunction => ({
    address: parameter.entry,
    index: parameter.index,
    passing: how,
    use,
  });
  const copied = asCString(values[index]);
  if (passing === 'terminated' && typeof copied === 'object') return wrapper(copied, 'sized');
  const pointer = asParameter(values[index]);
  if (!pointer) return undefined;
  const length = lengthArgument(values, callee);
  if (passing === 'terminated' || asParameter(length)?.index === pointer.index + 1) return wrapper(pointer, passing);
  return typeof length === 'number' ? { ...wrapper(pointer, passing), ownLength: length } : undefined;
}

/** From the seeds up through every wrapper, to the calls that pass a constant. */
export function followEnvFunctions(program: MachineProgram, seeds: EnvFunction[]): EnvAccesses {
  const envFunctions = new Map<string, EnvFunction>();
  const proven: EnvAccesses['proven'] = { read: new Set(), planted: new Set(), removed: new Set() };
  const garbled = new Set<number>();
  const isResolved = new Map<number, boolean>();

  function follow(envFunction: EnvFunction, { site, arguments: values }: TracedCall): EnvFunction[] {
    const name = nameArgument(program.data, values, envFunction);
    const wrapper = wrapperOf(envFunction, values);
    if (name) proven[envFunction.use].add(name);
    if (envFunction.use === 'read') isResolved.set(site, isResolved.get(site) || Boolean(name ?? wrapper));
    if (!name && envFunction.passing === 'sized' && isGarbled(program.data, values, envFunction)) garbled.add(site);
    return wrapper ? [wrapper] : [];
  }

  function isNew(envFunction: EnvFunction): boolean {
    const { address, index, passing, ownLength, use } = envFunction;
    const key = [address, index, passing, ownLength, use].join();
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
