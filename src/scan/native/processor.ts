import type { Operation, Register } from './flow/operation.js';

/** How functions are called. Rust's own convention uses the registers of the platform's. */
export interface Convention {
  registerCount: number;
  parameters: readonly Register[];
  /** Where a result comes back: a single word in `pointer`, and a slice in both. */
  results: { pointer: Register; length: Register };
  /** Holds the address for a result that is too large for registers. */
  resultPointer: Register;
  clobbered: readonly Register[];
  stackPointer: Register;
  /** From the stack pointer, just before a call, to the first argument that has no register. */
  stackArgumentsOffset: number;
}

/** What a quick pass over a function's bytes notes. It may note too much: only a trace proves anything. */
export interface SweepSink {
  /** The function takes this address, or loads from it. */
  reference(address: number): void;
  /** It loads a word from this address, which may be a function's. */
  slot(address: number): void;
  /** It calls this address or jumps there out of itself, or may do so through a register in which it forms it. */
  call(address: number): void;
  /** One of its instructions holds upper-case text. */
  immediateText(): void;
}

/** How far a sweep may read past the end of a function, without using what it finds there. */
export const WINDOW_SLACK = 64;

/** A stretch of code in memory, seen in two ways. */
export interface CodeWindow {
  bytes: Uint8Array;
  view: DataView;
  /** No instruction is farther than this from any of the executable's code or data. */
  reach: number;
}

export interface Inspection {
  /** How many instructions the processor would reject. */
  invalid: number;
  /** The targets of the direct calls. */
  calls: number[];
}

/** What it takes to tell code from other bytes. They may start and end within a function. */
export interface Inspector {
  /** How many invalid instructions random bytes have. */
  invalidPerKilobyteOfNoise: number;
  /** Quick, so some bytes only look like a call. It goes on while `visit` returns true. */
  visitLikelyCalls(bytes: Buffer, address: number, visit: (target: number) => boolean): void;
  inspect(bytes: Buffer, address: number): Inspection;
  /** Whether a function can start at `at`: another one or its padding ends there, and no more padding follows. */
  mayStartFunction(bytes: Buffer, at: number): boolean;
}

export interface Processor {
  convention: Convention;
  inspector: Inspector;
  /** `window` from `start` to `end` is a function, and byte 0 is loaded at `origin`. */
  sweep(window: CodeWindow, start: number, end: number, origin: number, sink: SweepSink): void;
  decode(bytes: Buffer, address: number): Operation[];
}
