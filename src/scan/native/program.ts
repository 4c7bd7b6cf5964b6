import { Refusal } from '../../support/errors.js';
import type { Container } from '../../unpack/container/index.js';
import { type CodeIndex, indexCode } from './code-index.js';
import { withSoundCode } from './damage/beside.js';
import { type TracedCall, type TraceListener, trace } from './flow/trace.js';
import { StaticData } from './image/data.js';
import { type FunctionRange, FunctionTable } from './image/functions.js';
import { bindImports, type Import } from './image/imports.js';
import { forEachPointer, resolvePointers } from './image/pointers.js';
import { LIBC_USES } from './libc.js';
import type { Processor } from './processor.js';
import { processorFor } from './processors.js';

/** Some four times what the largest real build needs. It bounds the time that a damaged file can take. */
const MAX_STEPS = 30_000_000;
const BYTES_PER_STEP = 4;
const STEPS_PER_SEARCH = 20_000;

/** An executable after one quick pass over all of it, ready to have chosen functions traced. */
export class MachineProgram {
  /** The addresses of the functions in which a trace reached a limit. */
  readonly partlyTraced = new Set<number>();
  /** By its address, the direct calls of each function that has been traced. */
  private readonly calls = new Map<number, TracedCall[]>();
  private steps = 0;

  private constructor(
    private readonly container: Container,
    private readonly processor: Processor,
    readonly data: StaticData,
    readonly imports: Import[],
    readonly codeIndex: CodeIndex,
  ) {}

  static async load(container: Container): Promise<MachineProgram> {
    const processor = await processorFor(container);
    try {
      const data = new StaticData(container);
      resolvePointers(container, data);
      const imports = bindImports(container, data, (name) => LIBC_USES.has(name));
      forEachPointer(data, (_slot, target) => data.markReferenced(target));
      const functions = new FunctionTable(container, data.code);
      const sweep = (): CodeIndex => indexCode(container, functions, data, processor);
      const codeIndex = await withSoundCode({ container, code: data.code, functions, processor }, sweep);
      return new MachineProgram(container, processor, data, imports, codeIndex);
    } catch (error) {
      // Buffer's readers check their bounds.
      if (error instanceof RangeError)
        throw container.file.damaged('a table of functions, pointers or imports is cut short');
      throw error;
    }
  }

  /** Gives the function's direct calls. */
  trace(range: FunctionRange, listener?: TraceListener): TracedCall[] {
    const { data, processor } = this;
    this.spend(range.size / BYTES_PER_STEP);
    const operations = processor.decode(this.container.file.read(range, 'a function'), range.address);
    const calls = trace(
      {
        range,
        operations,
        data,
        convention: processor.convention,
        spend: (steps) => this.spend(steps),
        noteLimitReached: () => this.partlyTraced.add(range.address),
      },
      listener,
    );
    this.calls.set(range.address, calls);
    return calls;
  }

  /** Refuses at once what would run into the limit anyway. */
  requireTraceable(ranges: readonly FunctionRange[]): void {
    const size = ranges.reduce((total, range) => total + range.size, 0);
    if (this.steps + (2 * size) / BYTES_PER_STEP > MAX_STEPS) this.spend(MAX_STEPS + 1);
  }

  private spend(steps: number): void {
    this.steps += steps;
    if (this.steps > MAX_STEPS) {
      throw new Refusal(
        `${this.container.file.path} has more code to trace than the limit allows, so it is damaged or is no harness; ` +
          'fetch or install the build again',
      );
    }
  }

  /** The calls to these functions, by callee. */
  callsTo(addresses: number[]): Map<number, TracedCall[]> {
    this.spend(STEPS_PER_SEARCH);
    const found = new Map(addresses.map((address): [number, TracedCall[]] => [address, []]));
    for (const range of this.codeIndex.callersOf(addresses)) {
      for (const call of this.callsOf(range)) found.get(call.callee as number)?.push(call);
    }
    return found;
  }

  /** The direct calls of the function around an address. */
  callsIn(address: number): TracedCall[] {
    this.spend(STEPS_PER_SEARCH);
    const range = this.codeIndex.functionAt(address);
    return range ? this.callsOf(range) : [];
  }

  private callsOf(range: FunctionRange): TracedCall[] {
    return this.calls.get(range.address) ?? this.trace(range);
  }
}
