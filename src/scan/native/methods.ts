import type { PassedName } from './code-literals.js';
import type { EnvAccesses } from './env-functions.js';
import { asParameter, type Parameter } from './flow/values.js';
import { isUpperCaseName } from './names.js';
import type { MachineProgram } from './program.js';

/** Through how many callers a vtable is followed. */
const MAX_DEPTH = 3;

/** The constants that callers pass as a parameter. */
function constantsOf(program: MachineProgram, { entry, index }: Parameter, depth: number): number[] {
  const values = (program.callsTo([entry]).get(entry) ?? []).map((call) => call.arguments[index]);
  const forwarded = new Set(depth < MAX_DEPTH ? values.flatMap((value) => asParameter(value) ?? []) : []);
  return [
    ...values.filter((value) => typeof value === 'number'),
    ...[...forwarded].flatMap((parameter) => constantsOf(program, parameter, depth + 1)),
  ];
}

/** Adds the names that go to a method of a `&dyn Trait`, where a caller passes a vtable with such a function in that place. */
export function proveThroughMethods(
  program: MachineProgram,
  passed: readonly PassedName[],
  { envFunctions, proven }: EnvAccesses,
): void {
  const vtablesOf = new Map<Parameter, number[]>();
  for (const { name, callee, index, passing } of passed) {
    if (typeof callee !== 'object' || callee.origin.kind !== 'field') continue;
    const { of, offset } = callee.origin;
    const alike = envFunctions.filter((envFunction) => envFunction.index === index && envFunction.passing === passing);
    if (alike.length === 0 || !isUpperCaseName(name)) continue;
    const vtables = vtablesOf.get(of) ?? constantsOf(program, of, 1);
    vtablesOf.set(of, vtables);
    for (const { address, use } of alike) {
      if (vtables.some((vtable) => program.data.wordAt(vtable + offset) === address)) proven[use].add(name);
    }
  }
}
