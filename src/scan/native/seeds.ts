import type { PassedName } from './code-literals.js';
import type { EnvFunction } from './env-functions.js';
import { asCString, asParameter, type TracedValue } from './flow/values.js';
import { LIBC_USES } from './libc.js';
import type { MachineProgram } from './program.js';

/** Rust's standard library, tokio and rayon read these, and a program has no cause to set or list them. */
const ONLY_READ = ['RUST_MIN_STACK', 'RUST_LIB_BACKTRACE', 'TOKIO_WORKER_THREADS', 'RAYON_NUM_THREADS'];
/** A program may also set these for a child, so they count only beside one of the above. */
const MOSTLY_READ = ['RUST_BACKTRACE', 'RUST_LOG'];

interface PossibleReader {
  reader: EnvFunction;
  anchors: string[];
}

/** Each function and argument that gets one of those names. */
function possibleReadersIn(passed: readonly PassedName[]): PossibleReader[] {
  const possibleReaders = new Map<string, PossibleReader>();
  for (const { name, callee, index, passing } of passed) {
    if (typeof callee !== 'number' || !(ONLY_READ.includes(name) || MOSTLY_READ.includes(name))) continue;
    const key = `${callee} ${index} ${passing}`;
    const possible = possibleReaders.get(key) ?? {
      reader: { address: callee, index, passing, use: 'read' },
      anchors: [],
    };
    if (!possible.anchors.includes(name)) possible.anchors.push(name);
    possibleReaders.set(key, possible);
  }
  return [...possibleReaders.values()];
}

/** Whether a function that gets these names must be reading them. */
export function showsReading(names: Iterable<string>): boolean {
  const given = new Set(names);
  const count = (anchors: string[]): number => anchors.filter((name) => given.has(name)).length;
  return count(ONLY_READ) > 0 && count(ONLY_READ) + count(MOSTLY_READ) > 1;
}

/** The one function to which a reader hands its name on as a C string, and as which argument. */
function soleReceiver(program: MachineProgram, { address, index, passing }: EnvFunction): EnvFunction | undefined {
  const isName = (value: TracedValue): boolean => {
    const source = passing === 'sized' ? asCString(value) : asParameter(value);
    return typeof source === 'object' && source.entry === address && source.index === index;
  };
  // A check of the string comes first, so of a sized name's receivers the last one counts.
  const calls = program
    .callsIn(address)
    .filter(({ arguments: values }) => (passing === 'sized' ? values.some(isName) : isName(values[0])));
  const last = calls.at(-1);
  if (typeof last?.callee !== 'number') return undefined;
  if (passing === 'terminated' && calls.some(({ callee }) => callee !== last.callee)) return undefined;
  return { address: last.callee, index: last.arguments.findIndex(isName), passing: 'terminated', use: 'read' };
}

/**
 * A static build has no symbol for getenv. Rust's `var_os` makes a C string for a closure, or for getenv itself; the
 * closure, whose name comes after its own state, passes it to getenv as the first argument.
 */
function getenvBelow(program: MachineProgram, reader: EnvFunction): EnvFunction | undefined {
  const closure = reader.passing === 'sized' ? soleReceiver(program, reader) : reader;
  return closure && closure.index > 0 ? soleReceiver(program, closure) : closure;
}

export interface Seeds {
  /** The C library's own functions. */
  libc: EnvFunction[];
  /** Rust's readers, known by the names that they get. */
  anchored: EnvFunction[];
}

/** Inlining spreads the names over several functions, so those that lead to one C function count together. */
export function findSeeds(program: MachineProgram, passed: readonly PassedName[]): Seeds {
  const possibleReaders = possibleReadersIn(passed).map((each) => ({
    ...each,
    getenv: getenvBelow(program, each.reader),
  }));
  const groups = new Map<number | EnvFunction, typeof possibleReaders>();
  for (const possible of possibleReaders) {
    const key = possible.getenv?.address ?? possible.reader;
    groups.set(key, [...(groups.get(key) ?? []), possible]);
  }
  const readers = [...groups.values()].filter((group) => showsReading(group.flatMap(({ anchors }) => anchors))).flat();
  const imported = program.imports.flatMap(({ name, slot }): EnvFunction[] => {
    const use = LIBC_USES.get(name);
    return use ? [{ address: slot, index: 0, passing: 'terminated', use }] : [];
  });
  return {
    anchored: readers.map(({ reader }) => reader),
    libc: imported.length > 0 ? imported : readers.flatMap(({ getenv }) => getenv ?? []),
  };
}
