// Code that was overwritten loses its reads without any other sign, so it is looked for before anything is traced.
import type { Container, Region } from '../../../unpack/container/index.js';
import { type FunctionTable, hexadecimal } from '../image/functions.js';
import type { Processor } from '../processor.js';
import { shiftedSpan } from './long-shift.js';
import { type Flaw, isFlaw, PAGE_SIZE, PageExaminer, type PageState } from './pages.js';
import { signsOfCode } from './signs-of-code.js';

/** Fewer flawed pages than this may be a compiler's jump tables, or a library's constants. */
const FEWEST_FLAWED_PAGES = 6;
/** Moved code has pages that make too few calls to show it. */
const MAX_PLAUSIBLE_BETWEEN = 2;
/** A table of constants may have a label or two in the table of functions. */
const FEWEST_SIGNS_OF_CODE = 4;
/** Real builds have up to two long tables among their code. It bounds the time that a damaged file can take. */
const MAX_TABLES = 32;

const WORDING: Record<Flaw, string> = {
  filler: 'filler',
  text: 'text or other data',
  noise: 'noise',
  misplaced: 'code that belongs elsewhere',
};

export interface Executable {
  container: Container;
  code: readonly Region[];
  functions: FunctionTable;
  processor: Processor;
}

export interface FlawedPage {
  address: number;
  flaw: Flaw;
}

/** The flawed pages that follow one, in one direction. */
function flawedFrom(stateAt: (address: number) => PageState, first: number, step: number): FlawedPage[] {
  const pages: FlawedPage[] = [];
  for (let address = first, plausible = 0; plausible <= MAX_PLAUSIBLE_BETWEEN; address += step) {
    const state = stateAt(address);
    if (state === 'sound') break;
    plausible = isFlaw(state) ? 0 : plausible + 1;
    if (isFlaw(state)) pages.push({ address, flaw: state });
  }
  return pages;
}

/** The state of each page of a section, worked out once. Nothing is held against what lies outside it. */
function pageStates(section: Region, examiner: PageExaminer): (page: number) => PageState {
  const states = new Map<number, PageState>();
  return (page) => {
    const distance = page - section.address;
    if (distance < 0 || distance + PAGE_SIZE > section.size) return 'sound';
    const state = states.get(page) ?? examiner.examine(page, section.offset + distance);
    states.set(page, state);
    return state;
  };
}

/** Looks only at as many pages as it takes to hit every stretch that is long enough to count. */
export function* flawedStretches(section: Region, stateAt: (page: number) => PageState): Generator<FlawedPage[]> {
  const end = section.address + section.size;
  for (let address = section.address; address < end; address += FEWEST_FLAWED_PAGES * PAGE_SIZE) {
    if (!isFlaw(stateAt(address))) continue;
    const before = flawedFrom(stateAt, address - PAGE_SIZE, -PAGE_SIZE).reverse();
    const pages = before.concat(flawedFrom(stateAt, address, PAGE_SIZE));
    yield pages;
    address = pages.at(-1)?.address ?? address;
  }
}

/** Refuses a build in which a stretch of code was replaced by anything else, or moved. */
export function requireSoundCode({ container, code, functions, processor }: Executable): void {
  const { file } = container;
  const refusal = (flaw: Flaw, address: number): Error =>
    file.damaged(`it has ${WORDING[flaw]} in place of its machine code, from about address ${hexadecimal(address)}`);
  let tableCount = 0;
  file.reading((read) => {
    const examiner = new PageExaminer(container, functions, processor.inspector, read);
    for (const section of code) {
      const stateAt = pageStates(section, examiner);
      const around = { file, functions, processor, isFlawed: (page: number) => isFlaw(stateAt(page)) };
      for (const pages of flawedStretches(section, stateAt)) {
        if (pages.length < FEWEST_FLAWED_PAGES) continue;
        const addresses = pages.map(({ address }) => address);
        if (signsOfCode(addresses, around) < FEWEST_SIGNS_OF_CODE && ++tableCount <= MAX_TABLES) continue;
        throw refusal((pages[pages.length >> 1] as FlawedPage).flaw, addresses[0] as number);
      }
      const shifted = shiftedSpan(section, functions, examiner);
      if (shifted !== undefined) throw refusal('misplaced', shifted);
    }
  });
}
