// What a term may evaluate to, worked out backwards and on demand: most of a build is never asked about.
// Nothing here looks at a function's callers. A parameter stays an `Argument` until one call fills it in, so that
// a helper which many call doesn't mix their values.

import { StepKind, type Term, TermKind, UNKNOWN_TEXT } from '../terms.js';
import { globalNamed, Imports } from './imports.js';
import { Methods } from './methods.js';
import { Steps } from './steps.js';
import {
  argumentBehind,
  GLOBAL_OBJECT,
  gather,
  isBeyondLimit,
  type JsValue,
  type JsValues,
  type LinkedModule,
  type ModuleTerm,
  NONE,
  PROCESS,
  type Step,
  TOO_FAR,
  TOO_MANY,
  UNKNOWN,
  type WrittenValue,
} from './values.js';

/** How many definitions in a row are followed. */
const MAX_DEPTH = 150;

export class Evaluator {
  readonly steps: Steps;
  readonly methods: Methods;
  private readonly imports: Imports;
  private depth = 0;
  /** The least depth that an evaluation under way has led back to, and the terms that were evaluated since. */
  private circleStart = Number.POSITIVE_INFINITY;
  private readonly provisional: ModuleTerm[] = [];
  private isInSecondRound = false;

  constructor(readonly modules: LinkedModule[]) {
    this.imports = new Imports(modules);
    this.methods = new Methods(modules);
    this.steps = new Steps(this);
  }

  valuesOf(module: LinkedModule, term: Term): JsValues {
    if (module.kind(term) === TermKind.nothing) return term === UNKNOWN_TEXT ? UNKNOWN : NONE;
    let values = module.recall(term);
    if (values) return values;
    if (module.openAt(term) > 0) {
      this.circleStart = Math.min(this.circleStart, module.openAt(term));
      return NONE;
    }
    if (this.depth >= MAX_DEPTH) return TOO_FAR;

    const firstProvisional = this.provisional.length;
    module.open(term, ++this.depth);
    values = this.evaluate(module, term);
    module.remember(term, values);
    if (this.circleStart === this.depth) values = this.closeCircle({ module, term }, firstProvisional);
    else if (this.circleStart < this.depth && !hasIdentity(module, term)) this.provisional.push({ module, term });
    this.depth--;
    return values;
  }

  /**
   * Definitions that lead back to `start` were evaluated without its values, as `b` is in `a = env; b = a; a = b`.
   * They get one more round, now with them. More rounds would never end on `node = node.parent`.
   */
  private closeCircle({ module, term }: ModuleTerm, firstProvisional: number): JsValues {
    this.circleStart = Number.POSITIVE_INFINITY;
    const provisional = this.provisional.splice(firstProvisional);
    if (!this.isInSecondRound) {
      for (const each of provisional) each.module.forget(each.term);
      this.isInSecondRound = true;
      module.remember(term, this.evaluate(module, term));
      this.isInSecondRound = false;
    }
    return module.recall(term) ?? NONE;
  }

  valuesOfAll(module: LinkedModule, terms: Term[]): JsValues {
    return gather(terms, (term) => this.valuesOf(module, term));
  }

  calleesOf(module: LinkedModule, call: Term): JsValues {
    const callee = module.callee(call);
    const values = this.valuesOf(module, callee);
    const name = module.memberName(callee);
    if (name === undefined || module.kind(call) === TermKind.ownCall || values.some(({ kind }) => kind === 'function'))
      return values;
    const namesakes = this.methods.uniquelyNamed(name);
    const told = namesakes ? gather(namesakes, (method) => this.valuesOf(method.module, method.term)) : TOO_MANY;
    return gather([values, told], (each) => each);
  }

  /** A value of the function `callee`, as it is in one call of it. */
  inCall(value: JsValue, callee: JsValue, call: ModuleTerm): JsValues {
    if (argumentBehind(value)?.of !== callee) return [value];
    if (value.kind === 'derived') return this.steps.apply(this.inCall(value.from, callee, call), value.step);
    const { module, term } = call;
    if (value.kind !== 'argument') return NONE;
    if (value.isOpenEnded) return this.valuesOfAll(module, module.arguments(term).slice(value.position));
    return this.valuesOf(module, module.argumentAt(term, value.position));
  }

