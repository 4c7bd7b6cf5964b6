import type { Processor } from '../processor.js';
import { decode, SP, V0 } from './decode.js';
import { ARM64_INSPECTOR } from './inspect.js';
import { sweep } from './sweep.js';

function span(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => first + index);
}

export const ARM64: Processor = {
  convention: {
    registerCount: V0 + 32,
    parameters: span(0, 8),
    results: { pointer: 0, length: 1 },
    resultPointer: 8,
    clobbered: [...span(0, 19), 30, ...span(V0, 32)],
    stackPointer: SP,
    stackArgumentsOffset: 0,
  },
  inspector: ARM64_INSPECTOR,
  decode,
  sweep,
};
