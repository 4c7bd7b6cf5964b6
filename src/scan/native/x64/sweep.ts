import { isCapital } from '../names.js';
import type { CodeWindow, SweepSink } from '../processor.js';

const CALL = 0xe8;
const MOV_LOAD = 0x8b;
const LOAD_ADDRESS = 0x8d;
const MOV_IMMEDIATE = 0xb8;
const MOV_IMMEDIATE_TO_OPERAND = 0xc7;
const PUSH_IMMEDIATE = 0x68;
const INDIRECT_CALL_OR_JUMP = 0xff;

/** A ModRM byte that asks for a 32-bit displacement from the next instruction. */
function isRipRelative(byte: number): boolean {
  return (byte & 0xc7) === 0x05;
}

/** The top bit of each byte of `word` that is not zero. The other bits mean nothing. */
function nonZeroBytes(word: number): number {
  return ((word & 0x7f7f7f7f) + 0x7f7f7f7f) | word;
}

/**
 * The top bit of each of four bytes that is such a ModRM, a CALL or the jump (0xe9), or a MOV_IMMEDIATE before a capital.
 * `following` is the word one byte further on. This runs for all code, and four at a time is three times as fast.
 */
function notableBytes(word: number, following: number): number {
  const modRm = (word & 0xc7c7c7c7) ^ 0x05050505;
  const transfer = (word & 0xfefefefe) ^ 0xe8e8e8e8;
  const text = ((word & 0xf8f8f8f8) ^ 0xb8b8b8b8) | ((following & 0xe0e0e0e0) ^ 0x40404040);
  return ~(nonZeroBytes(modRm) & nonZeroBytes(transfer) & nonZeroBytes(text)) & 0x80808080;
}

/** The marks of eight words in one, each word's a bit lower than the one before. A branch for each word mispredicts. */
function notableOf32(view: DataView, first: number): number {
  let marks = 0;
  for (let word = 0; word < 8; word++) {
    const at = first + 4 * word;
    marks |= notableBytes(view.getInt32(at, true), view.getInt32(at + 1, true)) >>> word;
  }
  return marks;
}

function isUpperCaseWord(bytes: Uint8Array, at: number): boolean {
  for (let index = 0; index < 8; index++) {
    if (!isCapital(bytes[at + index])) return false;
  }
  return true;
}

function note(
  { bytes, view, reach }: CodeWindow,
  at: number,
  start: number,
  end: number,
  origin: number,
  sink: SweepSink,
): void {
  const byte = bytes[at] as number;
  if ((byte & 0xf8) === MOV_IMMEDIATE) {
    if (at + 9 <= end && isUpperCaseWord(bytes, at + 1)) sink.immediateText();
    return;
  }
  const distance = view.getInt32(at + 1, true);
  // A third of these bytes are part of some other instruction, and most of those lead far outside.
  if (distance > reach || distance < -reach) return;
  const target = at + 5 + distance;
  if (isRipRelative(byte)) {
    const opcode = at > start ? bytes[at - 1] : 0;
    if (opcode === INDIRECT_CALL_OR_JUMP || opcode === MOV_LOAD) sink.slot(origin + target);
    if (opcode === LOAD_ADDRESS) sink.call(origin + target);
    if (opcode !== INDIRECT_CALL_OR_JUMP) sink.reference(origin + target);
  } else if (byte === CALL || target < start || target >= end) {
    sink.call(origin + target);
  }
}

/** Looks at every byte as if an instruction could have it there, which is many times quicker than decoding. */
export function sweepRelative(window: CodeWindow, start: number, end: number, origin: number, sink: SweepSink): void {
  const { view } = window;
  for (let first = start; first + 5 <= end; first += 32) {
    for (let marks = notableOf32(view, first); marks !== 0; ) {
      const leading = Math.clz32(marks);
      marks ^= 1 << (31 - leading);
      const at = first + 4 * (leading & 7) + 3 - (leading >> 3);
      if (at + 5 <= end) note(window, at, start, end, origin, sink);
    }
  }
}

/** A build with a fixed address also names its data by 32-bit immediates. */
export function sweepAbsolute({ view }: CodeWindow, start: number, end: number, sink: SweepSink): void {
  for (let at = start; at + 5 <= end; at++) {
    const opcode = view.getUint8(at);
    if ((opcode & 0xf8) === MOV_IMMEDIATE || opcode === PUSH_IMMEDIATE) sink.reference(view.getUint32(at + 1, true));
    if (opcode !== MOV_IMMEDIATE_TO_OPERAND) continue;
    // ModRM, then perhaps SIB, then a displacement of 0, 1 or 4 bytes.
    const modRm = view.getUint8(at + 1);
    const mode = modRm >> 6;
    const immediate = at + 2 + Number(mode !== 3 && (modRm & 7) === 4) + (mode === 1 ? 1 : mode === 2 ? 4 : 0);
    if (immediate + 4 <= end) sink.reference(view.getUint32(immediate, true));
  }
}
