import type { SourceModule } from '../../../unpack/bun/graph.js';
import type { ModuleFacts } from '../facts.js';
import type { GapKind } from '../gaps.js';
import { TermReader } from '../term-reader.js';
import { StepKind, type Term } from '../terms.js';

/** A module, as the linker sees it. */
export class LinkedModule extends TermReader {
  readonly namespace: JsValue = { kind: 'namespace', module: this };
  /** For each term, the index of its values in `known`. A Map would take much of the linker's time. */
  private readonly slots: Int32Array;
  private readonly known: (JsValues | undefined)[] = [undefined, NONE];

  constructor(
    readonly source: SourceModule,
    readonly facts: ModuleFacts,
  ) {
    super(facts.words, facts.strings);
    this.slots = new Int32Array(facts.words.length);
  }

  /** The values of a term that has been asked for before. */
  recall(term: Term): JsValues | undefined {
    return this.known[Math.max(0, this.slots[term] as number)];
  }

  /** How many evaluations were under way when that of the term began, if it still is. Else 0. */
  openAt(term: Term): number {
    return Math.max(0, -(this.slots[term] as number));
  }

  open(term: Term, depth: number): void {
    this.slots[term] = -depth;
  }

  forget(term: Term): void {
    this.slots[term] = 0;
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
  /** Those of the computed keys whose value is `undefined`. */
  blankedKeys: Term[];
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
  /** Whether it stands for all later positions too. */
  isOpenEnded: boolean;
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
export interface ReturnedList extends ModuleTerm {
  kind: 'returned-list';
  positions: JsValues[];
}

/** Stands for values that are not known, and goes wherever they would. It becomes a gap where a name depends on it. */
export interface Unfollowed {
  kind: 'unfollowed';
  gap: GapKind;
}

/** What an expression may evaluate to. Equal values are identical objects. */
export type JsValue =
  | WrittenValue
  | Argument
  | DerivedValue
  | ReturnedList
  | { kind: 'text'; text: string }
  | Namespace
  | Unfollowed
  | { kind: 'builtin' };

export type JsValues = readonly JsValue[];

export const NONE: JsValues = [];

export const GLOBAL_OBJECT: JsValue = { kind: 'builtin' };
/** `process`, `Bun` or `import.meta`: whatever has the environment as its `env`. */
export const PROCESS: JsValue = { kind: 'builtin' };
export const PROCESS_ENV: JsValue = { kind: 'builtin' };
/** The `env` of something whose origin is unknown. It is taken for an environment under upper-case names alone. */
export const PRESUMED_ENV: JsValue = { kind: 'builtin' };

/** What comes from outside the build, or from code that isn't modelled. */
export const UNKNOWN: JsValues = [{ kind: 'unfollowed', gap: 'computed-name' }];
/** What lies beyond a limit on depth, or on number. */
export const TOO_FAR: JsValues = [{ kind: 'unfollowed', gap: 'long-chain' }];
/** A property too deep in an argument. It may be a name, but is an environment only if it is called like one. */
export const DEEP_PROPERTY: JsValues = [{ kind: 'unfollowed', gap: 'long-chain' }];
export const TOO_MANY: JsValues = [{ kind: 'unfollowed', gap: 'many-values' }];

export function isFollowed(value: JsValue): boolean {
  return value.kind !== 'unfollowed';
}

export function isBeyondLimit(value: JsValue): value is Unfollowed {
  return value.kind === 'unfollowed' && value !== UNKNOWN[0];
}

/** Far above any real list of names, or table that holds names. */
const MAX_TEXTS = 5000;
const MAX_OTHERS = 200;
/** Code that walks a tree derives values from its arguments without end, and none of them is an environment. */
const MAX_DERIVED = 12;
const MAX_TESTS = 24;

/** Like `flatMap`, without repeats, and within the limits. */
export function gather<T>(items: readonly T[], valuesOf: (item: T) => JsValues): JsValues {
  if (items.length === 1) return valuesOf(items[0] as T);
  let first = NONE;
  let parts: JsValues[] | undefined;
  for (const item of items) {
    const values = valuesOf(item);
    if (values.length === 0 || values === first) continue;
    if (first === NONE) first = values;
    else if (parts) parts.push(values);
    else parts = [first, values];
  }
  return parts ? union(parts) : first;
}

function isTest({ step }: DerivedValue): boolean {
  return step.kind === StepKind.among || step.kind === StepKind.not;
}

function union(parts: JsValues[]): JsValues {
  const all = new Set<JsValue>();
  let texts = MAX_TEXTS;
  let derived = MAX_DERIVED;
  let tests = MAX_TESTS;
  let others = MAX_OTHERS;
  for (const values of parts) {
    for (const value of values) {
      if (all.has(value)) continue;
      if (value.kind === 'builtin' || value.kind === 'unfollowed') {
        all.add(value);
        continue;
      }
      const room =
        value.kind === 'text' ? texts-- : value.kind !== 'derived' ? others-- : isTest(value) ? tests-- : derived--;
      all.add(room > 0 ? value : (TOO_MANY[0] as JsValue));
    }
  }
  return [...all];
}

/** The argument that a value stands for or is derived from. */
export function argumentBehind(value: JsValue): Argument | undefined {
  const root = value.kind === 'derived' ? value.root : value;
  return root.kind === 'argument' ? root : undefined;
}

/** The object whose keys a value runs through, in whatever case. */
export function ownerOfKey(value: JsValue): JsValue | undefined {
  if (value.kind !== 'derived') return undefined;
  const { kind } = value.step;
  if (kind === StepKind.upperCase || kind === StepKind.lowerCase) return ownerOfKey(value.from);
  return kind === StepKind.key ? value.from : undefined;
}

/** `(key) => …` or `([key, value]) => …` */
export function isCallbackKey(value: JsValue): boolean {
  return value.kind === 'argument' || (value.kind === 'derived' && value.length === 1 && value.step.text === '0');
}
