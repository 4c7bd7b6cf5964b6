import { TermReader } from './term-reader.js';
import {
  ARGUMENT,
  CALL,
  type CallKind,
  COUNT_SHIFT,
  EITHER,
  FIRST_TERM,
  FUNCTION,
  IN_CODE,
  LIST,
  NAMED,
  NOTHING,
  OBJECT,
  type Property,
  SHOWS_ENV,
  SPREAD,
  STEP,
  StepKind,
  type Term,
  TermKind,
  USE,
  type UseKind,
  VARIABLE,
} from './terms.js';

/** Adds terms to a module's array. */
export class TermWriter extends TermReader {
  /** Where the walk is, which lists, calls, objects and uses record. */
  readonly here = { enclosingFunction: NOTHING, offset: 0, guard: NOTHING };
  private end = FIRST_TERM;
  private readonly texts = new Map<string, Term>();
  private readonly envText = this.text('env');

  constructor() {
    super(new Int32Array(1024), []);
  }

  private open(kind: TermKind, lastField: number): Term {
    const term = this.end;
    this.end += 1 + lastField;
    if (this.end > this.words.length) {
      const grown = new Int32Array(2 * this.end);
      grown.set(this.words);
      this.words = grown;
    }
    this.words[term] = kind | (lastField << COUNT_SHIFT);
    return term;
  }

  private set(term: Term, field: number, value: number): void {
    this.words[term + field] = value;
  }

  private setFrom(term: Term, field: number, values: Term[]): void {
    for (let index = 0; index < values.length; index++) this.set(term, field + index, values[index] as Term);
  }

  markShowsEnv(term: Term): void {
    this.words[term] = (this.words[term] as number) | SHOWS_ENV;
  }

  private named(kind: TermKind, stringIndex: number): Term {
    const term = this.open(kind, NAMED.stringIndex);
    this.set(term, NAMED.stringIndex, stringIndex);
    return term;
  }

  /** Equal strings share one term. */
  text(text: string): Term {
    let term = this.texts.get(text);
    if (term === undefined) {
      term = this.named(TermKind.text, this.strings.push(text) - 1);
      this.texts.set(text, term);
    }
    return term;
  }

  global(name: string): Term {
    return this.named(TermKind.global, this.stringIndex(this.text(name)));
  }

  module(specifier: string): Term {
    return this.named(TermKind.module, this.stringIndex(this.text(specifier)));
  }

  variable(): Term {
    return this.open(TermKind.variable, VARIABLE.isUsed);
  }

  /** The order of assignments is ignored: a variable holds all that it ever holds. */
  define(variable: Term, value: Term): void {
    if (this.kind(variable) !== TermKind.variable) return;
    this.set(variable, VARIABLE.definition, this.either(this.definition(variable), value));
    if (this.showsEnv(value)) this.markShowsEnv(variable);
  }

  markUsed(variable: Term): void {
    this.set(variable, VARIABLE.isUsed, 1);
  }

  isUsed(variable: Term): boolean {
    return this.field(variable, VARIABLE.isUsed) === 1;
  }

  either(earlier: Term, later: Term): Term {
    if (earlier === NOTHING || earlier === later) return later;
    if (later === NOTHING) return earlier;
    const term = this.open(TermKind.either, EITHER.later);
    this.set(term, EITHER.earlier, earlier);
    this.set(term, EITHER.later, later);
    if (this.showsEnv(earlier) || this.showsEnv(later)) this.markShowsEnv(term);
    return term;
  }

  argument(fn: Term, position: number, isOpenEnded = false): Term {
    const term = this.open(TermKind.argument, ARGUMENT.isOpenEnded);
    this.set(term, ARGUMENT.isOpenEnded, Number(isOpenEnded));
    this.set(term, ARGUMENT.function, fn);
    this.set(term, ARGUMENT.position, position);
    return term;
  }

  function(returned: Term): Term {
    const result = this.variable();
    this.define(result, returned);
    const term = this.open(TermKind.function, FUNCTION.end);
    this.set(term, FUNCTION.result, result);
    return term;
  }

  endFunction(fn: Term): void {
    this.set(fn, FUNCTION.end, this.end);
  }

  step(subject: Term, kind: StepKind, operand = NOTHING): Term {
    if (subject === NOTHING) return NOTHING;
    const term = this.open(TermKind.step, STEP.operand);
    this.set(term, STEP.subject, subject);
    this.set(term, STEP.kind, kind);
    this.set(term, STEP.operand, operand);
    if (kind === StepKind.member && operand === this.envText) this.markShowsEnv(term);
    return term;
  }

  member(subject: Term, name: string): Term {
    return this.step(subject, StepKind.member, this.text(name));
  }

  /** Any element of a list. */
  element(list: Term): Term {
    return this.step(list, StepKind.element);
  }

  /** `subject[key]`, whether the key is written out or computed. */
  property(subject: Term, key: Term): Term {
    return this.step(subject, this.kind(key) === TermKind.text ? StepKind.member : StepKind.element, key);
  }

  private openInCode(kind: TermKind, lastField: number): Term {
    const term = this.open(kind, lastField);
    this.set(term, IN_CODE.enclosingFunction, this.here.enclosingFunction);
    this.set(term, IN_CODE.offset, this.here.offset);
    this.set(term, IN_CODE.guard, this.here.guard);
    return term;
  }

  list(elements: Term[]): Term {
    const term = this.openInCode(TermKind.list, LIST.elements + elements.length - 1);
    this.setFrom(term, LIST.elements, elements);
    return term;
  }

  call(kind: CallKind, callee: Term, args: Term[]): Term {
    const term = this.openInCode(kind, CALL.arguments + args.length - 1);
    this.set(term, CALL.callee, callee);
    this.setFrom(term, CALL.arguments, args);
    return term;
  }

  object(enclosingFunction: Term, properties: Property[]): Term {
    const term = this.openInCode(TermKind.object, OBJECT.properties + 2 * properties.length - 1);
    this.set(term, OBJECT.enclosingFunction, enclosingFunction);
    let field = OBJECT.properties;
    for (const { key, value } of properties) {
      this.set(term, field++, key);
      this.set(term, field++, value);
      if (key === SPREAD && this.showsEnv(value)) this.markShowsEnv(term);
    }
    return term;
  }

  use(kind: UseKind, object: Term, { key, value }: Property): Term {
    const term = this.openInCode(kind, USE.value);
    this.set(term, USE.object, object);
    this.set(term, USE.key, key);
    this.set(term, USE.value, value);
    return term;
  }

  finish(): Int32Array<ArrayBuffer> {
    return this.words.slice(0, this.end);
  }
}
