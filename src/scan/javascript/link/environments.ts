// Which values are environments. One is either inherited, since it comes from `process.env`, or built: it goes to a child
// or into another environment. An object with upper-case keys that does neither is no environment.
import type { GapKind } from '../gaps.js';
import { isUpperCaseName, namesEnvironment, standsOutAsName } from '../names.js';
import { ATTACHED, NOTHING, type Term, TermKind } from '../terms.js';
import { accessorsOf } from './accessors.js';
import type { Callers } from './callers.js';
import type { Evaluator } from './evaluator.js';
import { propertyTableOf } from './property-table.js';
import { Reachability } from './reachability.js';
import {
  type Argument,
  argumentBehind,
  DEEP_PROPERTY,
  gather,
  isBeyondLimit,
  isCallbackKey,
  type JsValue,
  type JsValues,
  type LinkedModule,
  NONE,
  ownerOfKey,
  PRESUMED_ENV,
  PROCESS_ENV,
} from './values.js';

/** How many functions may hand an environment on to the one that starts the child. */
const MAX_CALLS = 6;
/** Within so many copies and calls of `process.env`, or among so few things, an environment is hardly a mix-up. */
const NEAR = 3;
const FEW = 3;

function hasOrdinaryKeys(value: JsValue): boolean {
  const keys = value.kind === 'object' ? [...propertyTableOf(value).named.keys()] : [];
  return keys.filter(standsOutAsName).length * 2 < keys.length;
}

function hasUpperCaseKey(value: JsValue): boolean {
  return value.kind === 'object' && [...propertyTableOf(value).named.keys()].some(isUpperCaseName);
}

function isNoRecord({ kind }: JsValue): boolean {
  return kind === 'list' || kind === 'returned-list' || kind === 'function';
}

/** An array, a function, or an object literal that copies nothing and whose keys are mostly ordinary words. */
function isPlainlyOther(value: JsValue): boolean {
  if (value.kind !== 'object') return isNoRecord(value);
  const isLiteral = value.module.enclosingFunction(value.term) !== ATTACHED;
  return isLiteral && propertyTableOf(value).spreads.length === 0 && hasOrdinaryKeys(value);
}

/** `{ NAME: true }`. What blanks its keys only takes it for a list. */
function isTableOfConstants(value: JsValue): boolean {
  if (value.kind !== 'object') return false;
  const { values, spreads, computedKeys } = propertyTableOf(value);
  const isConstant = (term: Term): boolean => term === NOTHING || value.module.kind(term) === TermKind.text;
  return spreads.length + computedKeys.length === 0 && values.every(isConstant);
}

export class Environments {
  private readonly built = new Set<JsValue>();
  /** Those that go to a child, or into a near copy of `process.env`. */
  private readonly surelyBuilt = new Set<JsValue>();
  private readonly proven = new Reachability(
    (value) => value === PROCESS_ENV,
    (value) => this.sourcesOf(value),
  );
  private readonly presumed = new Reachability(
    (value) => value === PROCESS_ENV || value === PRESUMED_ENV,
    (value) => this.sourcesOf(value),
  );
  private readonly builtElsewhere = new Reachability(
    (value) => value.kind === 'object' && this.built.has(value),
    (value) => this.passedFor(value),
  );
  private readonly beyondLimit = new Reachability(
    (value) => isBeyondLimit(value) && value !== DEEP_PROPERTY[0],
    (value) => this.sourcesOf(value),
  );
  /** The names of the properties that are seen to be given an environment. */
  private readonly holders = new Set<string>();
  private readonly accessors: Set<JsValue>;
  /** What would be marked as built, but for the limit on calls. */
  private readonly unfinished = new Set<JsValue>();
  private readonly sources = new Map<JsValue, JsValues>();

  constructor(
    private readonly evaluator: Evaluator,
    private readonly callers: Callers,
  ) {
    this.accessors = accessorsOf(evaluator, callers);
    for (const module of evaluator.modules) {
      for (const { key, value } of module.facts.starts.envHolders) {
        const isEnv = evaluator.valuesOf(module, value).some((each) => each === PROCESS_ENV || each.kind === 'object');
        if (isEnv && module.kind(key) === TermKind.text) this.holders.add(module.string(key));
      }
    }
    for (const module of evaluator.modules) {
      const { childEnvironments, copies, merges } = module.facts.starts;
      for (const term of childEnvironments) this.markBuilt(evaluator.valuesOf(module, term));
      for (const term of copies) {
        const copy = evaluator.valuesOf(module, term);
        if (this.inherit(copy)) this.markBuilt(copy, this.inheritWithin(copy, NEAR));
      }
      for (const { target, source } of merges) {
        const targets = evaluator.valuesOf(module, target);
        if (this.inherit(targets)) this.markBuilt(evaluator.valuesOf(module, source));
      }
    }
  }

  /** Whether one of the values is the process's environment, or a copy of it. */
  inherit(values: JsValues): boolean {
    return values.some((value) => this.presumed.from(value) && this.proven.from(value));
  }

