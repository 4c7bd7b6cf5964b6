import type { StringPassing } from './arguments.js';
import { PAIR_SIZE } from './data-literals.js';
import { type Store, storedBytes, storedWords } from './flow/stores.js';
import type { TracedCall, TraceListener } from './flow/trace.js';
import { asCString, type TracedValue, type ValueOrigin } from './flow/values.js';
import type { FoundStrings, StringArray } from './found-strings.js';
import type { FunctionRange } from './image/functions.js';
import { asName, LONGEST } from './names.js';
import type { MachineProgram } from './program.js';

/** A constant name as an argument. */
export interface PassedName {
  name: string;
  callee: TracedValue;
  index: number;
  passing: StringPassing;
}

function keyOf(callee: TracedValue): string {
  if (typeof callee !== 'object') return String(callee);
  return callee.origin.kind === 'field' ? `method ${callee.origin.offset}` : 'undefined';
}

/** Listens to the trace of one function. */
class LiteralListener implements TraceListener {
  private readonly series = new Map<string, Set<string>>();

  constructor(
    private readonly strings: FoundStrings,
    private readonly passed: PassedName[],
  ) {}

  call({ callee, arguments: values }: TracedCall): void {
    values.forEach((value, index) => {
      const next = values[index + 1];
      const text = asCString(value);
      const name = typeof text === 'string' ? text : this.strings.delimit(value, next);
      if (!name) return;
      // Without its size beside it, a string on the stack may be a number that happens to read as letters.
      const isCheck = text !== undefined && next === name.length + 1;
      if (isCheck) this.strings.names.add(name);
      else this.passed.push({ name, callee, index, passing: text ? 'terminated' : 'sized' });
      if (isCheck || !text) this.join(`${keyOf(callee)} ${index}`, name);
    });
  }

  returned(pointer: TracedValue, length: TracedValue): void {
    const name = this.strings.delimit(pointer, length);
    if (name) this.join('returned', name);
  }

  stored(latest: Store): void {
    for (const [origin, words] of storedWords(latest)) {
      if (origin.kind === 'result' && origin.size) this.rebuild(latest, origin, origin.size);
      const pairs = new Map<number, string | undefined>();
      for (const [offset, pointer] of words) {
        const length = words.get(offset + 8);
        if (typeof length !== 'number') continue;
        if (typeof pointer === 'object' && pointer.origin.kind !== 'stack' && pointer.offset === 0) {
          this.rebuild(latest, pointer.origin, length);
        } else if (typeof pointer === 'number' && this.strings.data.sectionAt(pointer)) {
          pairs.set(offset, this.strings.delimit(pointer, length));
        }
      }
      this.addArrays(pairs);
    }
  }

  finish(): void {
    for (const names of this.series.values()) this.strings.addSeries(names);
  }

  /** `"NAME".to_string()`: constant stores fill exactly the size that was asked for, or that is kept with the pointer. */
  private rebuild(latest: Store, allocation: ValueOrigin, size: number): void {
    const bytes = size <= LONGEST ? storedBytes(latest, allocation, 0, size + 1) : '';
    const name = bytes.length === size ? asName(bytes) : undefined;
    if (!name) return;
    this.strings.names.add(name);
    this.join('allocated', name);
  }

  private addArrays(pairs: Map<number, string | undefined>): void {
    for (const first of pairs.keys()) {
      if (pairs.has(first - PAIR_SIZE)) continue;
      const members: StringArray = [];
      for (let offset = first; pairs.has(offset); offset += PAIR_SIZE) members.push(pairs.get(offset));
      this.strings.addArray(members);
    }
  }

  private join(key: string, name: string): void {
    this.series.set(key, (this.series.get(key) ?? new Set<string>()).add(name));
  }
}

/** Notes the strings that these functions delimit or build, and returns those that they pass to others. */
export function findCodeLiterals(
  program: MachineProgram,
  ranges: FunctionRange[],
  strings: FoundStrings,
): PassedName[] {
  const passed: PassedName[] = [];
  program.requireTraceable(ranges);
  for (const range of ranges) {
    const listener = new LiteralListener(strings, passed);
    program.trace(range, listener);
    listener.finish();
  }
  return passed;
}
