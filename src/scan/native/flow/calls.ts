// Rust hands a name to C in three steps, of which any may be inlined: it copies the bytes and a NUL to the stack, has
// `CStr::from_bytes_with_nul` check them, and passes on the pointer that comes back. The first two are the same before
// getenv, unsetenv and open, so the name has to be followed to the third.
import { asName, LONGEST } from '../names.js';
import type { PathState } from './state.js';
import { storedBytes, storedWords } from './stores.js';
import { asCString, asParameter, fresh, isOnStack, sameValue, type TracedValue, valuesFrom } from './values.js';

/** In a `Result<&CStr, _>`, the pointer follows the tag. */
const POINTER_IN_RESULT = 8;

/** A pointer into the stack as the C string that stands there, if one does. */
function asBuffer(pointer: TracedValue, { stores, copied }: PathState): TracedValue {
  if (!isOnStack(pointer)) return pointer;
  if (copied?.isTerminated && sameValue(pointer, copied.buffer)) return fresh({ kind: 'c-string', of: copied.of });
  const bytes = stores ? storedBytes(stores, pointer.origin, pointer.offset, LONGEST + 1) : '';
  const name = bytes.endsWith('\0') ? asName(bytes.slice(0, -1)) : undefined;
  return name ? fresh({ kind: 'c-string', of: name }) : pointer;
}

/** The argument registers; and the first argument on the stack, where it may be the length for the last of them. */
export function argumentsOf(state: PathState): TracedValue[] {
  const { registers, stores, convention } = state;
  const { parameters } = convention;
  const values = valuesFrom(parameters.length, (index) => asBuffer(registers[parameters[index] as number], state));
  const stack = registers[convention.stackPointer];
  const last = values[values.length - 1];
  if (stores && isOnStack(stack) && typeof last === 'number' && last > LONGEST) {
    values.push(
      storedWords(stores)
        .get(stack.origin)
        ?.get(stack.offset + convention.stackArgumentsOffset),
    );
  }
  return values;
}

/** The string that is on the stack after a call with these arguments. */
function copiedAfter({ copied, registers, convention }: PathState, values: TracedValue[]): PathState['copied'] {
  const argument = (index: number): TracedValue => registers[convention.parameters[index] as number];
  const buffer = argument(0);
  const source = argument(1);
  const length = argument(2);
  const of = asParameter(source);
  // memcpy(buffer, name, length), where name and length are the caller's own.
  if (isOnStack(buffer) && of && asParameter(length)?.index === of.index + 1)
    return { buffer, of, isTerminated: false };
  // memchr(0, buffer, size): what is left of the check when it is inlined.
  const name = buffer === 0 && isCheck(values[1], length) ? asCString(values[1]) : undefined;
  if (name && isOnStack(source)) return { buffer: source, of: name, isTerminated: true };
  return copied?.isTerminated && !sameValue(buffer, copied.buffer) ? copied : undefined;
}

/** Whether a call gets a C string together with its size, and so is taken to check it and give it back. */
function isCheck(pointer: TracedValue, size: TracedValue): boolean {
  const text = asCString(pointer);
  return typeof text === 'string' ? size === text.length + 1 : text !== undefined;
}

/** The first argument that could be an allocation's size. Before it, Windows' allocator has a heap and zero flags. */
function requestedSize(values: TracedValue[]): number | undefined {
  const size = values.find((value) => typeof value === 'number' && value !== 0) as number | undefined;
  return size && size <= LONGEST ? size : undefined;
}

/** Leaves the state as it is when a call with these arguments has returned. */
export function stepOverCall(state: PathState, values: TracedValue[]): void {
  const { parameters, results, resultPointer } = state.convention;
  // Where a convention has a register for the result's place, link-time optimization may still use the first argument's.
  const first = resultPointer === parameters[0] || !isCheck(values[0], values[1]) ? 1 : 0;
  const result = state.registers[first === 1 ? (parameters[0] as number) : resultPointer];
  state.copied = copiedAfter(state, values);
  state.forgetClobbered();
  state.registers[results.pointer] = fresh({ kind: 'result', size: requestedSize(values) });
  state.spills = state.spills.keeping((value) => asCString(value) === undefined);
  if (isOnStack(result) && isCheck(values[first], values[first + 1])) {
    state.spills = state.spills.with(result.offset + POINTER_IN_RESULT, values[first]);
  }
}
