import { VARIABLE_NAME } from '../../extraction.js';
import { appendTo } from '../entry-of.js';
import type { ModuleFacts, StartingPoints } from '../facts.js';
import { standsOutAsName } from '../names.js';
import type { Piece } from '../parse/piece.js';
import type { Node } from '../parse/syntax.js';
import { TermWriter } from '../term-writer.js';
import {
  ATTACHED,
  type CallKind,
  NOTHING,
  type Property,
  SPREAD,
  StepKind,
  type Term,
  TermKind,
  type UseKind,
} from '../terms.js';
import { Guards } from './guards.js';
import { Scopes } from './scope.js';

/** The state of one walk over one module, which all idioms share. */
export class Walk {
  readonly terms = new TermWriter();
  readonly scopes = new Scopes(this.terms);
  readonly guards = new Guards(this.terms);
  readonly starts: StartingPoints = {
    uses: [],
    calls: [],
    copies: [],
    childEnvironments: [],
    envOptions: [],
    merges: [],
    accessors: [],
    lists: [],
    nameTests: [],
    additions: [],
    handovers: [],
    escapes: [],
    envHolders: [],
    methods: [],
  };
  readonly exports = new Map<string, Term>();
  readonly reexports: Term[] = [];
  /** For the result of a `filter`, or a list that is filled under a test, the test that its elements passed. */
  readonly conditions = new Map<Term, Term>();
  /** For `test ? value : undefined`, the test under which it is `undefined`. */
  readonly undefinedWhen = new Map<Term, Term>();
  /** For the result of a `find`, the test under which there is one. */
  readonly foundWhen = new Map<Term, Term>();
  /** The test in each `a || b`, or a long chain of them would be gone through once for every link. */
  readonly tests = new Map<Term, Term>();
  /** For each Map, a variable that holds its entries as an object would. */
  readonly maps = new Map<Term, Term>();
  /** Work that needs the whole module to have been seen. */
  readonly atEnd: (() => void)[] = [];
  /** What `this` and `super` mean. */
  self: Term = NOTHING;
  parent: Term = NOTHING;
  /** The parameters of the function that the walk left last, in case it wraps a CommonJS module or fills in an enum. */
  lastFirstParameter: Term = NOTHING;
  lastSecondParameter: Term = NOTHING;

  private readonly calls = new Map<Term, Term[]>();
  private readonly literals: string[] = [];
  /** By the index of each string that the code has as a constant or a property's name: whether it stands out. */
  private readonly standsOut: (boolean | undefined)[] = [];
  /** The keys and values that are assigned to each variable's properties. */
  private readonly attached = new Map<Term, Property[]>();

  constructor(
    private readonly visitor: (walk: Walk, node: Node) => Term,
    /** The piece of the module that the walk is in. */
    public piece: Piece,
  ) {}

  /** Records the facts in a node, and gives the term of its value. */
  visit(node: Node | null | undefined): Term {
    if (!node) return NOTHING;
    const { here } = this.terms;
    const outer = here.offset;
    here.offset = this.piece.offsetOf(node);
    const term = this.visitor(this, node);
    here.offset = outer;
    return term;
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
  use(kind: UseKind, object: Term, key: Term, value = NOTHING): void {
    if (object === NOTHING) return;
    if (!((key !== NOTHING && this.mayBeName(key)) || this.terms.showsEnv(object))) return;
    this.starts.uses.push(this.terms.use(kind, object, { key, value }));
  }

  call(callee: Term, args: Term[], kind: CallKind = TermKind.call): Term {
    if (callee === NOTHING) {
      for (const argument of args) this.escape(argument);
      return NOTHING;
    }
    const call = this.terms.call(kind, callee, args);
    if (kind === TermKind.call && args.some((argument) => this.terms.showsEnv(argument)))
      this.starts.handovers.push(call);
    if (this.terms.kind(callee) !== TermKind.global && args.some((argument) => argument !== NOTHING)) {
      const key = this.terms.isStep(callee, StepKind.member) ? this.terms.stepOperand(callee) : callee;
      appendTo(this.calls, key, call);
    }
    return call;
  }

  object(properties: Property[], enclosingFunction = this.terms.here.enclosingFunction): Term {
    const object = this.terms.object(enclosingFunction, properties);
    for (const { key, value } of properties) {
      if (key === SPREAD && this.starts.copies.at(-1) !== object) this.starts.copies.push(object);
      if (this.terms.kind(key) === TermKind.text && this.mayBeFunction(value)) this.starts.methods.push({ key, value });
      if (this.terms.showsEnv(value) && key !== SPREAD) this.starts.envHolders.push({ key, value });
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
    const { terms } = this;
    if (terms.kind(variable) === TermKind.variable) appendTo(this.attached, variable, { key, value });
    else if (key !== SPREAD && terms.textOf(key) !== 'env') this.escape(value, true);
  }

  /** The value goes where the walk can't follow. */
  escape(value: Term, evenIfParameter = false): void {
    const isParameter = evenIfParameter && this.terms.kind(this.terms.definition(value)) === TermKind.argument;
    if (isParameter || this.terms.showsEnv(value)) this.starts.escapes.push(this.terms.list([value]));
  }

  finish(): ModuleFacts {
    for (const work of this.atEnd) work();
    for (const [variable, properties] of this.attached) this.terms.define(variable, this.object(properties, ATTACHED));
    this.starts.calls = [...this.calls.values()];
    const { terms, starts, exports, reexports, literals } = this;
    return { words: terms.finish(), strings: terms.strings, starts, exports, reexports, literals };
  }
}
