import type { StaticData } from '../image/data.js';
import type { FunctionRange } from '../image/functions.js';
import type { Convention } from '../processor.js';
import { type BasicBlock, orderedBlocks } from './blocks.js';
import { argumentsOf, stepOverCall } from './calls.js';
import { NONE, type Operation } from './operation.js';
import { PathState } from './state.js';
import { hasForgottenName, REMEMBERED, type Store } from './stores.js';
import { outcomesOf, type TracedValue } from './values.js';

/** A call or a tail call, as one path reaches it. */
export interface TracedCall {
  site: number;
  callee: TracedValue;
  /** The argument registers, and then the first argument on the stack. */
  arguments: TracedValue[];
}

/** What a trace reports. One place may be reported several times, as different paths reach it. */
export interface TraceListener {
  call(call: TracedCall): void;
  /** The two registers in which a function returns a slice. */
  returned(pointer: TracedValue, length: TracedValue): void;
  /** Writes among which may be a name, at a point where none is half done. */
  stored(latest: Store): void;
}

/** How many operations a path with a name in hand is followed on its own, past a point where it joins others. */
const LOOK_AHEAD = 40;
/** What a block or a call costs, counted in operations. */
const STEPS_PER_BLOCK = 4;

/** The function that is traced, and what a trace needs to know of its build. */
export interface TracedFunction {
  range: FunctionRange;
  operations: readonly Operation[];
  data: StaticData;
  convention: Convention;
  /** Told of work as it is done, so that it can throw when there is too much. */
  spend(steps: number): void;
  /** Told when the trace had to forget something that may have led to a name. */
  noteLimitReached(): void;
}

class Tracer {
  readonly directCalls: TracedCall[] = [];

  constructor(
    private readonly traced: TracedFunction,
    private readonly listener: TraceListener | undefined,
  ) {}

  traceAll(): void {
    const { range, operations, data, convention } = this.traced;
    const waiting = new Map<BasicBlock, PathState>();
    let atTableJump: PathState | undefined;
    for (const block of orderedBlocks(operations, (address) => this.isLocal(address))) {
      const entry = block.first === 0 ? range.address : (operations[block.first] as Operation).address;
      const state = waiting.get(block) ?? PathState.atEntry(data, convention, entry, atTableJump);
      waiting.delete(block);
      this.run(block, block.end, state);
      if (this.endsInTableJump(block)) {
        atTableJump?.meet(state);
        atTableJump ??= state;
      }
      const { successors } = block;
      for (const successor of successors) {
        if (successor.predecessorCount > 1 && state.holdsName()) this.lookAhead(successor, state.copy());
        const other = waiting.get(successor);
        if (other) other.meet(state);
        else waiting.set(successor, successor === successors[successors.length - 1] ? state : state.copy());
      }
    }
  }

  private isLocal(address: number): boolean {
    const { range } = this.traced;
    return address >= range.address && address < range.address + range.size;
  }

  /** It jumps to an address that it has just computed. A tail call's comes from a load or from an earlier step. */
  private endsInTableJump({ first, end }: BasicBlock): boolean {
    const { operations } = this.traced;
    const jump = operations[end - 1] as Operation;
    const computation = end - first > 1 ? operations[end - 2] : undefined;
    return jump.kind === 'jump' && computation?.kind === 'set' && computation.target === jump.source;
  }

  /** Compilers merge the equal tails of `f("A")` and `f("BC")`. Where the paths join, the literal would be lost. */
  private lookAhead(from: BasicBlock, state: PathState): void {
    let left = LOOK_AHEAD;
    for (
      let block: BasicBlock | undefined = from;
      block && left > 0 && state.holdsName();
      block = block.successors[0]
    ) {
      const end = Math.min(block.end, block.first + left);
      this.run(block, end, state);
      left -= end - block.first;
    }
  }

  private run(block: BasicBlock, end: number, state: PathState): void {
    const { operations } = this.traced;
    let before = state.stores;
    this.traced.spend(end - block.first + STEPS_PER_BLOCK);
    for (let index = block.first; index < end; index++) {
      const operation = operations[index] as Operation;
      switch (operation.kind) {
        case 'call':
          this.reportStores(state, before);
          stepOverCall(state, this.reportCall(operation, state));
          before = undefined;
          break;
        case 'jump':
        case 'branch':
          if (operation.source !== NONE || !this.isLocal(operation.destination)) this.reportCall(operation, state);
          break;
        case 'return':
          this.reportResult(state);
          break;
        default:
          state.apply(operation);
      }
    }
    if (end === block.end && state.stores !== before) this.reportStores(state, before);
  }

  private reportResult({ registers, convention: { results } }: PathState): void {
    for (const [pointer, length] of outcomesOf([registers[results.pointer], registers[results.length]])) {
      this.listener?.returned(pointer, length);
    }
  }

  private reportStores({ stores }: PathState, reported: Store | undefined): void {
    if (!stores?.holdsName || !this.listener) return;
    this.traced.spend(Math.min(stores.depth, REMEMBERED));
    if (hasForgottenName(stores, reported)) this.traced.noteLimitReached();
    this.listener.stored(stores);
  }

  private reportCall({ address, source, destination }: Operation, state: PathState): TracedValue[] {
    this.traced.spend(Math.min(state.stores?.depth ?? 0, REMEMBERED) + STEPS_PER_BLOCK);
    const callee = source === NONE ? destination : state.registers[source];
    if (callee === undefined && state.spills.hasLostCallee && state.holdsName()) this.traced.noteLimitReached();
    const values = argumentsOf(state);
    for (const outcome of outcomesOf(values)) {
      const call = { site: address, callee, arguments: outcome };
      if (typeof callee === 'number') this.directCalls.push(call);
      this.listener?.call(call);
    }
    return values;
  }
}

/**
 * Follows constants through one function. A block starts with what holds on all paths to it, and a loop is seen in its
 * first round, so each value that is reported is one that some path really gives. It returns the calls whose callee
 * is known.
 */
export function trace(traced: TracedFunction, listener?: TraceListener): TracedCall[] {
  const tracer = new Tracer(traced, listener);
  tracer.traceAll();
  return tracer.directCalls;
}
