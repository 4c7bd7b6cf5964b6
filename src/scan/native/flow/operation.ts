/** A register's number in a processor's own order. Vector registers follow the general ones. */
export type Register = number;

/** As `base`: the address is `offset` alone. As `source`: the operand is `constant`. */
export const NONE: Register = -1;

/** A whole number below 2^53, or else its bytes in memory order, one character each. */
export type Constant = number | string;

/**
 * | kind | effect |
 * | --- | --- |
 * | `set` | target = constant, or unknown without one |
 * | `add` | target = the low `size` bytes of source + offset |
 * | `insert` | the `size` bytes of target from byte `offset` on = constant |
 * | `select` | target = source if `condition` holds, else `otherwise` |
 * | `load` | target = the `size` bytes at base + offset |
 * | `store` | the `size` bytes at base + offset = source |
 * | `terminate` | a zero byte is written at a computed place, as at the end of a copied string |
 * | `call`, `jump` | to source, or without one to `destination` |
 * | `branch` | to `destination`, or on to the next operation |
 * | `return`, `trap` | the path ends |
 */
export type OperationKind =
  'set' | 'add' | 'insert' | 'select' | 'load' | 'store' | 'terminate' | 'call' | 'jump' | 'branch' | 'return' | 'trap';

/**
 * The little that tracing needs to know of an instruction, in the same terms for every processor. Each operation has
 * all fields, whichever its kind uses, which keeps the code that reads them fast.
 */
export class Operation {
  target: Register = NONE;
  source: Register = NONE;
  otherwise: Register = NONE;
  base: Register = NONE;
  offset = 0;
  size = 0;
  condition = 0;
  destination = 0;
  constant: Constant | undefined = undefined;

  constructor(
    readonly kind: OperationKind,
    /** Of the instruction. */
    readonly address: number,
  ) {}
}

/** Collects the operations of one function. */
export class OperationList {
  readonly operations: Operation[] = [];
  /** The instruction that is being decoded. */
  address = 0;
  /** The last instruction that set the flags. */
  private comparison = 0;

  set(target: Register, constant?: Constant): void {
    const operation = this.append('set');
    operation.target = target;
    operation.constant = constant;
  }

  add(target: Register, source: Register, offset: number, size = 8): void {
    const operation = this.append('add');
    operation.target = target;
    operation.source = source;
    operation.offset = offset;
    operation.size = size;
  }

  insert(target: Register, offset: number, size: number, constant: number): void {
    const operation = this.append('insert');
    operation.target = target;
    operation.offset = offset;
    operation.size = size;
    operation.constant = constant;
  }

  noteFlagsChanged(): void {
    this.comparison = this.address;
  }

  /** `code` is a condition as the processor numbers it, from 0 to 15: its lowest bit negates it. */
  select(target: Register, code: number, source: Register, otherwise: Register): void {
    const operation = this.append('select');
    operation.target = target;
    operation.condition = this.comparison * 16 + code;
    operation.source = source;
    operation.otherwise = otherwise;
  }

  load(target: Register, base: Register, offset: number, size: number): void {
    const operation = this.append('load');
    operation.target = target;
    operation.base = base;
    operation.offset = offset;
    operation.size = size;
  }

  store(source: Register, base: Register, offset: number, size: number, constant?: Constant): void {
    const operation = this.append('store');
    operation.source = source;
    operation.base = base;
    operation.offset = offset;
    operation.size = size;
    operation.constant = constant;
  }

  terminate(): void {
    this.append('terminate');
  }

  transfer(kind: 'call' | 'jump' | 'branch', destination: number): void {
    this.append(kind).destination = destination;
  }

  transferThrough(kind: 'call' | 'jump', source: Register): void {
    this.append(kind).source = source;
  }

  end(kind: 'return' | 'trap'): void {
    this.append(kind);
  }

  private append(kind: OperationKind): Operation {
    const operation = new Operation(kind, this.address);
    this.operations.push(operation);
    return operation;
  }
}
