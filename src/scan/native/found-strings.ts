import { delimitedName } from './arguments.js';
import type { TracedValue } from './flow/values.js';
import type { StaticData } from './image/data.js';
import { isPlausibleLength, isUpperCaseName } from './names.js';

/** The strings of an array in order. One that is no name is `undefined`. */
export type StringArray = (string | undefined)[];

/** The whole string constants found so far, and which of them stand together. */
export class FoundStrings {
  readonly names = new Set<string>();
  /** The addresses at which a string was delimited, name or not. */
  readonly starts = new Set<number>();
  /** Arrays in the data or on the stack. */
  readonly arrays: StringArray[] = [];
  /** Names that one function treats alike, such as by passing each to the same callee. */
  readonly series: string[][] = [];

  constructor(readonly data: StaticData) {}

  /** The name that a pointer and a length delimit, which is then noted. */
  delimit(pointer: TracedValue, length: TracedValue): string | undefined {
    const name = delimitedName(this.data, pointer, length);
    if (name) this.names.add(name);
    if (typeof pointer === 'number' && typeof length === 'number' && length > 0) {
      if (name || isPlausibleLength(this.data, pointer, length)) this.starts.add(pointer);
    }
    return name;
  }

  addArray(members: StringArray): void {
    if (members.length > 1 && members.some((name) => name && isUpperCaseName(name))) this.arrays.push(members);
  }

  addSeries(names: Iterable<string>): void {
    const members = [...names];
    if (members.length > 1 && members.some(isUpperCaseName)) this.series.push(members);
  }
}
