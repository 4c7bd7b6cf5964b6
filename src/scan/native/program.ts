import { Refusal } from '../../support/errors.js';
import type { Container } from '../../unpack/container/index.js';
import { type CodeIndex, indexCode } from './code-index.js';
import { requireSoundCode } from './damage/index.js';
import { type TracedCall, type TraceListener, trace } from './flow/trace.js';
import { StaticData } from './image/data.js';
import { type FunctionRange, functionRanges } from './image/functions.js';
import { bindImports, type Import } from './image/imports.js';
import { forEachPointer, resolvePointers } from './image/pointers.js';
import { LIBC_USES } from './libc.js';
import type { Processor } from './processor.js';

/** Some four times what the largest real build needs. It bounds the time that a damaged file can take. */
const MAX_STEPS = 30_000_000;
const BYTES_PER_STEP = 4;
const STEPS_PER_SEARCH = 20_000;

/** Each is loaded only for its own builds: the x86 decoder is a megabyte of WebAssembly. */
async function processorFor(container: Container): Promise<Processor> {
  if (container.architecture === 'arm64') return (await import('./arm64/index.js')).ARM64;
  return (await import('./x64/index.js')).x64Processor(container);
}

/** An executable after one quick pass over all of it, ready to have chosen functions traced. */
export class MachineProgram {
  readonly data: StaticData;
  readonly codeIndex: CodeIndex;
  readonly imports: Import[];
  /** The addresses of the functions in which a trace reached a limit. */
  readonly partlyTraced = new Set<number>();
  private readonly calls = new Map<FunctionRange, TracedCall[]>();
  private steps = 0;

  private constructor(
    private readonly container: Container,
    private readonly processor: Processor,
  ) {
    const data = new StaticData(container);
    resolvePointers(container, data);
    this.imports = bindImports(container, data, (name) => LIBC_USES.has(name));
    forEachPointer(data, (_slot, target) => data.markReferenced(target));
    this.data = data;
    const functions = functionRanges(container, data.code);
    requireSoundCode(container, data.code, functions, processor);
    this.codeIndex = indexCode(container, functions, data, processor);
  }

  static async load(container: Container): Promise<MachineProgram> {
    const processor = await processorFor(container);
    try {
      return new MachineProgram(container, processor);
    } catch (error) {
      // Buffer's readers check their bounds.
      if (error instanceof RangeError)
        throw container.file.damaged('a table of functions, pointers or imports is cut short');
      throw error;
    }
  }

  trace(range: FunctionRange, listener: TraceListener): void {
    const { data, processor } = this;
    this.spend(range.size / BYTES_PER_STEP);
    const operations = processor.decode(this.container.file.read(range, 'a function'), range.address);
    trace(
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
    const known = this.calls.get(range);
    if (known) return known;
    const calls: TracedCall[] = [];
    this.trace(range, { call: (call) => typeof call.callee === 'number' && calls.push(call) });
    this.calls.set(range, calls);
    return calls;
  }
}
