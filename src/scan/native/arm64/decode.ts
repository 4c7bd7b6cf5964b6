import { NONE, type Operation, OperationList, type Register } from '../flow/operation.js';
import { constantOf } from '../flow/values.js';
import {
  accessSize,
  baseRegister,
  bits,
  immediate12,
  isDirectTransfer,
  isPcRelative,
  isVectorAccess,
  pairedRegister,
  pcRelativeAddress,
  secondSourceRegister,
  signedBits,
  targetRegister,
  transferDistance,
} from './fields.js';

/** X0 to X30 have their own numbers. 31 is the stack pointer in some operands, and zero in the others. */
export const SP = 31;
export const V0 = 32;
const ZERO = 31;
const X16 = 16;

function forget(list: OperationList, register: Register): void {
  if (register !== ZERO) list.set(register);
}

function orNone(register: Register): Register {
  return register === ZERO ? NONE : register;
}

function moveWide(list: OperationList, word: number): void {
  const target = targetRegister(word);
  if (target === ZERO) return;
  const shift = bits(word, 21, 2) * 16;
  const halfword = bits(word, 5, 16);
  const operation = bits(word, 29, 2);
  if (operation === 3) list.insert(target, shift / 8, 2, halfword);
  else if (operation === 2 && shift < 48) list.set(target, halfword * 2 ** shift);
  else {
    const value = BigInt(halfword) << BigInt(shift);
    list.set(target, constantOf(BigInt.asUintN(word < 0 ? 64 : 32, operation === 2 ? value : ~value)));
  }
}

function dataWithImmediate(list: OperationList, word: number): void {
  const target = targetRegister(word);
  const group = bits(word, 23, 3);
  const setsFlags = group === 2 ? bits(word, 29, 1) === 1 : bits(word, 29, 2) === 3;
  if (setsFlags && (group === 2 || group === 4)) list.noteFlagsChanged();
  if (isPcRelative(word)) {
    if (target !== ZERO) list.set(target, pcRelativeAddress(word, list.address));
  } else if (group === 5) {
    moveWide(list, word);
  } else if (group === 2 && !(setsFlags && target === ZERO)) {
    const amount = immediate12(word) << (12 * bits(word, 22, 1));
    list.add(target, baseRegister(word), bits(word, 30, 1) ? -amount : amount, word < 0 ? 8 : 4);
  } else if (group === 4 && !setsFlags) {
    list.set(target);
  } else {
    forget(list, target);
  }
}

function dataWithRegisters(list: OperationList, word: number): void {
  const target = targetRegister(word);
  const source = secondSourceRegister(word);
  const isMove = (word & 0x7fe0ffe0) === 0x2a0003e0;
  const isConditionalCompare = (word & 0x1fe00000) === 0x1a400000;
  const mayWriteStackPointer = (word & 0x3f200000) === 0x0b200000;
  const isSelect = (word & 0x7fe00c00) === 0x1a800000;
  if (bits(word, 29, 1) && (bits(word, 24, 5) !== 0x0a || bits(word, 30, 1))) list.noteFlagsChanged();
  if (isConditionalCompare || (target === ZERO && !mayWriteStackPointer)) return;
  if (isSelect) list.select(target, bits(word, 12, 4), orNone(baseRegister(word)), orNone(source));
  else if (!isMove) list.set(target);
  else if (source === ZERO) list.set(target, 0);
  else list.add(target, source, 0, word < 0 ? 8 : 4);
}

/** Conversions and lane moves write a general register; whatever else is here may write a vector one. */
function vectorData(list: OperationList, word: number): void {
  if ((word & 0x5f203c00) === 0x1e202000) list.noteFlagsChanged(); // FCMP
  const isConversion = (word & 0x5f20fc00) === 0x1e200000 || (word & 0x5f200000) === 0x1e000000;
  const isLaneMove = (word & 0xbfe0ec00) === 0x0e002c00;
  const fromGeneral = isConversion && [2, 3, 7].includes(bits(word, 16, 3));
  if (isLaneMove || (isConversion && !fromGeneral)) forget(list, targetRegister(word));
  else list.set(V0 + targetRegister(word));
}

function access(
  list: OperationList,
  word: number,
  register: Register,
  isLoad: boolean,
  offset: number,
  size: number,
): void {
  const isVector = isVectorAccess(word);
  const base = baseRegister(word);
  if (isVector || register !== ZERO) {
    if (isLoad) list.load(isVector ? V0 + register : register, base, offset, size);
    else list.store(isVector ? V0 + register : register, base, offset, size);
  } else if (!isLoad) {
    list.store(NONE, base, offset, size, 0);
  }
}

/** Indexing modes 1 (after the access) and 3 (before it) also move the base. */
function movesBase(mode: number): boolean {
  return mode === 1 || mode === 3;
}

