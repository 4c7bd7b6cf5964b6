import { asCString, type TracedValue } from './flow/values.js';
import type { StaticData } from './image/data.js';
import { asSizedName, isPlausibleLength, LONGEST, SHORTEST, terminatedNameAt } from './names.js';

/** The name that an address and a length in code delimit, if the data agrees that a literal ends there. */
export function delimitedName(data: StaticData, pointer: TracedValue, length: TracedValue): string | undefined {
  if (typeof pointer !== 'number' || typeof length !== 'number') return undefined;
  if (length < SHORTEST || length > LONGEST) return undefined;
  const isWhole = isPlausibleLength(data, pointer, length) || data.byteAt(pointer + length - 1) === 0;
  return isWhole ? asSizedName(data.textAt(pointer, length)) : undefined;
}

/** How a function takes a string: a pointer and then a length, or a pointer to text that a NUL ends. */
export type StringPassing = 'sized' | 'terminated';

/** The constant name that a call passes as argument `index`. */
export function nameArgument(
  data: StaticData,
  values: TracedValue[],
  index: number,
  passing: StringPassing,
): string | undefined {
  const pointer = values[index];
  if (passing === 'sized') return delimitedName(data, pointer, values[index + 1]);
  if (typeof pointer === 'number') {
    // C libraries look up the lower-case keys of their own files through functions that may fall back on getenv.
    const name = terminatedNameAt(data, pointer);
    return name && /^_*[A-Z]{2}/.test(name) ? name : undefined;
  }
  const text = asCString(pointer);
  return typeof text === 'string' ? text : undefined;
}

/** Whether a call passes, where a name belongs, a constant with control characters in it. */
export function isGarbled(data: StaticData, values: TracedValue[], index: number): boolean {
  const [pointer, length] = values.slice(index);
  if (typeof pointer !== 'number' || typeof length !== 'number' || length < SHORTEST || length > LONGEST) return false;
  return /\p{Cc}/u.test(data.textAt(pointer, length - 1) ?? '');
}
