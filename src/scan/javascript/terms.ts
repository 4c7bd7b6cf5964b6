// A module's expressions, reduced to what can carry an environment or a name. A large build has millions, and they
// cross from a worker thread, so they lie in one array of integers: a header (kind and field count), then the fields.

/** The position of a term's header. */
export type Term = number;

/** Anything that can't matter, or that the walk doesn't model. */
export const NOTHING: Term = 0;
export const UNDEFINED: Term = 1;
/** Stands for the key of `...value` in an object. */
export const SPREAD: Term = 2;
/** Stands for the enclosing function of an object that only gathers what is assigned to a variable's properties. */
export const ATTACHED: Term = 3;
/** A string that code puts together in a way that the walk doesn't model. */
export const UNKNOWN_TEXT: Term = 4;
/** The terms above have no fields. Those of a module follow them. */
export const FIRST_TERM: Term = 5;

export const TermKind = {
  nothing: 0,
  text: 1,
  variable: 2,
  /** One term or another. */
  either: 3,
  /** A name that no scope declares. */
  global: 4,
  /** What an import's specifier means. */
  module: 5,
  /** What a function's callers pass at one position. */
  argument: 6,
  function: 7,
  call: 8,
  object: 9,
  list: 10,
  /** A value that follows from another, as a `StepKind` says. */
  step: 11,
  /** The three things that code can do with a variable, if the object proves to be an environment. */
  read: 12,
  planted: 13,
  removed: 14,
  /** `Object.fromEntries`: a write of each entry. The entry stands in the place of the key. */
  entries: 15,
  /** A call such as `x.has(key)`, which the walk took for the built-in method, in case `x` has one of its own. */
  ownCall: 16,
} as const;
export type TermKind = (typeof TermKind)[keyof typeof TermKind];
export type UseKind = (typeof TermKind)['read' | 'planted' | 'removed' | 'entries'];
export type CallKind = (typeof TermKind)['call' | 'ownCall'];

/** The ways from one value to another, and what each has for its operand. */
export const StepKind = {
  /** A property. The text of its name. */
  member: 0,
  /** Any element or property. The key, if there is one. */
  element: 1,
  /** Any key of an object. */
  key: 2,
  /** The text that is added. */
  prepend: 3,
  append: 4,
  upperCase: 5,
  lowerCase: 6,
  /** Whether the subject is one of some names. The names. */
  among: 7,
  not: 8,
} as const;
export type StepKind = (typeof StepKind)[keyof typeof StepKind];

// A header holds, from its lowest bit: the kind, one flag, and the number of fields.
export const KIND_MASK = 0b11111;
/** Set where the module alone shows that a term is something's `env`, or a copy of one. */
export const SHOWS_ENV = 0b100000;
export const COUNT_SHIFT = 6;

// Where each field lies, counted from the header. A plural stands for all further words of the term.
/** Of a text, a global and a module. */
export const NAMED = { stringIndex: 1 } as const;
export const VARIABLE = { definition: 1, isUsed: 2 } as const;
export const EITHER = { earlier: 1, later: 2 } as const;
export const ARGUMENT = { function: 1, position: 2, isOpenEnded: 3 } as const;
export const FUNCTION = { result: 1, end: 2 } as const;
export const STEP = { subject: 1, kind: 2, operand: 3 } as const;
/** A list, a call, an object and a use start alike: with where they stand in the code. */
export const IN_CODE = { enclosingFunction: 1, offset: 2, guard: 3 } as const;
export const LIST = { ...IN_CODE, elements: 4 } as const;
export const CALL = { ...IN_CODE, callee: 4, arguments: 5 } as const;
/** Each property takes two words: its key, then its value. */
export const OBJECT = { ...IN_CODE, properties: 4 } as const;
export const USE = { ...IN_CODE, object: 4, key: 5, value: 6 } as const;

export interface Property {
  key: Term;
  value: Term;
}

/** `...value` in an object. */
export function spreadOf(value: Term): Property {
  return { key: SPREAD, value };
}
