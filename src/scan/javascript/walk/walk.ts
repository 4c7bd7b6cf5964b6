import type { Node } from '@babel/types';
import { VARIABLE_NAME } from '../../extraction.js';
import { entryOf } from '../entry-of.js';
import type { ModuleFacts, StartingPoints } from '../facts.js';
import { standsOutAsName } from '../names.js';
import { TermWriter } from '../term-writer.js';
import { ATTACHED, NOTHING, type Property, SPREAD, StepKind, type Term, TermKind, type UseKind } from '../terms.js';
import { Scopes } from './scope.js';

/** The state of one walk over one module, which all idioms share. */
export class Walk {
  readonly terms = new TermWriter();
  readonly scopes = new Scopes(this.terms);
  readonly starts: StartingPoints = {
    uses: [],
    calls: [],
    copies: [],
    childEnvironments: [],
    envOptions: [],
    merges: [],
    accessors: [],
    lists: [],
    filters: [],
    methods: [],
  };
  readonly exports = new Map<string, Term>();
  readonly reexports: Term[] = [];
  /** For the result of a `filter`, the condition that its elements met. */
  readonly conditions = new Map<Term, Term>();
  /** Work that needs the whole module to have been seen. */
  readonly atEnd: (() => void)[] = [];
  /** The function that the walk is in, and its `this`. */
  enclosingFunction: Term = NOTHING;
  self: Term = NOTHING;
  /** The parameters of the function that the walk left last, in case it wraps a CommonJS module. */
  lastExports: Term = NOTHING;
  lastModule: Term = NOTHING;

  private readonly envText = this.terms.text('env');
  private readonly calls = new Map<Term, Term[]>();
  private readonly literals: string[] = [];
  /** By the index of each string that the code has as a constant or a property's name: whether it stands out. */
  private readonly standsOut: (boolean | undefined)[] = [];
  /** The keys and values that are assigned to each variable's properties. */
  private readonly attached = new Map<Term, Property[]>();

  constructor(private readonly visitor: (walk: Walk, node: Node) => Term) {}

  /** Records the facts in a node, and gives the term of its value. */
  visit(node: Node | null | undefined): Term {
    return node ? this.visitor(this, node) : NOTHING;
  }

  /** A whole string constant, or a property's name. */
  literal(text: string): Term {
    const term = this.terms.text(text);
    const index = this.terms.stringIndex(term);
    while (this.standsOut.length <= index) this.standsOut.push(undefined);
    if (this.standsOut[index] === undefined) {
      this.standsOut[index] = standsOutAsName(text) && VARIABLE_NAME.test(text);
      if (this.standsOut[index]) this.literals.push(text);
    }
    return term;
  }

  /** Whether a key is worth following on any object: it is computed, or stands out. */
  mayBeName(key: Term): boolean {
    return this.terms.kind(key) !== TermKind.text || this.standsOut[this.terms.stringIndex(key)] === true;
  }

  /** Following the object of every `a.b` would take too long, so a plain word counts only where `env` is in sight. */
  use(kind: UseKind, object: Term, key: Term): void {
    if (object === NOTHING) return;
    if (!((key !== NOTHING && this.mayBeName(key)) || this.looksLikeEnvironment(object))) return;
    this.starts.uses.push(this.terms.use(kind, this.enclosingFunction, object, key));
  }

  private looksLikeEnvironment(term: Term, depth = 4): boolean {
    const { terms } = this;
    if (depth === 0) return false;
    switch (terms.kind(term)) {
      case TermKind.variable:
        return this.looksLikeEnvironment(terms.definition(term), depth - 1);
      case TermKind.either:
        return (
          this.looksLikeEnvironment(terms.earlier(term), depth - 1) ||
          this.looksLikeEnvironment(terms.later(term), depth - 1)
        );
      case TermKind.object:
        if (terms.propertyCount(term) === 0 || terms.keyAt(term, 0) !== SPREAD) return false;
        return this.looksLikeEnvironment(terms.valueAt(term, 0), depth - 1);
      default:
        return terms.isStep(term, StepKind.member) && terms.stepOperand(term) === this.envText;
    }
  }

  call(callee: Term, args: Term[]): Term {
    if (callee === NOTHING) return NOTHING;
    const call = this.terms.call(this.enclosingFunction, callee, args);
    if (this.terms.kind(callee) !== TermKind.global && args.some((argument) => argument !== NOTHING)) {
      const key = this.terms.isStep(callee, StepKind.member) ? this.terms.stepOperand(callee) : callee;
      entryOf(this.calls, key, () => []).push(call);
    }
    return call;
  }

  object(properties: Property[], enclosingFunction = this.enclosingFunction): Term {
    const object = this.terms.object(enclosingFunction, properties);
    for (const { key, value } of properties) {
      if (key === SPREAD && this.starts.copies.at(-1) !== object) this.starts.copies.push(object);
      if (this.terms.kind(key) === TermKind.text && this.mayBeFunction(value)) this.starts.methods.push({ key, value });
    }
    return object;
  }

  private mayBeFunction(term: Term): boolean {
    const { terms } = this;
    if (terms.kind(term) !== TermKind.variable) return terms.kind(term) === TermKind.function;
    // One that has no definition yet may be declared further down.
    return terms.definition(term) === NOTHING || terms.kind(terms.definition(term)) === TermKind.function;
  }

  /** `variable[key] = value`. The property goes wherever the variable's value goes. */
  attach(variable: Term, key: Term, value: Term): void {
    if (this.terms.kind(variable) !== TermKind.variable) return;
    entryOf(this.attached, variable, () => []).push({ key, value });
  }

  finish(): ModuleFacts {
    for (const work of this.atEnd) work();
    for (const [variable, properties] of this.attached) this.terms.define(variable, this.object(properties, ATTACHED));
    this.starts.calls = [...this.calls.values()];
    const { terms, starts, exports, reexports, literals } = this;
    return { words: terms.finish(), strings: terms.strings, starts, exports, reexports, literals };
  }
}
