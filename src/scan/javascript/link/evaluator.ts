// What a term may evaluate to, worked out backwards and on demand: most of a build is never asked about.
// Nothing here looks at a function's callers. A parameter stays an `Argument` until one call fills it in, so that
// a helper which many call doesn't mix their values.

import { StepKind, type Term, TermKind } from '../terms.js';
import { globalNamed, Imports } from './imports.js';
import { Methods } from './methods.js';
import { Steps } from './steps.js';
import {
  argumentBehind,
  gather,
  isFull,
  type JsValue,
  type JsValues,
  type LinkedModule,
  type ModuleTerm,
  NONE,
  type Step,
  type WrittenValue,
} from './values.js';

/** How many definitions in a row are followed. */
const MAX_DEPTH = 150;

export class Evaluator {
  readonly steps: Steps;
  readonly methods: Methods;
  /** How often a chain of definitions was cut off. */
  cutOff = 0;
  /** The sets of values that have reached a limit. */
  readonly full = new Set<JsValues>();
  private readonly imports: Imports;
  private depth = 0;

  constructor(readonly modules: LinkedModule[]) {
    this.imports = new Imports(modules);
    this.methods = new Methods(modules);
    this.steps = new Steps(this);
  }

  valuesOf(module: LinkedModule, term: Term): JsValues {
    if (module.kind(term) === TermKind.nothing) return NONE;
    let values = module.recall(term);
    if (values) return values;
    if (this.depth >= MAX_DEPTH) {
      this.cutOff++;
      return NONE;
    }
    // A definition that leads back to itself adds nothing.
    module.remember(term, NONE);
    this.depth++;
    values = this.evaluate(module, term);
    this.depth--;
    if (isFull(values)) this.full.add(values);
    module.remember(term, values);
    return values;
  }

  valuesOfAll(module: LinkedModule, terms: Term[]): JsValues {
    return gather(terms, (term) => this.valuesOf(module, term));
  }

  calleesOf(module: LinkedModule, call: Term): JsValues {
    const callee = module.callee(call);
    const values = this.valuesOf(module, callee);
    const name = module.memberName(callee);
    if (name === undefined || values.some(({ kind }) => kind === 'function')) return values;
    return gather(this.methods.uniquelyNamed(name), (method) => this.valuesOf(method.module, method.term));
  }

  /** A value of the function `callee`, as it is in one call of it. */
  inCall(value: JsValue, callee: JsValue, call: ModuleTerm): JsValues {
    if (argumentBehind(value)?.of !== callee) return [value];
    if (value.kind === 'derived') return this.steps.apply(this.inCall(value.from, callee, call), value.step);
    const { module, term } = call;
    return value.kind === 'argument' ? this.valuesOf(module, module.argumentAt(term, value.position)) : NONE;
  }

  private evaluate(module: LinkedModule, term: Term): JsValues {
    switch (module.kind(term)) {
      case TermKind.text:
        return this.steps.text(module.string(term));
      case TermKind.variable:
      case TermKind.either: {
        const definition = module.definition(term);
        if (module.kind(definition) !== TermKind.either) return this.valuesOf(module, definition);
        return this.valuesOfAll(module, alternativesOf(module, definition));
      }
      case TermKind.global:
        return globalNamed(module.string(term));
      case TermKind.module:
        return this.imports.resolve(module, module.string(term));
      case TermKind.argument: {
        const [of] = this.valuesOf(module, module.functionOf(term));
        return of ? [{ kind: 'argument', of: of as WrittenValue, position: module.position(term) }] : NONE;
      }
      case TermKind.function:
        return [{ kind: 'function', module, term }];
      case TermKind.object:
        return [{ kind: 'object', module, term, table: undefined }];
      case TermKind.list:
        return [{ kind: 'list', module, term }];
      case TermKind.call:
        return gather(this.calleesOf(module, term), (callee) => this.resultOf(callee, { module, term }));
      case TermKind.step:
        return this.steps.apply(this.valuesOf(module, module.subject(term)), stepOf(module, term));
      default:
        return NONE;
    }
  }

  private resultOf(callee: JsValue, call: ModuleTerm): JsValues {
    if (callee.kind !== 'function') return NONE;
    const returned = this.valuesOf(callee.module, callee.module.result(callee.term));
    return gather(returned, (value) => this.returnedInCall(value, callee, call));
  }

  /** The arguments inside an array are filled in too, or `unique(names)` would hold the names of all its callers. */
  private returnedInCall(value: JsValue, callee: WrittenValue, call: ModuleTerm): JsValues {
    const positions = this.positionsOf(value, callee);
    const dependsOnCall = (element: JsValue): boolean => argumentBehind(element)?.of === callee;
    if (!positions.some((values) => values.some(dependsOnCall))) return this.inCall(value, callee, call);
    const filled = positions.map((values) => gather(values, (element) => this.inCall(element, callee, call)));
    return [{ kind: 'returned-list', positions: filled }];
  }

  private positionsOf(value: JsValue, callee: WrittenValue): JsValues[] {
    if (value.kind === 'returned-list') return value.positions;
    if (value.kind !== 'list' || value.module !== callee.module) return [];
    return value.module.elements(value.term).map((term) => this.valuesOf(value.module, term));
  }
}

/** A variable that is assigned a thousand times is a chain of a thousand `either`s, too long to recurse on. */
function alternativesOf(module: LinkedModule, term: Term): Term[] {
  const alternatives: Term[] = [];
  let rest = term;
  for (; module.kind(rest) === TermKind.either; rest = module.earlier(rest)) alternatives.push(module.later(rest));
  alternatives.push(rest);
  return alternatives.reverse();
}

function stepOf(module: LinkedModule, term: Term): Step {
  const kind = module.stepKind(term);
  if (kind === StepKind.among) return { kind, text: '', names: { module, term: module.stepOperand(term) } };
  const hasText = kind === StepKind.member || kind === StepKind.prepend || kind === StepKind.append;
  return { kind, text: hasText ? module.string(module.stepOperand(term)) : '' };
}
