// From a value to its properties, elements and keys, and from a name to another spelling of it.
import { Refusal } from '../../../support/errors.js';
import { entryOf } from '../entry-of.js';
import { namesEnvironment } from '../names.js';
import { StepKind, type Term } from '../terms.js';
import { globalNamed } from './imports.js';
import { propertyTableOf } from './property-table.js';
import {
  DEEP_PROPERTY,
  GLOBAL_OBJECT,
  gather,
  isBeyondLimit,
  isFollowed,
  type JsValue,
  type JsValues,
  type LinkedModule,
  type Namespace,
  NONE,
  PRESUMED_ENV,
  PROCESS,
  PROCESS_ENV,
  type Step,
  TOO_FAR,
  TOO_MANY,
  UNKNOWN,
  type WrittenValue,
} from './values.js';

/** How far an argument is followed: to `argument.a.b`, and through so many steps of any kind. */
const MAX_PROPERTIES = 2;
const MAX_STEPS = 6;
/** How many objects that spread one another, or modules that re-export, are searched for one property. */
const MAX_HOLDERS = 300;
/** Real builds take less than one step for each word of their terms. The budget makes sure that any input ends. */
const STEPS_PER_WORD = 4;
const STEPS_FOR_ANY_BUILD = 5_000_000;

/** What a step needs of the evaluator, which calls it in turn. */
interface TermEvaluator {
  readonly modules: LinkedModule[];
  valuesOf(module: LinkedModule, term: Term): JsValues;
  valuesOfAll(module: LinkedModule, terms: Term[]): JsValues;
}

export class Steps {
  private readonly texts = new Map<string, JsValues>();
  private readonly derivations = new Map<unknown, Map<JsValue, JsValues>>();
  private stepsLeft: number;

  constructor(private readonly evaluator: TermEvaluator) {
    const words = evaluator.modules.reduce((sum, { facts }) => sum + facts.words.length, 0);
    this.stepsLeft = STEPS_FOR_ANY_BUILD + STEPS_PER_WORD * words;
  }

  text(text: string): JsValues {
    return entryOf(this.texts, text, () => [{ kind: 'text', text }]);
  }

  apply(subjects: JsValues, step: Step): JsValues {
    const results = gather(subjects, (subject) => this.from(subject, step));
    if (step.kind !== StepKind.member) return results;
    if (step.text === 'env' && !results.some(isFollowed)) return [PRESUMED_ENV];
    return results.length === 0 && subjects.some(mayHaveAnyProperty) ? UNKNOWN : results;
  }

  private from(subject: JsValue, step: Step): JsValues {
    if (this.stepsLeft-- === 0) {
      throw new Refusal("the build's source is more tangled than any known release; check that it is the vendor's own");
    }
    if (subject.kind === 'derived' || subject.kind === 'argument') return this.derive(subject, step);
    switch (subject.kind) {
      case 'text':
        return this.respell(subject.text, step);
      case 'list':
        return this.fromList(subject, step);
      case 'returned-list':
        if (step.kind === StepKind.element) return gather(subject.positions, (values) => values);
        return (step.kind === StepKind.member && subject.positions[Number(step.text)]) || NONE;
      case 'object':
        return this.fromObject(subject, step);
      case 'namespace':
        return step.kind === StepKind.member ? this.member(subject, step) : UNKNOWN;
      case 'builtin':
        if (step.kind === StepKind.key) return this.derive(subject, step);
        if (step.kind === StepKind.element) return UNKNOWN;
        return step.kind === StepKind.member ? builtinMember(subject, step.text) : NONE;
      case 'unfollowed':
        if (subject === DEEP_PROPERTY[0] && namesEnvironment(step.text)) return TOO_FAR;
        if (isBeyondLimit(subject)) return [subject];
        return step.kind === StepKind.among || step.kind === StepKind.not ? NONE : UNKNOWN;
      default:
        return NONE;
    }
  }

  private derive(from: JsValue, step: Step): JsValues {
    const before = from.kind === 'derived' ? from : undefined;
    if (step.kind === StepKind.not && before?.step.kind === StepKind.not) return [before.from];
    if (before && !canFollow(before.step.kind, step.kind)) return NONE;
    const length = 1 + (before?.length ?? 0);
    const depth = (before?.depth ?? 0) + (step.kind === StepKind.member || step.kind === StepKind.element ? 1 : 0);
    if (length > MAX_STEPS || depth > MAX_PROPERTIES) return namesEnvironment(step.text) ? TOO_FAR : DEEP_PROPERTY;
    const key = step.names ?? (step.kind === StepKind.member ? step.text : `${step.kind} ${step.text}`);
    const known = entryOf(this.derivations, key, () => new Map<JsValue, JsValues>());
    return entryOf(known, from, () => [{ kind: 'derived', from, step, root: before?.root ?? from, length, depth }]);
  }

