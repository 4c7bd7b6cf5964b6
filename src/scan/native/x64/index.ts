import type { Container } from '../../../unpack/container/index.js';
import type { Convention, Processor } from '../processor.js';
import { decode } from './decode.js';
import { X64_INSPECTOR } from './inspect.js';
import { R8, R9, R10, R11, RAX, RCX, RDI, RDX, RSI, RSP, SCRATCH, VECTOR_COUNT, XMM0 } from './registers.js';
import { sweepAbsolute, sweepRelative } from './sweep.js';

function vectors(count: number): number[] {
  return Array.from({ length: count }, (_, index) => XMM0 + index);
}

const SYSTEM_V: Convention = {
  registerCount: SCRATCH + 1,
  parameters: [RDI, RSI, RDX, RCX, R8, R9],
  results: { pointer: RAX, length: RDX },
  resultPointer: RDI,
  clobbered: [RAX, RCX, RDX, RSI, RDI, R8, R9, R10, R11, SCRATCH, ...vectors(VECTOR_COUNT)],
  stackPointer: RSP,
  stackArgumentsOffset: 0,
};

const WINDOWS: Convention = {
  ...SYSTEM_V,
  parameters: [RCX, RDX, R8, R9],
  resultPointer: RCX,
  clobbered: [RAX, RCX, RDX, R8, R9, R10, R11, SCRATCH, ...vectors(6)],
  stackArgumentsOffset: 32,
};

export function x64Processor({ format, base }: Container): Processor {
  const hasFixedAddress = format === 'elf' && base !== 0;
  return {
    convention: format === 'pe' ? WINDOWS : SYSTEM_V,
    inspector: X64_INSPECTOR,
    decode,
    sweep(window, start, end, origin, sink) {
      sweepRelative(window, start, end, origin, sink);
      if (hasFixedAddress) sweepAbsolute(window, start, end, sink);
    },
  };
}
