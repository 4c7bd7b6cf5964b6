import type { Constant } from './operation.js';

export interface Parameter {
  kind: 'parameter';
  /** The address at which its function is entered. */
  entry: number;
  index: number;
}

/** Where a value that is no constant came from. Two values are the same only if they share the object. */
export type ValueOrigin =
  | Parameter
  /** The word at `offset` in what a parameter points at: a method, if that is a vtable. */
  | { kind: 'field'; of: Parameter; offset: number }
  /** A NUL-terminated copy on the stack: of a constant name, or of the string that a parameter and the next one give. */
  | { kind: 'c-string'; of: string | Parameter }
  /** What a call returned. If it was an allocator, `size` is what it was asked for. */
  | { kind: 'result'; size: number | undefined }
  /** One of two values, by a condition that was tested without a branch. */
  | { kind: 'choice'; condition: number; ifTrue: TracedValue; ifFalse: TracedValue }
  | { kind: 'stack' | 'unknown' };

export interface SymbolicValue {
  origin: ValueOrigin;
  offset: number;
}

/** What a register holds. Nothing is known of `undefined`. */
export type TracedValue = Constant | SymbolicValue | undefined;

export function fresh(origin: ValueOrigin): SymbolicValue {
  return { origin, offset: 0 };
}

const STACK: ValueOrigin = { kind: 'stack' };
const FRAME_DISTANCE = 2 ** 32;
const FRAME_COUNT = 2 ** 20;
let frames = 0;

/** A stack pointer that is unrelated to earlier ones. Lying far from them, it shares no slot with them. */
export function freshStack(): SymbolicValue {
  frames = (frames + 1) % FRAME_COUNT;
  return { origin: STACK, offset: frames * FRAME_DISTANCE };
}

/** The lowest bit of `condition` negates it. */
export function chosen(condition: number, ifTrue: TracedValue, ifFalse: TracedValue): TracedValue {
  if (typeof ifTrue !== 'number' && typeof ifFalse !== 'number') return undefined;
  const sides = condition % 2 ? { ifTrue: ifFalse, ifFalse: ifTrue } : { ifTrue, ifFalse };
  return fresh({ kind: 'choice', condition: Math.floor(condition / 2), ...sides });
}

function asChoice(value: TracedValue): Extract<ValueOrigin, { kind: 'choice' }> | undefined {
  return typeof value === 'object' && value.offset === 0 && value.origin.kind === 'choice' ? value.origin : undefined;
}

/**
 * V8 lays out an array by what it holds, and `map` by whether it is compiled yet. Each new layout makes it compile the
 * trace again. These arrays all have one.
 */
export function valuesFrom(count: number, valueAt: (index: number) => TracedValue): TracedValue[] {
  const values: TracedValue[] = [undefined];
  for (let index = 0; index < count; index++) values[index] = valueAt(index);
  return values;
}

/** The values as they are; or, if some are chosen by a condition, once for each outcome of each such condition. */
export function outcomesOf(values: TracedValue[]): TracedValue[][] {
  if (!values.some(asChoice)) return [values];
  const conditions = new Set(values.flatMap((value) => asChoice(value)?.condition ?? []));
  return [...conditions].flatMap((condition) =>
    (['ifTrue', 'ifFalse'] as const).map((side) =>
      valuesFrom(values.length, (index) => {
        const choice = asChoice(values[index]);
        return choice?.condition === condition ? choice[side] : values[index];
      }),
    ),
  );
}

export function sameValue(a: TracedValue, b: TracedValue): boolean {
  return a === b || (typeof a === 'object' && typeof b === 'object' && a.origin === b.origin && a.offset === b.offset);
}

/** The parameter that a value is, unchanged. */
export function asParameter(value: TracedValue): Parameter | undefined {
  return typeof value === 'object' && value.offset === 0 && value.origin.kind === 'parameter'
    ? value.origin
    : undefined;
}

/** What a value is a C string of. */
export function asCString(value: TracedValue): string | Parameter | undefined {
  return typeof value === 'object' && value.offset === 0 && value.origin.kind === 'c-string'
    ? value.origin.of
    : undefined;
}

export function isOnStack(value: TracedValue): value is SymbolicValue {
  return typeof value === 'object' && value.origin.kind === 'stack';
}

export function plus(value: TracedValue, offset: number): TracedValue {
  if (offset === 0 || value === undefined) return value;
  if (typeof value === 'object') return { origin: value.origin, offset: value.offset + offset };
  if (typeof value === 'number') return value + offset;
  return value.length === 8 ? constantOf(Buffer.from(value, 'latin1').readBigUInt64LE() + BigInt(offset)) : undefined;
}

/** The low `size` bytes of a constant, as a little-endian processor stores them. */
export function bytesOf(constant: Constant, size: number): string {
  if (typeof constant === 'string') return constant.slice(0, size).padEnd(size, '\0');
  let bytes = '';
  for (let rest = constant; bytes.length < size; rest = Math.floor(rest / 256))
    bytes += String.fromCharCode(rest & 0xff);
  return bytes;
}

/** Bytes in memory order as a constant: a number where they are at most a word and a number can hold them. */
export function fromBytes(bytes: string): Constant {
  if (bytes.length > 8) return bytes;
  let number = 0;
  for (let at = bytes.length - 1; at >= 0; at--) number = number * 256 + bytes.charCodeAt(at);
  return Number.isSafeInteger(number) ? number : bytes;
}

export function constantOf(word: bigint): Constant {
  const number = Number(BigInt.asIntN(64, word));
  if (Number.isSafeInteger(number)) return number;
  const bytes = Buffer.alloc(8);
  bytes.writeBigUInt64LE(BigInt.asUintN(64, word));
  return bytes.toString('latin1');
}

export function inserted(value: TracedValue, offset: number, size: number, part: Constant): TracedValue {
  if (value === undefined || typeof value === 'object') return undefined;
  const bytes = bytesOf(value, 8);
  return fromBytes(bytes.slice(0, offset) + bytesOf(part, size) + bytes.slice(offset + size));
}

export function truncated(value: TracedValue, size: number): TracedValue {
  if (typeof value === 'string' && value.length > size) return fromBytes(value.slice(0, size));
  if (size >= 8 || (size === 4 && asChoice(value))) return value;
  if (typeof value === 'number' && size === 4) return value >>> 0;
  return typeof value === 'object' || value === undefined ? undefined : fromBytes(bytesOf(value, size));
}
