import { entryOf } from '../entry-of.js';
import type { Term } from '../terms.js';
import type { Evaluator } from './evaluator.js';
import {
  argumentBehind,
  type JsValue,
  type JsValues,
  type LinkedModule,
  type ModuleTerm,
  NONE,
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
  private readonly calls = new Map<JsValue, ModuleTerm[]>();
  private readonly passed = new Map<JsValue, JsValues>();

  constructor(private readonly evaluator: Evaluator) {
    for (const module of evaluator.modules) {
      for (const terms of module.facts.starts.calls) {
        const calls = { module, terms };
        const method = module.memberName(module.callee(terms[0] as Term));
        if (method === undefined) this.resolve(calls);
        else entryOf(this.unresolved, method, () => []).push(calls);
      }
    }
  }

  /** The calls share their callee. */
  private resolve(calls: CallGroup): void {
    for (const callee of this.evaluator.calleesOf(calls.module, calls.terms[0] as Term)) {
      if (callee.kind === 'function') entryOf(this.byCallee, callee, () => []).push(calls);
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
