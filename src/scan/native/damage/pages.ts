import { isUtf8 } from 'node:buffer';
import type { Read } from '../../../unpack/container/binary-file.js';
import type { Container } from '../../../unpack/container/index.js';
import type { FunctionTable } from '../image/functions.js';
import type { Inspector } from '../processor.js';

export const PAGE_SIZE = 4096;

/** Why a page is not the code that belongs there. */
export type Flaw = 'filler' | 'text' | 'noise' | 'misplaced';

/** `plausible` is valid code with too few calls to tell whether it is in its place, such as a cipher's. */
export type PageState = Flaw | 'sound' | 'plausible';

/** A page is noise if it has this share of the invalid instructions that random bytes have. */
const NOISE_SHARE = 1 / 4;
const LONGEST_FILL_PATTERN = 64;
/** Code has a byte of 128 or more in every three or four. */
const FEWEST_HIGH_BYTES = PAGE_SIZE / 32;
/** Calls to fewer functions than this say nothing. */
const FEWEST_CALLS = 3;
const FEWEST_ALIKE_MISSES = 4;
/** Of the functions that a page calls, this share or more is listed if it is sound. */
const SOUND_SHARE = 2 / 3;
/** With this many, the rest of the page is not looked at. */
const ENOUGH_LISTED_CALLS = 6;
/** Of the calls in a page that was moved, less than this share falls where a function can start. */
const MISPLACED_SHARE = 1 / 2;
/** What is read on either side of a start: the longest instruction that ends a function. */
const CONTEXT_SIZE = 8;

export function isFlaw(state: PageState): state is Flaw {
  return state !== 'sound' && state !== 'plausible';
}

function isFiller(page: Buffer): boolean {
  for (let period = 1; period <= LONGEST_FILL_PATTERN; period++) {
    if (page.compare(page, period, page.length, 0, page.length - period) === 0) return true;
  }
  return false;
}

function isText(page: Buffer): boolean {
  let highBytes = 0;
  for (let at = 0; at < page.length && highBytes < FEWEST_HIGH_BYTES; at++) highBytes += (page[at] as number) >> 7;
  // A page may cut a character at either end.
  const startOfCharacter = (from: number): number => from + page.subarray(from).findIndex((byte) => byte >> 6 !== 2);
  return highBytes < FEWEST_HIGH_BYTES || isUtf8(page.subarray(startOfCharacter(0), startOfCharacter(PAGE_SIZE - 4)));
}

/** Holds pages of code against the table of functions, which lies elsewhere in the file. */
export class PageExaminer {
  private readonly page = Buffer.allocUnsafeSlow(PAGE_SIZE);
  private readonly context = Buffer.allocUnsafeSlow(2 * CONTEXT_SIZE);

  constructor(
    private readonly container: Container,
    private readonly functions: FunctionTable,
    private readonly inspector: Inspector,
    private readonly read: Read,
  ) {}

  /** Most pages call listed functions, and so are found sound without being decoded. */
  examine(address: number, offset: number): PageState {
    const page = this.read({ offset, size: PAGE_SIZE }, 'its code', this.page);
    if (this.callsListedFunctions(page, address)) return 'sound';
    if (isFiller(page)) return 'filler';
    if (isText(page)) return 'text';
    const { invalid, calls } = this.inspector.inspect(page, address);
    if (invalid > NOISE_SHARE * this.inspector.invalidPerKilobyteOfNoise * (PAGE_SIZE / 1024)) return 'noise';
    return this.isMisplaced(address, calls) ? 'misplaced' : 'plausible';
  }

  private callsListedFunctions(page: Buffer, address: number): boolean {
    const seen = new Set<number>();
    let listed = 0;
    const isSound = (): boolean => listed >= FEWEST_CALLS && listed >= seen.size * SOUND_SHARE;
    this.inspector.visitLikelyCalls(page, address, (target) => {
      const range = seen.has(target) ? undefined : this.functions.around(target);
      if (range) seen.add(target);
      if (range?.address === target) listed++;
      return listed < ENOUGH_LISTED_CALLS || !isSound();
    });
    return isSound();
  }

  /**
   * Calls are relative, so moved code calls the middle of other functions. Where the listed starts fall in the page is
   * no guide: assembly code lists its loops and constants, and Windows the parts of a function.
   */
  private isMisplaced(page: number, calls: number[]): boolean {
    // Calls within one listed function say nothing: an embedded engine's code is listed as one, if at all.
    const own = this.functions.around(page)?.address;
    const targets = [...new Set(calls)].filter((target) => this.functions.around(target)?.address !== own);
    if (targets.length < FEWEST_CALLS) return false;
    const reaching = targets.filter((target) => this.isListed(target) || this.mayStartFunction(target));
    return reaching.length < targets.length * MISPLACED_SHARE || this.missAlike(targets);
  }

  private isListed(address: number): boolean {
    return this.functions.around(address)?.address === address;
  }

  /** Whether most calls miss a listed start by one and the same distance, as they do after a small shift. */
  private missAlike(targets: number[]): boolean {
    // Windows lists no leaf functions, and many of those are of one size.
    if (this.container.format === 'pe' || targets.length < FEWEST_ALIKE_MISSES) return false;
    const distances = targets.flatMap((target) => {
      const range = this.functions.around(target);
      return range && range.address !== target ? [range.address - target, range.address + range.size - target] : [];
    });
    const least = Math.max(FEWEST_ALIKE_MISSES, targets.length * SOUND_SHARE);
    return distances.some((distance) => distances.filter((each) => each === distance).length >= least);
  }

  /** Whether a function can start here, be it listed or not: thunks and leaf functions often aren't. */
  mayStartFunction(address: number): boolean {
    const range = this.functions.around(address);
    if (!range) return false;
    const offset = range.offset + address - range.address - CONTEXT_SIZE;
    if (offset < 0 || offset + 2 * CONTEXT_SIZE > this.container.file.size) return true;
    const bytes = this.read({ offset, size: 2 * CONTEXT_SIZE }, 'its code', this.context);
    return this.inspector.mayStartFunction(bytes, CONTEXT_SIZE);
  }
}
