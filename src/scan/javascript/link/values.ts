import type { ModuleFacts } from '../facts.js';
import { TermReader } from '../term-reader.js';
import type { StepKind, Term } from '../terms.js';

/** A module, as the linker sees it. */
export class LinkedModule extends TermReader {
  readonly namespace: JsValue = { kind: 'namespace', module: this };
  /** For each term, the index of its values in `known`. A Map would take much of the linker's time. */
  private readonly slots: Int32Array;
  private readonly known: (JsValues | undefined)[] = [undefined, NONE];

  constructor(
    readonly name: string,
    readonly facts: ModuleFacts,
  ) {
    super(facts.words, facts.strings);
    this.slots = new Int32Array(facts.words.length);
  }

  /** The values of a term that has been asked for before. */
  recall(term: Term): JsValues | undefined {
    return this.known[this.slots[term] as number];
  }

  remember(term: Term, values: JsValues): void {
    this.slots[term] = values.length === 0 ? 1 : this.known.push(values) - 1;
  }
}

/** A term of some module. */
export interface ModuleTerm {
  module: LinkedModule;
  term: Term;
}

/** A step with its operand: a string, or for `among` the term of the names. */
export interface Step {
  kind: StepKind;
  text: string;
  names?: ModuleTerm;
}

/** The properties of an object, sorted by how their keys are given. */
export interface PropertyTable {
  named: Map<string, Term[]>;
  spreads: Term[];
  computedKeys: Term[];
  values: Term[];
}

/** Something that is written out at one place in the source. */
export interface WrittenValue extends ModuleTerm {
  kind: 'function' | 'object' | 'list';
  /** Kept here by `propertyTableOf`. */
  table?: PropertyTable;
}

/** Whatever a function's callers pass at one position. */
export interface Argument {
  kind: 'argument';
  of: WrittenValue;
  position: number;
}

/** A step that can't be made yet: from an argument, or from a key of an object that may be an environment. */
export interface DerivedValue {
  kind: 'derived';
  from: JsValue;
  step: Step;
  /** The argument or object at the start, how many steps away it is, and how many of those go to a property. */
  root: JsValue;
  length: number;
  depth: number;
}

/** All that a module exports. */
export interface Namespace {
  kind: 'namespace';
  module: LinkedModule;
}

/** An array that a function returns, as it is in one call: the values at each position. */
export interface ReturnedList {
  kind: 'returned-list';
  positions: JsValues[];
}

/** What an expression may evaluate to. Equal values are identical objects. */
export type JsValue =
  | WrittenValue
  | Argument
  | DerivedValue
  | ReturnedList
  | { kind: 'text'; text: string }
  | Namespace
  | { kind: 'builtin' };

export type JsValues = readonly JsValue[];

export const NONE: JsValues = [];

export const GLOBAL_OBJECT: JsValue = { kind: 'builtin' };
/** `process`, `Bun` or `import.meta`: whatever has the environment as its `env`. */
export const PROCESS: JsValue = { kind: 'builtin' };
export const PROCESS_ENV: JsValue = { kind: 'builtin' };
/** The `env` of something whose origin is unknown. It is taken for an environment under upper-case names alone. */
export const PRESUMED_ENV: JsValue = { kind: 'builtin' };

/** Far above any real list of names, or table that holds names. The rest is dropped. */
const MAX_TEXTS = 5000;
const MAX_OTHERS = 200;
/** Code that walks a tree derives values from its arguments without end, and none of them is an environment. */
const MAX_DERIVED = 12;

/** Like `flatMap`, without repeats, and within the limits. */
export function gather<T>(items: readonly T[], valuesOf: (item: T) => JsValues): JsValues {
  let first = NONE;
  let parts: JsValues[] | undefined;
  for (const item of items) {
    const values = valuesOf(item);
    if (values.length === 0) continue;
    if (first === NONE) first = values;
    else if (parts) parts.push(values);
    else parts = [first, values];
  }
  return parts ? union(parts) : first;
}

function union(parts: JsValues[]): JsValues {
  const all = new Set<JsValue>();
  let texts = MAX_TEXTS;
  let derived = MAX_DERIVED;
  let others = MAX_OTHERS;
  for (const values of parts) {
    for (const value of values) {
      if (all.has(value)) continue;
      const room = value.kind === 'text' ? texts-- : value.kind === 'derived' ? derived-- : others--;
      if (room > 0 || value.kind === 'builtin') all.add(value);
    }
  }
  return [...all];
}

/** Whether `gather` has no room for more texts, or for more others, and so may have dropped some. */
export function isFull(values: JsValues): boolean {
  if (values.length < MAX_OTHERS) return false;
  const texts = values.filter(({ kind }) => kind === 'text');
  const others = values.filter(({ kind }) => kind !== 'text' && kind !== 'derived' && kind !== 'builtin');
  return texts.length >= MAX_TEXTS || others.length >= MAX_OTHERS;
}

/** The argument that a value stands for or is derived from. */
export function argumentBehind(value: JsValue): Argument | undefined {
  const root = value.kind === 'derived' ? value.root : value;
  return root.kind === 'argument' ? root : undefined;
}