  private respell(text: string, step: Step): JsValues {
    switch (step.kind) {
      case StepKind.prepend:
        return this.text(step.text + text);
      case StepKind.append:
        return this.text(text + step.text);
      case StepKind.upperCase:
        return this.text(text.toUpperCase());
      case StepKind.lowerCase:
        return this.text(text.toLowerCase());
      default:
        return NONE;
    }
  }

  private fromList({ module, term }: WrittenValue, { kind, text }: Step): JsValues {
    if (kind === StepKind.element) return this.evaluator.valuesOfAll(module, module.elements(term));
    const index = kind === StepKind.member ? Number(text) : Number.NaN;
    return this.evaluator.valuesOf(module, module.elementAt(term, index));
  }

  private fromObject(object: WrittenValue, step: Step): JsValues {
    if (step.kind === StepKind.key) return this.derive(object, step);
    if (step.kind === StepKind.element) return this.anyProperty(object);
    return step.kind === StepKind.member ? this.member(object, step) : NONE;
  }

  private anyProperty(object: WrittenValue): JsValues {
    const holders = new Set<JsValue>().add(object);
    const found: JsValues[] = [];
    for (const holder of holders) {
      if (holder.kind !== 'object') {
        found.push(UNKNOWN);
        continue;
      }
      const { values, spreads } = propertyTableOf(holder);
      found.push(this.evaluator.valuesOfAll(holder.module, values));
      if (holders.size > MAX_HOLDERS) found.push(TOO_MANY);
      else for (const other of this.evaluator.valuesOfAll(holder.module, spreads)) holders.add(other);
    }
    return gather(found, (values) => values);
  }

  /** Searches an object or a module, then what it spreads or re-exports. Those go in circles, so each is searched once. */
  private member(start: WrittenValue | Namespace, step: Step): JsValues {
    const own = ownMember(start, step.text);
    if (own) return this.evaluator.valuesOfAll(start.module, own);

    const found: JsValues[] = [];
    const holders = new Set<JsValue>().add(start);
    for (const holder of holders) {
      if (holder.kind !== 'object' && holder.kind !== 'namespace') {
        found.push(this.from(holder, step));
        continue;
      }
      const held = ownMember(holder, step.text);
      if (held) found.push(this.evaluator.valuesOfAll(holder.module, held));
      else if (holders.size > MAX_HOLDERS) found.push(TOO_MANY);
      else {
        const others = holder.kind === 'object' ? propertyTableOf(holder).spreads : holder.module.facts.reexports;
        for (const other of this.evaluator.valuesOfAll(holder.module, others)) holders.add(other);
      }
    }
    return gather(found, (values) => values);
  }
}

/** `{}`, whose properties some other function must add, or an object whose keys are computed. */
function mayHaveAnyProperty(value: JsValue): boolean {
  if (value.kind !== 'object') return false;
  return value.module.propertyCount(value.term) === 0 || propertyTableOf(value).computedKeys.length > 0;
}

function ownMember(holder: WrittenValue | Namespace, name: string): Term[] | undefined {
  if (holder.kind !== 'namespace') return propertyTableOf(holder).named.get(name);
  const { exports, reexports } = holder.module.facts;
  const term = exports.get(name);
  if (term !== undefined) return [term];
  // The default export of a CommonJS module is all of it.
  return name === 'default' ? reexports : undefined;
}

/** A string has no parts, and a test can only be negated. */
function canFollow(before: StepKind, step: StepKind): boolean {
  if (before === StepKind.among || before === StepKind.not) return step === StepKind.not;
  const hasParts = before === StepKind.member || before === StepKind.element;
  return hasParts || !(step === StepKind.member || step === StepKind.element || step === StepKind.key);
}

function builtinMember(builtin: JsValue, name: string): JsValues {
  if (builtin === GLOBAL_OBJECT) return globalNamed(name);
  if (builtin !== PROCESS) return UNKNOWN;
  if (name === 'default') return [PROCESS];
  return name === 'env' ? [PROCESS_ENV] : UNKNOWN;
}
