import type { Inspection, Inspector } from '../processor.js';
import { bits, isDirectTransfer, transferDistance } from './fields.js';

/** NOP, zeros, and x86's INT3, with which V8 pads its code on every processor. */
const PADDING = [0xd503201f | 0, 0, 0xcccccccc | 0];
const RET = 0xd65f03c0 | 0;

/**
 * Of the sixteen top-level groups, 1 and 3 are unallocated, and so is 0 but for SME, which has the top bit set.
 * Small numbers are padding, or the jump tables that Windows has among its code.
 */
function isInvalid(word: number): boolean {
  const group = bits(word, 25, 4);
  return group === 1 || group === 3 || (group === 0 && word >> 16 > 0);
}

function isCall(word: number): boolean {
  return isDirectTransfer(word) && word < 0;
}

function visitLikelyCalls(bytes: Buffer, address: number, visit: (target: number) => boolean): void {
  for (let at = 0; at + 4 <= bytes.length; at += 4) {
    const word = bytes.readInt32LE(at);
    if (isCall(word) && !visit(address + at + transferDistance(word))) return;
  }
}

function inspect(bytes: Buffer, address: number): Inspection {
  const inspection: Inspection = { invalid: 0, calls: [] };
  for (let at = 0; at + 4 <= bytes.length; at += 4) {
    const word = bytes.readInt32LE(at);
    if (isInvalid(word)) inspection.invalid++;
    else if (isCall(word)) inspection.calls.push(address + at + transferDistance(word));
  }
  return inspection;
}

function isTrapOrPadding(word: number): boolean {
  return word >>> 24 === 0xd4 || PADDING.includes(word);
}

/** A function ends with a jump, a return, a trap, or a call that never returns. It starts with none but a jump. */
function mayStartFunction(bytes: Buffer, at: number): boolean {
  const last = bytes.readInt32LE(at - 4);
  const first = bytes.readInt32LE(at);
  const isIndirectTransfer = last >>> 25 === 0x6b;
  const isEnd = isDirectTransfer(last) || isIndirectTransfer || isTrapOrPadding(last);
  return isEnd && !isTrapOrPadding(first) && !isCall(first) && first !== RET;
}

export const ARM64_INSPECTOR: Inspector = {
  invalidPerKilobyteOfNoise: 40,
  visitLikelyCalls,
  inspect,
  mayStartFunction,
};
