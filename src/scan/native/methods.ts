import type { PassedName } from './code-literals.js';
import type { EnvAccesses } from './env-functions.js';
import { asParameter, type Parameter } from './flow/values.js';
import { isUpperCaseName } from './names.js';
import type { MachineProgram } from './program.js';

/** Through how many callers a vtable is followed. */
const MAX_DEPTH = 3;

interface Vtables {
  addresses: number[];
  /** Some caller at the greatest depth only passes on what it was given. */
  isCutShort: boolean;
}

/** The constants that callers pass as a parameter. */
function vtablesFor(program: MachineProgram, { entry, index }: Parameter, depth: number): Vtables {
  const values = (program.callsTo([entry]).get(entry) ?? []).map((call) => call.arguments[index]);
  const addresses = values.filter((value) => typeof value === 'number');
  const forwarded = [...new Set(values.flatMap((value) => asParameter(value) ?? []))];
  if (depth === MAX_DEPTH) return { addresses, isCutShort: forwarded.length > 0 };
  const further = forwarded.map((parameter) => vtablesFor(program, parameter, depth + 1));
  return {
    addresses: addresses.concat(further.flatMap((each) => each.addresses)),
    isCutShort: further.some((each) => each.isCutShort),
  };
}

/**
 * Adds the names that go to a method of a `&dyn Trait`, where a caller passes a vtable with a reader or the like in
 * that place. Returns those whose vtable comes from too far away to tell.
 */
export function proveThroughMethods(
  program: MachineProgram,
  passed: readonly PassedName[],
  { envFunctions, proven }: EnvAccesses,
): string[] {
  const beyondReach: string[] = [];
  const vtablesOf = new Map<Parameter, Vtables>();
  for (const { name, callee, index, passing } of passed) {
    if (typeof callee !== 'object' || callee.origin.kind !== 'field') continue;
    const { of, offset } = callee.origin;
    const alike = envFunctions.filter((envFunction) => envFunction.index === index && envFunction.passing === passing);
    if (alike.length === 0 || !isUpperCaseName(name)) continue;
    const vtables = vtablesOf.get(of) ?? vtablesFor(program, of, 1);
    vtablesOf.set(of, vtables);
    if (vtables.isCutShort) beyondReach.push(name);
    for (const { address, use } of alike) {
      if (vtables.addresses.some((vtable) => program.data.wordAt(vtable + offset) === address)) proven[use].add(name);
    }
  }
  return beyondReach;
}
