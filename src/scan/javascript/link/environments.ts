// Which values are environments. One is either inherited, since it comes from `process.env`, or built: it goes to a child
// or into another environment. An object with upper-case keys that does neither is no environment.

import { standsOutAsName } from '../names.js';
import { ATTACHED, StepKind } from '../terms.js';
import { accessorsOf } from './accessors.js';
import type { Callers } from './callers.js';
import type { Evaluator } from './evaluator.js';
import { propertyTableOf } from './property-table.js';
import { Reachability } from './reachability.js';
import { argumentBehind, gather, type JsValue, type JsValues, NONE, PRESUMED_ENV, PROCESS_ENV } from './values.js';

/** How many functions may hand an environment on to the one that starts the child. */
const MAX_CALLS = 6;
const HOLDS_ENVIRONMENT = /env|variables|vars$/i;

/** The object whose keys a value runs through, in whatever case. */
export function ownerOfKey(value: JsValue): JsValue | undefined {
  if (value.kind !== 'derived') return undefined;
  const { kind } = value.step;
  if (kind === StepKind.upperCase || kind === StepKind.lowerCase) return ownerOfKey(value.from);
  return kind === StepKind.key ? value.from : undefined;
}

/** `(key) => …` or `([key, value]) => …` */
export function isCallbackKey(value: JsValue): boolean {
  return value.kind === 'argument' || (value.kind === 'derived' && value.length === 1 && value.step.text === '0');
}

function hasOrdinaryKeys(value: JsValue): boolean {
  const keys = value.kind === 'object' ? [...propertyTableOf(value).named.keys()] : [];
  return keys.filter(standsOutAsName).length * 2 < keys.length;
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

export class Environments {
  private readonly built = new Set<JsValue>();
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
  private readonly accessors: Set<JsValue>;
  private readonly sources = new Map<JsValue, JsValues>();

  constructor(
    private readonly evaluator: Evaluator,
    private readonly callers: Callers,
  ) {
    this.accessors = accessorsOf(evaluator, callers);
    for (const module of evaluator.modules) {
      const { childEnvironments, copies, merges } = module.facts.starts;
      for (const term of childEnvironments) this.markBuilt(evaluator.valuesOf(module, term));
      for (const term of copies) {
        const copy = evaluator.valuesOf(module, term);
        if (this.inherit(copy)) this.markBuilt(copy);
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

  areBuilt(values: JsValues): boolean {
    return values.some((value) => this.built.has(value) || this.builtElsewhere.from(value));
  }

  /** Whether some caller passes an environment for one of the values, whatever the others pass. */
  areSometimesPassed(values: JsValues): boolean {
    return values.some((value) => value.kind === 'argument' && this.inherit(this.callers.passedFor(value)));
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
    if (value.kind === 'derived' && !HOLDS_ENVIRONMENT.test(value.step.text)) return NONE;
    const servesAll = this.callers.passedFor(argument).some(value === argument ? isPlainlyOther : isNoRecord);
    return servesAll ? NONE : this.callers.passedFor(value);
  }

  /** Where a value's entries come from: what is passed for it, spread into it, or copied into it key by key. */
  private sourcesOf(value: JsValue): JsValues {
    let sources = this.sources.get(value);
    if (sources) return sources;
    if (value.kind === 'object' && this.accessors.has(value)) {
      sources = [PROCESS_ENV];
    } else if (value.kind === 'object') {
      const { spreads, computedKeys } = propertyTableOf(value);
      const keys = this.evaluator.valuesOfAll(value.module, computedKeys);
      const copied = gather(keys, (key) => (isCallbackKey(key) ? this.callers.passedFor(key) : [key]));
      sources = [
        ...this.evaluator.valuesOfAll(value.module, spreads),
        ...copied.flatMap((key) => ownerOfKey(key) ?? []),
      ];
    } else if (value.kind === 'namespace') {
      sources = this.evaluator.valuesOfAll(value.module, value.module.facts.reexports);
    } else {
      sources = this.passedFor(value);
    }
    this.sources.set(value, sources);
    return sources;
  }

  /** Marks where the values come from too, the nearest callers first. */
  markBuilt(values: JsValues): void {
    let parts = new Set(values);
    for (let calls = 0; calls <= MAX_CALLS && parts.size > 0; calls++) {
      const passed = new Set<JsValue>();
      for (const part of parts) {
        if (this.built.has(part)) continue;
        if (part.kind === 'object' ? hasOrdinaryKeys(part) : this.sourcesOf(part).length === 0) continue;
        this.built.add(part);
        for (const source of this.sourcesOf(part)) (part.kind === 'object' ? parts : passed).add(source);
      }
      parts = passed;
    }
  }
}
