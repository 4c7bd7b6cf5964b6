import type { Inspection, Inspector } from '../processor.js';
import { iced } from './opcodes.js';

const CALL = 0xe8;
const CALL_SIZE = 5;
const INT3 = 0xcc;

/** In hexadecimal, what may stand last in a function or pad it. A call is there if it never returns. */
const ENDINGS = {
  int3: 'cc',
  ud2: '0f0b',
  ret: 'c3(00)*',
  nop: '90|0f1f(00|4000|440000|80.{8}|84.{10})',
  jumpOrCall: 'eb..|e[89].{8}|ff[de].|ff[12]5.{8}',
};
const ENDING = new RegExp(`(${Object.values(ENDINGS).join('|')})$`);

function visitLikelyCalls(bytes: Buffer, address: number, visit: (target: number) => boolean): void {
  for (let at = 0; at + CALL_SIZE <= bytes.length; at++) {
    if (bytes[at] === CALL && !visit(address + at + CALL_SIZE + bytes.readInt32LE(at + 1))) return;
  }
}

/** On macOS and Windows these lie among the code. Their entries have four bytes, of which the upper two seldom differ. */
function isInJumpTable(bytes: Buffer, at: number): boolean {
  for (let half = Math.max(0, at - 4); half < at + 4 && half + 6 <= bytes.length; half++) {
    if (bytes[half] === bytes[half + 4] && bytes[half + 1] === bytes[half + 5]) return true;
  }
  return false;
}

const instruction = new iced.Instruction();

/** Decoding that starts within an instruction falls into step after a few. */
function inspect(bytes: Buffer, address: number): Inspection {
  const decoder = new iced.Decoder(64, bytes, iced.DecoderOptions.None);
  const inspection: Inspection = { invalid: 0, calls: [] };
  for (let at = 0; at < bytes.length; at += instruction.length || 1) {
    decoder.decodeOut(instruction);
    const isCall = bytes[at] === CALL;
    const { isInvalid } = instruction;
    if (!(isCall || isInvalid) || isInJumpTable(bytes, at)) continue;
    if (isInvalid) inspection.invalid++;
    else inspection.calls.push(address + (instruction.nearBranch32 | 0));
  }
  decoder.free();
  return inspection;
}

export const X64_INSPECTOR: Inspector = {
  invalidPerKilobyteOfNoise: 15,
  visitLikelyCalls,
  inspect,
  mayStartFunction: (bytes, at) => bytes[at] !== INT3 && ENDING.test(bytes.toString('hex', 0, at)),
};
