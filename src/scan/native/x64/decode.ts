import type { Instruction } from 'iced-x86';
import { type Constant, NONE, type Operation, OperationList, type Register } from '../flow/operation.js';
import { constantOf, truncated } from '../flow/values.js';
import { iced, type OpcodeTraits, traitsOf, writesOf } from './opcodes.js';
import { RAX, RSP, SCRATCH, VECTOR_COUNT, XMM0 } from './registers.js';

const { Decoder, DecoderOptions, Register: Named, RegisterExt } = iced;

function numberOf(register: number): Register {
  if (RegisterExt.isGPR(register)) return RegisterExt.number(RegisterExt.fullRegister(register));
  const isVector = RegisterExt.isVectorRegister(register) && RegisterExt.number(register) < VECTOR_COUNT;
  return isVector ? XMM0 + RegisterExt.number(register) : NONE;
}

/** By iced's number for a register: ours, and how many of its bytes are meant. AH to BH count as unknown bytes. */
const NUMBERS = Int8Array.from({ length: Named.TMM7 + 1 }, (_, register) => numberOf(register));
const SIZES = Uint8Array.from(NUMBERS, (_, register) =>
  register >= Named.AH && register <= Named.BH ? 0 : RegisterExt.size(register),
);

function sourceOf(register: number): Register {
  return SIZES[register] ? (NUMBERS[register] ?? NONE) : NONE;
}

/** Turns instructions into operations. iced decodes as if at address 0, so that a branch's target fits 32 bits. */
class Lifter {
  readonly list = new OperationList();
  /** The memory operand, after `locate`. */
  private base: Register = NONE;
  private offset = 0;

  constructor(
    private readonly instruction: Instruction,
    private readonly origin: number,
  ) {}

  lift(traits: OpcodeTraits): void {
    const { list, instruction } = this;
    if (traits.changesFlags) list.noteFlagsChanged();
    switch (traits.effect) {
      case 'none':
        break;
      case 'move':
        this.move(traits);
        break;
      case 'address':
        this.takeAddress();
        break;
      case 'add':
      case 'subtract':
      case 'xor':
        this.calculate(traits);
        break;
      case 'select':
        this.select(traits);
        break;
      case 'push':
        list.add(RSP, RSP, -8);
        list.store(sourceOf(instruction.op0Register), RSP, 0, 8, this.immediate(traits));
        break;
      case 'pop':
        this.pop();
        break;
      case 'call':
      case 'jump':
        this.transfer(traits, traits.effect);
        break;
      case 'branch':
        list.transfer('branch', this.origin + (instruction.nearBranch32 | 0));
        break;
      case 'return':
      case 'trap':
        list.end(traits.effect);
        break;
      case 'overwrite':
        this.overwrite(traits, instruction.op0Register);
        break;
      case 'other':
        for (const register of writesOf(instruction).registers) this.forget(register);
    }
  }

  /** Whether the memory operand is a plain base and offset. */
  private locate(): boolean {
    const { instruction } = this;
    if (instruction.memoryIndex !== Named.None) return false;
    const base = instruction.memoryBase;
    if (base === Named.None && instruction.hasSegmentPrefix) return false;
    this.base = NUMBERS[base] ?? NONE;
    this.offset = Number(BigInt.asIntN(64, instruction.memoryDisplacement)) + (base === Named.RIP ? this.origin : 0);
    return true;
  }

  private forget(register: number): void {
    const number = NUMBERS[register] ?? NONE;
    if (number !== NONE) this.list.set(number);
  }

  private overwrite(traits: OpcodeTraits, register: number): void {
    if (register !== Named.None) this.forget(register);
    else if (this.locate()) this.list.store(NONE, this.base, this.offset, traits.memorySize);
  }

  private immediate(traits: OpcodeTraits): Constant | undefined {
    return traits.hasImmediate ? constantOf(this.instruction.immediate(traits.lastOperand)) : undefined;
  }

  private move(traits: OpcodeTraits): void {
    const { list, instruction } = this;
    const to = instruction.op0Register;
    const from = traits.hasImmediate ? Named.None : instruction.op1Register;
    if (to !== Named.None) {
      this.moveToRegister(traits, to, from);
    } else if (this.locate()) {
      list.store(sourceOf(from), this.base, this.offset, traits.memorySize, this.immediate(traits));
    } else if (traits.memorySize === 1 && this.immediate(traits) === 0) {
      list.terminate();
    }
  }

