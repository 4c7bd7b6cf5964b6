// A cipher's tables lie among the code and look like noise, for a hundred kilobytes on end. What tells them from damage
// is that nothing leads into them, and that they come behind a function and not in the middle of one.
import type { BinaryFile } from '../../../unpack/container/index.js';
import { NONE } from '../flow/operation.js';
import type { FunctionRange, FunctionTable } from '../image/functions.js';
import type { Processor } from '../processor.js';
import { PAGE_SIZE } from './pages.js';

export interface Surroundings {
  file: BinaryFile;
  functions: FunctionTable;
  processor: Processor;
  isFlawed(page: number): boolean;
}

/** Where the part of a function between two pages jumps to. */
function jumpTargets(around: Surroundings, range: FunctionRange, firstPage: number, endPage: number): number[] {
  const targets: number[] = [];
  for (let page = firstPage; page < endPage; page += PAGE_SIZE) {
    // Another table, or the edge of one, decodes to jumps that nothing takes.
    if ([page - PAGE_SIZE, page, page + PAGE_SIZE].some(around.isFlawed)) continue;
    const from = Math.max(page, range.address);
    const size = Math.min(page + PAGE_SIZE, range.address + range.size) - from;
    const bytes = around.file.read({ offset: range.offset + from - range.address, size }, 'a function');
    for (const { kind, source, destination } of around.processor.decode(bytes, from)) {
      if ((kind === 'jump' || kind === 'branch') && source === NONE) targets.push(destination);
    }
  }
  return targets;
}

/**
 * How many places show that code belongs in these pages: functions that start in them, and the targets of jumps that
 * go into them or, within one function, across them.
 */
export function signsOfCode(pages: number[], around: Surroundings): number {
  const { functions } = around;
  const start = pages[0] as number;
  const end = (pages.at(-1) as number) + PAGE_SIZE;
  const pageOf = (address: number): number => start + Math.floor((address - start) / PAGE_SIZE) * PAGE_SIZE;
  const from = functions.indexAt(start);
  const touched = Array.from({ length: functions.indexAt(end - 1) + 1 - from }, (_, index) =>
    functions.at(from + index),
  );
  const first = touched[0] as FunctionRange;
  const last = touched.at(-1) as FunctionRange;
  const lastEnd = last.address + last.size;
  const fromBefore = jumpTargets(around, first, pageOf(first.address), start);
  const fromAfter = jumpTargets(around, last, end, lastEnd);

  // The pages at a table's edges also hold the functions beside it.
  const flawed = new Set(pages);
  const isInner = (address: number): boolean =>
    [-PAGE_SIZE, 0, PAGE_SIZE].every((distance) => flawed.has(pageOf(address) + distance));
  const into = [...touched.map(({ address }) => address), ...fromBefore, ...fromAfter].filter(isInner);
  const across = [
    ...fromBefore.filter((target) => target >= end && target < lastEnd),
    ...fromAfter.filter((target) => target < start && target > first.address),
  ];
  return new Set(first === last ? into.concat(across) : into).size;
}