  /** The same, or else the `env` of something unknown. */
  presumablyInherit(values: JsValues): boolean {
    return values.some((value) => this.presumed.from(value));
  }

  /** Whether one of the values is the process's environment, or at most so many copies and calls away from it. */
  inheritWithin(values: JsValues, distance: number): boolean {
    if (values.includes(PROCESS_ENV)) return true;
    const sources = distance > 0 ? values.flatMap((value) => this.sourcesOf(value)) : NONE;
    return sources.length > 0 && this.inheritWithin([...new Set(sources)], distance - 1);
  }

  /** Whether the values may be an environment only because some all-purpose function also handles one. */
  areVague(values: JsValues): boolean {
    if (values.some(hasUpperCaseKey) || this.inheritWithin(values, NEAR)) return false;
    return values.length > FEW || values.every((value) => value.kind === 'object' && !this.surelyBuilt.has(value));
  }

  areBuilt(values: JsValues): boolean {
    return values.some((value) => this.built.has(value) || this.builtElsewhere.from(value));
  }

  /** Whether some caller passes an environment for one of the values, whatever the others pass. */
  areSometimesPassed(values: JsValues): boolean {
    return values.some((value) => value.kind === 'argument' && this.inherit(this.callers.passedFor(value)));
  }

  /** The limit, if any, that kept one of the values from being traced to where it comes from. */
  limitBehind(values: JsValues): GapKind | undefined {
    for (const value of values) {
      const found = this.beyondLimit.from(value);
      if (found?.kind === 'unfollowed') return found.gap;
    }
    return undefined;
  }

  /** The parts of a child's environment that lie beyond the limit on calls, as far as they are written out. */
  unfinishedObjects(): JsValues {
    const parts = new Set(this.unfinished);
    for (const part of parts) if (!this.built.has(part)) for (const source of this.sourcesOf(part)) parts.add(source);
    return [...parts].filter((part) => part.kind === 'object' && !this.built.has(part) && !hasOrdinaryKeys(part));
  }

  builtObjects(): JsValues {
    return [...this.built].filter(({ kind }) => kind === 'object');
  }

  /**
   * Nothing for a helper that serves all purposes: `clone(x)` isn't an environment because one caller's is.
   * And to follow every property of every argument would take minutes, so a property's name must give a reason.
   */
  private passedFor(value: JsValue): JsValues {
    const argument = argumentBehind(value);
    if (!argument) return NONE;
    const property = value.kind === 'derived' ? value.step.text : undefined;
    if (property !== undefined && !namesEnvironment(property) && !this.holders.has(property)) return NONE;
    const servesAll = value === argument ? this.servesAll(argument) : this.callers.passedFor(argument).some(isNoRecord);
    return servesAll ? NONE : this.callers.passedFor(value);
  }

  /** Whether some caller passes what is plainly no environment. */
  servesAll(argument: Argument): boolean {
    return this.callers.passedFor(argument).some(isPlainlyOther);
  }

  /** The objects whose keys the terms run through. */
  private ownersOf(module: LinkedModule, keys: Term[]): JsValues {
    const values = this.evaluator.valuesOfAll(module, keys);
    const passed = gather(values, (key) => (isCallbackKey(key) ? this.callers.passedFor(key) : [key]));
    return passed.flatMap((key) => ownerOfKey(key) ?? []);
  }

  /** Where a value's entries come from: what is passed for it, spread into it, or copied into it key by key. */
  private sourcesOf(value: JsValue): JsValues {
    let sources = this.sources.get(value);
    if (sources) return sources;
    if (value.kind === 'object' && this.accessors.has(value)) {
      sources = [PROCESS_ENV];
    } else if (value.kind === 'object') {
      const { spreads, computedKeys, blankedKeys } = propertyTableOf(value);
      const blanked = this.ownersOf(value.module, blankedKeys).filter(isTableOfConstants);
      const copied = this.ownersOf(value.module, computedKeys).filter((owner) => !blanked.includes(owner));
      sources = [...this.evaluator.valuesOfAll(value.module, spreads), ...copied];
    } else if (value.kind === 'namespace') {
      sources = this.evaluator.valuesOfAll(value.module, value.module.facts.reexports);
    } else {
      sources = this.passedFor(value);
    }
    this.sources.set(value, sources);
    return sources;
  }

  /** Marks where the values come from too, the nearest callers first. */
  markBuilt(values: JsValues, isSure = true): void {
    let parts = new Set(values);
    for (let calls = 0; calls <= MAX_CALLS && parts.size > 0; calls++) {
      const passed = new Set<JsValue>();
      for (const part of parts) {
        if (this.built.has(part)) continue;
        if (part.kind === 'object' ? hasOrdinaryKeys(part) : this.sourcesOf(part).length === 0) continue;
        this.built.add(part);
        if (isSure) this.surelyBuilt.add(part);
        for (const source of this.sourcesOf(part)) (part.kind === 'object' ? parts : passed).add(source);
      }
      parts = passed;
    }
    for (const part of parts) if (!this.built.has(part)) this.unfinished.add(part);
  }
}
