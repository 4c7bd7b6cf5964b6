import { counted } from '../../support/text.js';
import type { Container } from '../../unpack/container/index.js';
import type { StaticData } from './image/data.js';
import { type FunctionRange, type FunctionTable, MAX_FUNCTION_BYTES } from './image/functions.js';
import { capitalsAt, mayStartName } from './names.js';
import { type Processor, type SweepSink, WINDOW_SLACK } from './processor.js';

/** Which functions are worth decoding. Its answers may hold too much, and a trace decides. */
export interface CodeIndex {
  /** Those that refer to what may be an upper-case name, or hold one in their instructions. */
  withNames: FunctionRange[];
  /** The addresses of those possible names. */
  nameStarts: number[];
  callersOf(addresses: Iterable<number>): FunctionRange[];
  functionAt(address: number): FunctionRange | undefined;
}

/** No instruction that starts a function is all zeros, but a few listed starts are padding or data. */
const MAX_BLANK_FUNCTIONS = 32;

/** Millions of (function, address) pairs, kept in one typed array. */
class AddressMentions {
  private pairs = new Int32Array(2 ** 16);
  private length = 0;
  /** By an address's hash, where it was last added. A function calls the same few others again and again. */
  private readonly latest = new Int32Array(2 ** 10);

  constructor(private readonly base: number) {}

  add(owner: number, address: number): void {
    const offset = (address - this.base) | 0;
    const hash = (offset >> 4) & 0x3ff;
    const earlier = this.latest[hash] as number;
    if (this.pairs[earlier] === owner && this.pairs[earlier + 1] === offset) return;
    this.latest[hash] = this.length;
    if (this.length === this.pairs.length) {
      const grown = new Int32Array(this.length * 2);
      grown.set(this.pairs);
      this.pairs = grown;
    }
    this.pairs[this.length++] = owner;
    this.pairs[this.length++] = offset;
  }

  forEach(visit: (owner: number, address: number) => void): void {
    const { pairs, length, base } = this;
    for (let at = 0; at < length; at += 2) visit(pairs[at] as number, base + (pairs[at + 1] as number));
  }

  ownersOf(addresses: Iterable<number>): Set<number> {
    const { pairs, length, base } = this;
    const wanted = new Set([...addresses].map((address) => address - base));
    const mayBeWanted = new Uint8Array(2 ** 16);
    for (const offset of wanted) mayBeWanted[offset & 0xffff] = 1;
    const owners = new Set<number>();
    for (let at = 0; at < length; at += 2) {
      const offset = pairs[at + 1] as number;
      if (mayBeWanted[offset & 0xffff] && wanted.has(offset)) owners.add(pairs[at] as number);
    }
    return owners;
  }
}

class SweepNotes implements SweepSink {
  /** The index of the function that is being swept. */
  owner = 0;
  readonly calls: AddressMentions;
  readonly capitals: AddressMentions;
  readonly withText = new Set<number>();

  constructor(
    private readonly data: StaticData,
    base: number,
  ) {
    this.calls = new AddressMentions(base);
    this.capitals = new AddressMentions(base);
  }

  reference(address: number): void {
    if (!this.data.sectionAt(address)) return;
    this.data.markReferenced(address);
    if (capitalsAt(this.data, address) > 2) this.capitals.add(this.owner, address);
  }

  slot(address: number): void {
    const target = this.data.wordAt(address);
    if (target === address) this.calls.add(this.owner, address);
    else if (target !== undefined) this.call(target);
  }

  call(address: number): void {
    if (this.data.isCode(address)) this.calls.add(this.owner, address);
  }

  immediateText(): void {
    this.withText.add(this.owner);
  }
}

/** One pass over all code, through a small window. It also marks in `data` each address that code refers to. */
export function indexCode(
  container: Container,
  functions: FunctionTable,
  data: StaticData,
  processor: Processor,
): CodeIndex {
  const { file } = container;
  const notes = new SweepNotes(data, container.base);
  const windowSize = Math.min(2 * MAX_FUNCTION_BYTES, file.size);
  const bytes = Buffer.allocUnsafeSlow(windowSize + WINDOW_SLACK);
  const view = new DataView(bytes.buffer);
  const window = {
    bytes,
    view,
    reach: Math.max(data.end, ...data.code.map(({ address, size }) => address + size)) - container.base,
  };
  let blankCount = 0;
  let windowOffset = Number.POSITIVE_INFINITY;
  for (let index = 0; index < functions.length; index++) {
    const { address, offset, size } = functions.at(index);
    if (offset < windowOffset || offset + size > windowOffset + windowSize) {
      windowOffset = offset;
      file.reading((read) => read({ offset, size: Math.min(windowSize, file.size - offset) }, 'its code', bytes));
    }
    const start = (offset - windowOffset) | 0;
    notes.owner = index;
    if (size >= 4 && view.getUint32(start) === 0) blankCount++;
    processor.sweep(window, start, (start + size) | 0, address - start, notes);
  }

  if (blankCount > MAX_BLANK_FUNCTIONS) throw file.damaged(`${counted(blankCount, 'function')} in it are blank`);

  const owners = new Set(notes.withText);
  const isNameAt = new Map<number, boolean>();
  notes.capitals.forEach((owner, address) => {
    const isName = isNameAt.get(address) ?? mayStartName(data, address);
    isNameAt.set(address, isName);
    if (isName) owners.add(owner);
  });
  const nameStarts = [...isNameAt.keys()].filter((address) => isNameAt.get(address));
  const rangesOf = (indexes: Set<number>): FunctionRange[] =>
    [...indexes].sort((a, b) => a - b).map((index) => functions.at(index));
  return {
    withNames: rangesOf(owners),
    nameStarts,
    callersOf: (addresses) => rangesOf(notes.calls.ownersOf(addresses)),
    functionAt: (address) => functions.around(address),
  };
}