  private moveToRegister(traits: OpcodeTraits, to: number, from: number): void {
    const { list } = this;
    const target = NUMBERS[to] ?? NONE;
    const size = SIZES[to] ?? 0;
    // A write of one or two bytes keeps the rest of the register.
    if (target === NONE || size < 4) {
      this.forget(to);
    } else if (traits.hasImmediate) {
      list.set(target, truncated(this.immediate(traits), size) as Constant);
    } else if (from === Named.None && this.locate()) {
      list.load(target, this.base, this.offset, traits.memorySize);
    } else if (sourceOf(from) !== NONE) {
      // The size that the instruction would read from memory is also what it takes of a register.
      list.add(target, sourceOf(from), 0, traits.memorySize);
    } else {
      list.set(target);
    }
  }

  private select(traits: OpcodeTraits): void {
    const target = NUMBERS[this.instruction.op0Register] ?? NONE;
    this.list.select(target, traits.condition, sourceOf(this.instruction.op1Register), target);
  }

  private takeAddress(): void {
    const to = this.instruction.op0Register;
    const target = NUMBERS[to] ?? NONE;
    if (!this.locate()) this.list.set(target);
    else if (this.base === NONE) this.list.set(target, this.offset);
    else this.list.add(target, this.base, this.offset, SIZES[to]);
  }

  private calculate(traits: OpcodeTraits): void {
    const { list, instruction } = this;
    const to = instruction.op0Register;
    const target = NUMBERS[to] ?? NONE;
    const size = SIZES[to] ?? 0;
    if (size >= 4 && traits.hasImmediate && traits.effect !== 'xor') {
      const amount = Number(BigInt.asIntN(32, instruction.immediate(traits.lastOperand)));
      list.add(target, target, traits.effect === 'add' ? amount : -amount, size);
    } else if (size >= 4 && traits.effect === 'xor' && instruction.op1Register === to) {
      list.set(target, 0);
    } else if (target === RSP && NUMBERS[instruction.op1Register] === RAX) {
      this.growProbedFrame();
    } else {
      this.overwrite(traits, to);
    }
  }

  /** `mov eax, SIZE; call probe; sub rsp, rax` opens a large frame. The probe keeps every register. */
  private growProbedFrame(): void {
    const { operations } = this.list;
    const [size, probe] = operations.slice(-2);
    if (probe?.kind === 'call' && size?.target === RAX && typeof size.constant === 'number') {
      operations.pop();
      this.list.add(RSP, RSP, -size.constant);
    } else {
      this.list.set(RSP);
    }
  }

  /** Code built for size loads a small constant by `push 5; pop rdx`. */
  private pop(): void {
    const last = this.list.operations.at(-1);
    const pushed = last?.kind === 'store' && last.base === RSP && last.offset === 0 ? last.constant : undefined;
    const target = NUMBERS[this.instruction.op0Register] ?? NONE;
    this.list.add(RSP, RSP, 8);
    if (target !== NONE) this.list.set(target, pushed);
  }

  private transfer(traits: OpcodeTraits, kind: 'call' | 'jump'): void {
    const { list, instruction } = this;
    const register = NUMBERS[instruction.op0Register] ?? NONE;
    if (traits.isDirect) {
      list.transfer(kind, this.origin + (instruction.nearBranch32 | 0));
    } else if (register !== NONE) {
      list.transferThrough(kind, register);
    } else {
      if (traits.memorySize === 8 && this.locate()) list.load(SCRATCH, this.base, this.offset, 8);
      else list.set(SCRATCH);
      list.transferThrough(kind, SCRATCH);
    }
  }
}

const instruction = new iced.Instruction();

export function decode(bytes: Buffer, address: number): Operation[] {
  const decoder = new Decoder(64, bytes, DecoderOptions.None);
  const lifter = new Lifter(instruction, address);
  for (let at = 0; at < bytes.length; at += instruction.length || 1) {
    decoder.decodeOut(instruction);
    lifter.list.address = address + at;
    lifter.lift(traitsOf(instruction));
  }
  decoder.free();
  return lifter.list.operations;
}
