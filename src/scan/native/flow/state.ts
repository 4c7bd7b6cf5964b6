import type { StaticData } from '../image/data.js';
import { capitalsAt, isCapital } from '../names.js';
import type { Convention } from '../processor.js';
import { NONE, type Operation, type Register } from './operation.js';
import { Spills } from './spills.js';
import { commonPast, type Store } from './stores.js';
import {
  chosen,
  fresh,
  freshStack,
  fromBytes,
  inserted,
  isOnStack,
  type Parameter,
  plus,
  type SymbolicValue,
  sameValue,
  type TracedValue,
  truncated,
} from './values.js';

/** A buffer on the stack into which a name, or a string parameter, was copied. It outlives calls. */
interface StackCopy {
  buffer: SymbolicValue;
  of: string | Parameter;
  /** Until a NUL follows, the call may as well have been any that returns its result there. */
  isTerminated: boolean;
}

/** What is known at one point of one path through a function. */
export class PathState {
  spills = Spills.NONE;
  stores: Store | undefined = undefined;
  copied: StackCopy | undefined = undefined;

  private constructor(
    private readonly data: StaticData,
    readonly convention: Convention,
    readonly registers: TracedValue[],
  ) {}

  /**
   * Any block that no known edge leads to is taken for a function's entry: if it is none, nothing calls it. It may also
   * be an arm of a jump table, and so it keeps the frame and the function pointers of the state at that jump.
   */
  static atEntry(data: StaticData, convention: Convention, entry: number, atTableJump?: PathState): PathState {
    const state =
      atTableJump?.copy() ?? new PathState(data, convention, Array(convention.registerCount).fill(undefined));
    const { registers } = state;
    state.forgetClobbered();
    registers.forEach((value, register) => {
      if (!state.outlivesCalls(value)) registers[register] = undefined;
    });
    convention.parameters.forEach((register, index) => {
      registers[register] = fresh({ kind: 'parameter', entry, index });
    });
    return state;
  }

  copy(): PathState {
    const state = new PathState(this.data, this.convention, this.registers.slice());
    state.spills = this.spills;
    state.stores = this.stores;
    state.copied = this.copied;
    return state;
  }

  /** Keeps what also holds on another path to the same block. */
  meet(other: PathState): void {
    const { registers } = this;
    for (let register = 0; register < registers.length; register++) {
      if (!sameValue(registers[register], other.registers[register])) registers[register] = undefined;
    }
    this.spills = this.spills.meet(other.spills);
    this.stores = commonPast(this.stores, other.stores);
    if (this.copied !== other.copied) this.copied = undefined;
  }

  /** Whether a register or a recent store has the address or the bytes of what may be a name. */
  holdsName(): boolean {
    if (this.stores?.holdsName) return true;
    for (const value of this.registers) {
      if (this.isNameLike(value)) return true;
    }
    return false;
  }

  /** Applies an operation that changes registers or memory. */
  apply(operation: Operation): void {
    const { registers } = this;
    const { target, source, base, offset, size, constant } = operation;
    switch (operation.kind) {
      case 'set':
        registers[target] = constant;
        break;
      case 'add':
        registers[target] = truncated(plus(this.identified(source), offset), size);
        break;
      case 'insert':
        registers[target] = inserted(registers[target], offset, size, constant ?? 0);
        break;
      case 'select':
        registers[target] = chosen(operation.condition, this.operand(source), this.operand(operation.otherwise));
        break;
      case 'load':
        registers[target] = this.load(base === NONE ? 0 : this.identified(base), offset, size);
        break;
      case 'terminate':
        // A second NUL ends another string.
        this.copied = this.copied?.isTerminated === false ? { ...this.copied, isTerminated: true } : undefined;
        break;
      case 'store':
        if (base !== NONE)
          this.store(this.identified(base), offset, size, source === NONE ? constant : registers[source]);
    }
  }

  /** Forgets what a callee may change. */
  forgetClobbered(): void {
    for (const register of this.convention.clobbered) this.registers[register] = undefined;
    this.stores = undefined;
  }

  private isNameLike(value: TracedValue): boolean {
    if (typeof value === 'string') return isCapital(value.charCodeAt(0)) && isCapital(value.charCodeAt(1));
    if (typeof value !== 'number') return false;
    return (isCapital(value & 0xff) && isCapital((value >> 8) & 0xff)) || capitalsAt(this.data, value) > 1;
  }

  /** What a function keeps for long, and what tracing needs later: its frame, its parameters, functions' addresses. */
  private outlivesCalls(value: TracedValue): boolean {
    if (typeof value !== 'object') return typeof value === 'number' && this.data.isCode(value);
    const { kind } = value.origin;
    return kind === 'stack' || kind === 'parameter' || kind === 'field';
  }

  private operand(register: Register): TracedValue {
    return register === NONE ? undefined : this.registers[register];
  }

  /** An unknown value gets an identity once it is used, so that two uses can be told to be the same. */
  private identified(register: Register): TracedValue {
    const { registers } = this;
    if (register === this.convention.stackPointer && !isOnStack(registers[register]))
      registers[register] = freshStack();
    registers[register] ??= fresh({ kind: 'unknown' });
    return registers[register];
  }

  private load(base: TracedValue, offset: number, size: number): TracedValue {
    if (typeof base === 'number') return this.loadConstant(base + offset, size);
    if (typeof base !== 'object' || size !== 8) return undefined;
    const { origin } = base;
    if (origin.kind === 'stack') return this.spills.get(base.offset + offset);
    return origin.kind === 'parameter' ? fresh({ kind: 'field', of: origin, offset: base.offset + offset }) : undefined;
  }

  private loadConstant(address: number, size: number): TracedValue {
    const word = size === 8 ? this.data.wordAt(address) : undefined;
    if (Number.isSafeInteger(word)) return word;
    const bytes = this.data.textAt(address, size);
    return bytes && fromBytes(bytes);
  }

  private store(base: TracedValue, displacement: number, size: number, value: TracedValue): void {
    if (typeof base !== 'object') return;
    const { origin } = base;
    const offset = base.offset + displacement;
    const previous = this.stores;
    const holdsName = previous?.holdsName || this.isNameLike(value);
    this.stores = { origin, offset, size, value, previous, depth: (previous?.depth ?? 0) + 1, holdsName };
    if (origin.kind !== 'stack') return;
    if (this.copied?.buffer.offset === offset) this.copied = undefined;
    this.spills = this.spills.overwritten(offset, size);
    if (size === 8 && this.outlivesCalls(value)) this.spills = this.spills.with(offset, value);
  }
}
