import { createRequire } from 'node:module';
import type * as Iced from 'iced-x86';

/** An `import` would have Node search a megabyte of CommonJS for its exports first. */
export const iced: typeof Iced = createRequire(import.meta.url)('iced-x86');
const { ConditionCode, FlowControl, InstructionInfoFactory, MemorySizeExt, Mnemonic, OpAccess, OpKind } = iced;

export type OpcodeEffect =
  | 'none'
  | 'move'
  | 'address'
  | 'add'
  | 'subtract'
  | 'xor'
  | 'select'
  | 'push'
  | 'pop'
  | 'call'
  | 'jump'
  | 'branch'
  | 'return'
  | 'trap'
  /** It changes its first operand alone, in a way that isn't followed. */
  | 'overwrite'
  /** It changes registers besides, as `mul` and `xchg` do. */
  | 'other';

/** What all instructions with one of iced's codes share. Asking once spares millions of calls into WebAssembly. */
export interface OpcodeTraits {
  effect: OpcodeEffect;
  /** The index of its last operand, which is where an immediate stands. */
  lastOperand: number;
  hasImmediate: boolean;
  isDirect: boolean;
  changesFlags: boolean;
  /** Of a conditional move, as the instruction set numbers it. */
  condition: number;
  memorySize: number;
}

const MOVES = ['Mov', 'Movzx', 'Movd', 'Movq', 'Movups', 'Movaps', 'Movupd', 'Movapd', 'Movdqu', 'Movdqa'] as const;
const AVX_MOVES = ['Vmovd', 'Vmovq', 'Vmovups', 'Vmovaps', 'Vmovupd', 'Vmovapd', 'Vmovdqu', 'Vmovdqa'] as const;
const BY_MNEMONIC = new Map<Iced.Mnemonic, OpcodeEffect>([
  ...[...MOVES, ...AVX_MOVES].map((name): [Iced.Mnemonic, OpcodeEffect] => [Mnemonic[name], 'move']),
  [Mnemonic.Lea, 'address'],
  [Mnemonic.Add, 'add'],
  [Mnemonic.Sub, 'subtract'],
  [Mnemonic.Xor, 'xor'],
  [Mnemonic.Push, 'push'],
  [Mnemonic.Pop, 'pop'],
  [Mnemonic.Syscall, 'call'],
]);
const BY_FLOW = new Map<Iced.FlowControl, OpcodeEffect>([
  [FlowControl.Call, 'call'],
  [FlowControl.IndirectCall, 'call'],
  [FlowControl.UnconditionalBranch, 'jump'],
  [FlowControl.IndirectBranch, 'jump'],
  [FlowControl.ConditionalBranch, 'branch'],
  [FlowControl.Return, 'return'],
  [FlowControl.Interrupt, 'trap'],
  [FlowControl.Exception, 'trap'],
]);
const WRITES = new Set([OpAccess.Write, OpAccess.CondWrite, OpAccess.ReadWrite, OpAccess.ReadCondWrite]);

const factory = new InstructionInfoFactory();

export function writesOf(instruction: Iced.Instruction): { first: boolean; registers: Iced.Register[] } {
  const info = factory.info(instruction);
  const registers: Iced.Register[] = [];
  for (const used of info.usedRegisters() as Iced.UsedRegister[]) {
    if (WRITES.has(used.access)) registers.push(used.register);
    used.free();
  }
  const first = WRITES.has(info.op0Access);
  info.free();
  return { first, registers };
}

function effectOf(instruction: Iced.Instruction): OpcodeEffect {
  const known = BY_MNEMONIC.get(instruction.mnemonic) ?? BY_FLOW.get(instruction.flowControl);
  if (known) return known;
  if (Mnemonic[instruction.mnemonic]?.startsWith('Cmov')) return 'select';
  const { first, registers } = writesOf(instruction);
  const explicit = Number(first && instruction.op0Kind === OpKind.Register);
  if (registers.length > explicit || instruction.mnemonic === Mnemonic.Xchg) return 'other';
  return first ? 'overwrite' : 'none';
}

const traitsByCode: (OpcodeTraits | undefined)[] = new Array(2 ** 13).fill(undefined);

export function traitsOf(instruction: Iced.Instruction): OpcodeTraits {
  const { code } = instruction;
  const known = traitsByCode[code];
  if (known) return known;
  const lastOperand = instruction.opCount - 1;
  const last = lastOperand < 0 ? OpKind.Register : instruction.opKind(lastOperand);
  const traits = {
    effect: effectOf(instruction),
    lastOperand,
    hasImmediate: last >= OpKind.Immediate8 && last <= OpKind.Immediate32to64,
    isDirect: last === OpKind.NearBranch64,
    changesFlags: instruction.rflagsModified !== 0,
    condition: instruction.conditionCode - ConditionCode.o,
    memorySize: MemorySizeExt.size(instruction.memorySize),
  };
  traitsByCode[code] = traits;
  return traits;
}
