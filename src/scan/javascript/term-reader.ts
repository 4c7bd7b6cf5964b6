import {
  ARGUMENT,
  CALL,
  COUNT_SHIFT,
  EITHER,
  FUNCTION,
  IN_CODE,
  KIND_MASK,
  LIST,
  NAMED,
  NOTHING,
  OBJECT,
  type Property,
  SHOWS_ENV,
  STEP,
  StepKind,
  type Term,
  TermKind,
  USE,
  VARIABLE,
} from './terms.js';

/** Reads the fields of a module's terms by name. A method's parameter says which kind of term it takes. */
export class TermReader {
  constructor(
    protected words: Int32Array,
    readonly strings: string[],
  ) {}

  protected field(term: Term, field: number): number {
    return this.words[term + field] as number;
  }

  /** How many words the term has from this field on. */
  private countFrom(term: Term, field: number): number {
    return ((this.words[term] as number) >>> COUNT_SHIFT) + 1 - field;
  }

  private fieldsFrom(term: Term, field: number): Term[] {
    const fields: Term[] = [];
    for (let index = 0; index < this.countFrom(term, field); index++) fields.push(this.field(term, field + index));
    return fields;
  }

  kind(term: Term): TermKind {
    return ((this.words[term] as number) & KIND_MASK) as TermKind;
  }

  showsEnv(term: Term): boolean {
    return ((this.words[term] as number) & SHOWS_ENV) !== 0;
  }

  stringIndex(text: Term): number {
    return this.field(text, NAMED.stringIndex);
  }

  /** A text, a global's name, or a module's specifier. */
  string(named: Term): string {
    return this.strings[this.stringIndex(named)] as string;
  }

  textOf(term: Term): string | undefined {
    return this.kind(term) === TermKind.text ? this.string(term) : undefined;
  }

  /** All that a variable ever holds, or else the term itself. */
  definition(term: Term): Term {
    return this.kind(term) === TermKind.variable ? this.field(term, VARIABLE.definition) : term;
  }

  earlier(either: Term): Term {
    return this.field(either, EITHER.earlier);
  }

  later(either: Term): Term {
    return this.field(either, EITHER.later);
  }

  /** The leaves of a tree of `either`s, which may be thousands deep, in order and each once. */
  alternatives(term: Term): Term[] {
    const leaves: Term[] = [];
    const seen = new Set<Term>();
    const pending = [term];
    for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
      if (next === NOTHING || seen.has(next)) continue;
      seen.add(next);
      if (this.kind(next) === TermKind.either) pending.push(this.later(next), this.earlier(next));
      else leaves.push(next);
    }
    return leaves;
  }

  functionOf(argument: Term): Term {
    return this.field(argument, ARGUMENT.function);
  }

  position(argument: Term): number {
    return this.field(argument, ARGUMENT.position);
  }

  /** Whether it also stands for all arguments after its position. */
  isOpenEnded(argument: Term): boolean {
    return this.field(argument, ARGUMENT.isOpenEnded) === 1;
  }

  /** A variable that holds what the function returns. */
  result(fn: Term): Term {
    return this.field(fn, FUNCTION.result);
  }

  /** The terms that the function's code made. */
  *termsIn(fn: Term): Generator<Term> {
    for (let term = fn; term < this.field(fn, FUNCTION.end); term += this.countFrom(term, 0)) yield term;
  }

  subject(step: Term): Term {
    return this.field(step, STEP.subject);
  }

  stepKind(step: Term): StepKind {
    return this.field(step, STEP.kind) as StepKind;
  }

  stepOperand(step: Term): Term {
    return this.field(step, STEP.operand);
  }

  isStep(term: Term, kind: StepKind): boolean {
    return this.kind(term) === TermKind.step && this.stepKind(term) === kind;
  }

  /** `b` for `a.b`. */
  memberName(term: Term): string | undefined {
    return this.isStep(term, StepKind.member) ? this.string(this.stepOperand(term)) : undefined;
  }

  elementCount(list: Term): number {
    return this.countFrom(list, LIST.elements);
  }

  elementAt(list: Term, index: number): Term {
    return index < this.elementCount(list) ? this.field(list, LIST.elements + index) : NOTHING;
  }

  elements(list: Term): Term[] {
    return this.fieldsFrom(list, LIST.elements);
  }

  enclosingFunction(inCode: Term): Term {
    return this.field(inCode, IN_CODE.enclosingFunction);
  }

  /** Where the expression starts in the module's text. */
  offset(inCode: Term): number {
    return this.field(inCode, IN_CODE.offset);
  }

  /** The tests that hold where the expression is reached, as alternatives. */
  guard(inCode: Term): Term {
    return this.field(inCode, IN_CODE.guard);
  }

  isCall(term: Term): boolean {
    return this.kind(term) === TermKind.call || this.kind(term) === TermKind.ownCall;
  }

  callee(call: Term): Term {
    return this.field(call, CALL.callee);
  }

  argumentCount(call: Term): number {
    return this.countFrom(call, CALL.arguments);
  }

  argumentAt(call: Term, position: number): Term {
    return position < this.argumentCount(call) ? this.field(call, CALL.arguments + position) : NOTHING;
  }

  arguments(call: Term): Term[] {
    return this.fieldsFrom(call, CALL.arguments);
  }

  /** None for a term that is no object. */
  propertyCount(term: Term): number {
    return this.kind(term) === TermKind.object ? this.countFrom(term, OBJECT.properties) / 2 : 0;
  }

  keyAt(object: Term, index: number): Term {
    return this.field(object, OBJECT.properties + 2 * index);
  }

  valueAt(object: Term, index: number): Term {
    return this.field(object, OBJECT.properties + 2 * index + 1);
  }

  properties(term: Term): Property[] {
    const properties: Property[] = [];
    for (let index = 0; index < this.propertyCount(term); index++) {
      properties.push({ key: this.keyAt(term, index), value: this.valueAt(term, index) });
    }
    return properties;
  }

  usedObject(use: Term): Term {
    return this.field(use, USE.object);
  }

  writtenValue(use: Term): Term {
    return this.field(use, USE.value);
  }

  usedKey(use: Term): Term {
    return this.field(use, USE.key);
  }
}
