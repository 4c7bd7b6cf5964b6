import {
  ARGUMENT,
  CALL,
  EITHER,
  FUNCTION,
  KIND_BITS,
  LIST,
  NAMED,
  NOTHING,
  OBJECT,
  type Property,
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
    return ((this.words[term] as number) >>> KIND_BITS) + 1 - field;
  }

  private fieldsFrom(term: Term, field: number): Term[] {
    const fields: Term[] = [];
    for (let index = 0; index < this.countFrom(term, field); index++) fields.push(this.field(term, field + index));
    return fields;
  }

  kind(term: Term): TermKind {
    return ((this.words[term] as number) & ((1 << KIND_BITS) - 1)) as TermKind;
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

  functionOf(argument: Term): Term {
    return this.field(argument, ARGUMENT.function);
  }

  position(argument: Term): number {
    return this.field(argument, ARGUMENT.position);
  }

  /** A variable that holds what the function returns. */
  result(fn: Term): Term {
    return this.field(fn, FUNCTION.result);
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

  enclosingFunction(callObjectOrUse: Term): Term {
    return this.field(callObjectOrUse, CALL.enclosingFunction);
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

  usedKey(use: Term): Term {
    return this.field(use, USE.key);
  }
}