  private evaluate(module: LinkedModule, term: Term): JsValues {
    switch (module.kind(term)) {
      case TermKind.text:
        return this.steps.text(module.string(term));
      case TermKind.variable:
      case TermKind.either: {
        const definition = module.definition(term);
        if (module.kind(definition) !== TermKind.either) return this.valuesOf(module, definition);
        return this.valuesOfAll(module, module.alternatives(definition));
      }
      case TermKind.global:
        return globalNamed(module.string(term));
      case TermKind.module:
        return this.imports.resolve(module, module.string(term));
      case TermKind.argument: {
        const [of] = this.valuesOf(module, module.functionOf(term));
        if (of?.kind !== 'function') return of ? [of] : NONE;
        return [{ kind: 'argument', of, position: module.position(term), isOpenEnded: module.isOpenEnded(term) }];
      }
      case TermKind.function:
        return [{ kind: 'function', module, term }];
      case TermKind.object:
        return [{ kind: 'object', module, term, table: undefined }];
      case TermKind.list:
        return [{ kind: 'list', module, term }];
      case TermKind.call:
      case TermKind.ownCall: {
        const callees = this.calleesOf(module, term);
        const results = gather(callees, (callee) => this.resultOf(callee, { module, term }));
        const isKnown = module.kind(term) === TermKind.ownCall || callees.some(({ kind }) => kind === 'function');
        return isKnown || results.length > 0 ? results : UNKNOWN;
      }
      case TermKind.step:
        return this.afterStep(module, term);
      default:
        return NONE;
    }
  }

  private afterStep(module: LinkedModule, term: Term): JsValues {
    const subjects = this.valuesOf(module, module.subject(term));
    const step = stepOf(module, term);
    if (step.kind !== StepKind.element || !subjects.some(hasOnlyMembers)) return this.steps.apply(subjects, step);
    // `process[KEY]`
    const named = gather(this.valuesOf(module, module.stepOperand(term)), (key) =>
      key.kind === 'text' ? this.steps.apply(subjects, { kind: StepKind.member, text: key.text }) : NONE,
    );
    return named.length > 0 ? named : this.steps.apply(subjects, step);
  }

  private resultOf(callee: JsValue, call: ModuleTerm): JsValues {
    if (callee.kind !== 'function') return isBeyondLimit(callee) ? [callee] : NONE;
    const returned = this.valuesOf(callee.module, callee.module.result(callee.term));
    return gather(returned, (value) => this.returnedInCall(value, callee, call));
  }

  /** The arguments inside an array are filled in too, or `unique(names)` would hold the names of all its callers. */
  private returnedInCall(value: JsValue, callee: WrittenValue, call: ModuleTerm): JsValues {
    const positions = this.positionsOf(value, callee);
    const dependsOnCall = (element: JsValue): boolean => argumentBehind(element)?.of === callee;
    if (!positions.some((values) => values.some(dependsOnCall))) return this.inCall(value, callee, call);
    const filled = positions.map((values) => gather(values, (element) => this.inCall(element, callee, call)));
    const { module, term } = value as ModuleTerm;
    return [{ kind: 'returned-list', module, term, positions: filled }];
  }

  private positionsOf(value: JsValue, callee: WrittenValue): JsValues[] {
    if (value.kind === 'returned-list') return value.positions;
    if (value.kind !== 'list' || value.module !== callee.module) return [];
    return value.module.elements(value.term).map((term) => this.valuesOf(value.module, term));
  }
}

/** Such a term makes its value itself, and so must be evaluated only once. */
function hasIdentity(module: LinkedModule, term: Term): boolean {
  const kind = module.kind(term);
  return kind === TermKind.function || kind === TermKind.object || kind === TermKind.list || kind === TermKind.argument;
}

function hasOnlyMembers(value: JsValue): boolean {
  return value === PROCESS || value === GLOBAL_OBJECT || value.kind === 'namespace';
}

function stepOf(module: LinkedModule, term: Term): Step {
  const kind = module.stepKind(term);
  if (kind === StepKind.among) return { kind, text: '', names: { module, term: module.stepOperand(term) } };
  const hasText = kind === StepKind.member || kind === StepKind.prepend || kind === StepKind.append;
  return { kind, text: hasText ? module.string(module.stepOperand(term)) : '' };
}