function loadOrStorePair(list: OperationList, word: number): void {
  const first = targetRegister(word);
  const second = pairedRegister(word);
  const base = baseRegister(word);
  const size = isVectorAccess(word) ? 4 << (word >>> 30) : word < 0 ? 8 : 4;
  const mode = bits(word, 23, 2);
  const distance = signedBits(word, 15, 7) * size;
  const offset = mode === 1 ? 0 : distance;
  const isLoad = bits(word, 22, 1) === 1;
  // A load into the base itself must come last.
  if (first !== base) access(list, word, first, isLoad, offset, size);
  access(list, word, second, isLoad, offset + size, size);
  if (first === base) access(list, word, first, isLoad, offset, size);
  if (movesBase(mode)) list.add(base, base, distance);
}

function loadOrStore(list: OperationList, word: number): void {
  const register = targetRegister(word);
  const base = baseRegister(word);
  const isVector = isVectorAccess(word);
  const isLoad = bits(word, 22, isVector ? 1 : 2) !== 0;
  const size = accessSize(word);
  if (!isVector && bits(word, 23, 1) && size === 8) return; // a prefetch
  if (bits(word, 24, 1)) {
    access(list, word, register, isLoad, immediate12(word) * size, size);
  } else if (bits(word, 21, 1)) {
    // An index register, or an atomic operation.
    if (isLoad || bits(word, 10, 2) !== 2) forget(list, isVector ? V0 + register : register);
    else if (size === 1 && register === ZERO) list.terminate();
  } else {
    const mode = bits(word, 10, 2);
    const distance = signedBits(word, 12, 9);
    access(list, word, register, isLoad, mode === 1 ? 0 : distance, size);
    if (movesBase(mode)) list.add(base, base, distance);
  }
}

/** Exclusive, ordered, literal and structure accesses: every register that one of them may write is forgotten. */
function otherMemory(list: OperationList, word: number): void {
  if (isVectorAccess(word)) {
    for (let lane = 0; lane < 4; lane++) list.set(V0 + ((targetRegister(word) + lane) % 32));
    if (bits(word, 28, 1) === 0 && bits(word, 23, 1)) list.set(baseRegister(word));
  } else {
    forget(list, targetRegister(word));
    if (bits(word, 24, 6) === 0x08) {
      forget(list, pairedRegister(word));
      forget(list, secondSourceRegister(word));
    }
  }
}

function control(list: OperationList, word: number): void {
  const { address } = list;
  if (isDirectTransfer(word)) {
    list.transfer(word < 0 ? 'call' : 'jump', address + transferDistance(word));
  } else if ((word & 0x7e000000) === 0x34000000 || word >>> 24 === 0x54) {
    list.transfer('branch', address + signedBits(word, 5, 19) * 4);
  } else if ((word & 0x7e000000) === 0x36000000) {
    list.transfer('branch', address + signedBits(word, 5, 14) * 4);
  } else if (word >>> 25 === 0x6b) {
    const operation = bits(word, 21, 3);
    if (operation < 2) list.transferThrough(operation === 0 ? 'jump' : 'call', baseRegister(word));
    else list.end('return');
  } else if (word >>> 21 === 0x6a1) {
    list.end('trap');
  } else if (word >>> 21 === 0x6a9) {
    forget(list, targetRegister(word)); // MRS
  } else if (word >>> 21 === 0x6a0) {
    list.set(0); // SVC
  }
}

/** `adrp x16; add x16; br x16`: a linker's thunk, which the call that never returns before it doesn't fall into. */
function startsThunk(bytes: Buffer, at: number, word: number): boolean {
  return (
    isPcRelative(word) &&
    targetRegister(word) === X16 &&
    at + 12 <= bytes.length &&
    bytes.readUInt32LE(at + 8) === 0xd61f0200
  );
}

/** Follows what builds addresses, lengths and strings. Of any other instruction it knows only what it overwrites. */
export function decode(bytes: Buffer, address: number): Operation[] {
  const list = new OperationList();
  for (let at = 0; at + 4 <= bytes.length; at += 4) {
    const word = bytes.readInt32LE(at);
    if (at > 0 && startsThunk(bytes, at, word)) list.end('trap');
    list.address = address + at;
    if ((word & 0x1c000000) === 0x10000000) dataWithImmediate(list, word);
    else if ((word & 0x1c000000) === 0x14000000) control(list, word);
    else if ((word & 0x0e000000) === 0x0a000000) dataWithRegisters(list, word);
    else if ((word & 0x0e000000) === 0x0e000000) vectorData(list, word);
    else if ((word & 0x3a000000) === 0x28000000) loadOrStorePair(list, word);
    else if ((word & 0x3a000000) === 0x38000000) loadOrStore(list, word);
    else if ((word & 0x0a000000) === 0x08000000) otherMemory(list, word);
    else list.end('trap');
  }
  return list.operations;
}
