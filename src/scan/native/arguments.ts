import { asCString, type TracedValue } from './flow/values.js';
import type { StaticData } from './image/data.js';
import { asSizedName, capitalsAt, isPlausibleLength, LONGEST, SHORTEST, terminatedNameAt } from './names.js';

/** The name that an address and a length in code delimit, if the data agrees that a literal ends there. */
export function delimitedName(data: StaticData, pointer: TracedValue, length: TracedValue): string | undefined {
  if (typeof pointer !== 'number' || typeof length !== 'number') return undefined;
  if (length < SHORTEST || length > LONGEST) return undefined;
  const isWhole = isPlausibleLength(data, pointer, length) || data.byteAt(pointer + length - 1) === 0;
  return isWhole ? asSizedName(data.textAt(pointer, length)) : undefined;
}

/** How a function takes a string: a pointer and then a length, or a pointer to text that a NUL ends. */
export type StringPassing = 'sized' | 'terminated';

/** Where and how a function takes a name. */
export interface NameParameter {
  index: number;
  passing: StringPassing;
  /** If all callers pass the same length, the compiler may move it into the function. They then pass only the pointer. */
  ownLength?: number;
}

export function lengthArgument(values: TracedValue[], { index, ownLength }: NameParameter): TracedValue {
  return ownLength ?? values[index + 1];
}

/** A length that a reader gets needs no referenced constant behind the name, if the capitals end just there. */
function wholeRunOfCapitals(data: StaticData, pointer: TracedValue, length: TracedValue): string | undefined {
  if (typeof pointer !== 'number' || length !== capitalsAt(data, pointer)) return undefined;
  return asSizedName(data.textAt(pointer, length));
}

/** The constant name that a call passes to a function which is known to take one. */
export function nameArgument(data: StaticData, values: TracedValue[], parameter: NameParameter): string | undefined {
  const pointer = values[parameter.index];
  if (parameter.passing === 'sized') {
    const length = lengthArgument(values, parameter);
    return delimitedName(data, pointer, length) ?? wholeRunOfCapitals(data, pointer, length);
  }
  if (typeof pointer === 'number') {
    // C libraries look up the lower-case keys of their own files through functions that may fall back on getenv.
    const name = terminatedNameAt(data, pointer);
    return name && /^_*[A-Z]{2}/.test(name) ? name : undefined;
  }
  const text = asCString(pointer);
  return typeof text === 'string' ? text : undefined;
}

/** Whether a call passes, where a name belongs, a constant with control characters in it. */
export function isGarbled(data: StaticData, values: TracedValue[], parameter: NameParameter): boolean {
  const pointer = values[parameter.index];
  const length = lengthArgument(values, parameter);
  if (typeof pointer !== 'number' || typeof length !== 'number' || length < SHORTEST || length > LONGEST) return false;
  return /\p{Cc}/u.test(data.textAt(pointer, length - 1) ?? '');
}
