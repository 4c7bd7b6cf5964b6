import { appendTo, entryOf } from '../entry-of.js';
import { isUsualName } from '../names.js';
import { type Term, TermKind } from '../terms.js';
import type { Evaluator } from './evaluator.js';
import {
  argumentBehind,
  isBeyondLimit,
  type JsValue,
  type JsValues,
  type LinkedModule,
  type ModuleTerm,
  NONE,
  ownerOfKey,
  PROCESS_ENV,
  type Unfollowed,
  type WrittenValue,
} from './values.js';

/** Calls in one module. */
interface CallGroup {
  module: LinkedModule;
  terms: Term[];
}

/** Who calls a function, and so what its parameters hold. */
export class Callers {
  private readonly byCallee = new Map<JsValue, CallGroup[]>();
  /** Calls of methods, by name. Their receivers are evaluated only when a function of that name is asked about. */
  private readonly unresolved = new Map<string, CallGroup[]>();
  /** Calls whose callee is a parameter, or a property of one. */
  private readonly ofParameters: { callee: JsValue; calls: CallGroup }[] = [];
  /** Calls whose callee lies beyond a limit. */
  readonly unfollowed: { callee: Unfollowed; calls: CallGroup }[] = [];
  private readonly calls = new Map<JsValue, ModuleTerm[]>();
  private readonly passed = new Map<JsValue, JsValues>();

  constructor(private readonly evaluator: Evaluator) {
    for (const module of evaluator.modules) {
      for (const terms of module.facts.starts.calls) {
        const calls = { module, terms };
        const method = module.memberName(module.callee(terms[0] as Term));
        if (method === undefined) this.resolve(calls);
        else this.addMethodCalls(method, calls);
      }
    }
    this.resolveCallbacks();
  }

  /** A call that is given a name is worth resolving at once, whatever the function is called where it is written. */
  private addMethodCalls(method: string, { module, terms }: CallGroup): void {
    const others: Term[] = [];
    for (const term of terms) {
      const text = module.textOf(module.definition(module.argumentAt(term, 0)));
      if (text !== undefined && isUsualName(text) && module.kind(term) === TermKind.call)
        this.resolve({ module, terms: [term] });
      else others.push(term);
    }
    appendTo(this.unresolved, method, { module, terms: others });
  }

  /** `withEnv((env) => …)`. To follow every callback would take long, so it must be given an environment or a name. */
  private resolveCallbacks(): void {
    const found: { callback: JsValue; calls: CallGroup }[] = [];
    for (const { callee, calls } of this.ofParameters.splice(0)) {
      const terms = calls.terms.filter((term) => this.passesEnvOrName({ module: calls.module, term }));
      if (terms.length === 0) continue;
      for (const callback of this.passedFor(callee)) found.push({ callback, calls: { ...calls, terms } });
    }
    for (const { callback, calls } of found) appendTo(this.byCallee, callback, calls);
    this.calls.clear();
    this.passed.clear();
  }

  /** `(settings) => settings.get("NAME")`, once a function of that name is asked about. */
  private resolveMethodsOfParameters(): void {
    for (const { callee, calls } of this.ofParameters.splice(0)) {
      if (!this.passesEnvOrName({ module: calls.module, term: calls.terms[0] as Term })) continue;
      for (const method of this.passedFor(callee)) appendTo(this.byCallee, method, calls);
    }
  }

  private passesEnvOrName({ module, term }: ModuleTerm): boolean {
    const isTelling = (value: JsValue): boolean =>
      (ownerOfKey(value) ?? value) === PROCESS_ENV || (value.kind === 'text' && isUsualName(value.text));
    return module
      .arguments(term)
      .some((each) => module.showsEnv(each) || this.evaluator.valuesOf(module, each).some(isTelling));
  }

  /** The calls share their callee. */
  private resolve(calls: CallGroup): void {
    for (const callee of this.evaluator.calleesOf(calls.module, calls.terms[0] as Term)) {
      if (callee.kind === 'function') appendTo(this.byCallee, callee, calls);
      else if (isBeyondLimit(callee)) this.unfollowed.push({ callee, calls });
      else if (argumentBehind(callee)) this.ofParameters.push({ callee, calls });
    }
  }

  of(callee: WrittenValue): ModuleTerm[] {
    return entryOf(this.calls, callee, () => {
      for (const name of this.evaluator.methods.namesOf(callee)) {
        for (const { module, terms } of this.unresolved.get(name) ?? []) {
          for (const term of terms) this.resolve({ module, terms: [term] });
        }
        this.unresolved.delete(name);
      }
      this.resolveMethodsOfParameters();
      const calls: ModuleTerm[] = [];
      for (const { module, terms } of this.byCallee.get(callee) ?? [])
        for (const term of terms) calls.push({ module, term });
      return calls;
    });
  }

  /** What an argument, or something derived from one, is in all calls together. One level up: it may be an argument again. */
  passedFor(value: JsValue): JsValues {
    const argument = argumentBehind(value);
    if (!argument) return NONE;
    return entryOf(this.passed, value, () => {
      const calls = this.of(argument.of);
      if (calls.length === 0 && value.kind === 'derived') return this.evaluator.steps.apply(NONE, value.step);
      const passed = new Set<JsValue>();
      for (const call of calls) for (const each of this.evaluator.inCall(value, argument.of, call)) passed.add(each);
      return [...passed];
    });
  }
}
