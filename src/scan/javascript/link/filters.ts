// An entry of an environment stays if its name is listed, which reads it; or unless it is listed, which removes it.
import { entryOf } from '../entry-of.js';
import { canBeVariable, isUpperCaseName, mostlyUpperCase, standsOutAsName } from '../names.js';
import { StepKind, type Term, TermKind } from '../terms.js';
import { accessesOf, objectsOf, usesIn } from './accesses.js';
import { stringsIn, textsOf } from './keys.js';
import { addGapAt, addGapsFor, type Linker } from './linker.js';
import { OwnKeys } from './own-keys.js';
import { propertyTableOf } from './property-table.js';
import type { TracedUses } from './uses.js';
import {
  argumentBehind,
  gather,
  isBeyondLimit,
  isFollowed,
  type JsValue,
  type JsValues,
  type LinkedModule,
  type ModuleTerm,
  TOO_FAR,
  UNKNOWN,
} from './values.js';

/** What is filtered further from `process.env` is mostly the `env` block of a settings file, and removes nothing. */
const MAX_DISTANCE = 3;
/** How many functions may hand the list on to the filter. */
const MAX_LIST_CALLS = 2;

/** A test of an environment's key, and what the code does to the entry on each outcome. */
interface Filter {
  environment: JsValue;
  names: ModuleTerm;
  at: ModuleTerm;
  staysIfListed: boolean;
  staysUnlessListed: boolean;
}

/** A write or a deletion under an environment's own key, with the calls that hand it the key. */
interface Effect {
  keeps: boolean;
  target: JsValue | undefined;
  at: ModuleTerm;
  path: ModuleTerm[];
}

function isName(text: string): boolean {
  return canBeVariable(text) && standsOutAsName(text) && !text.endsWith('_');
}

/** A name, the keys of an object that has one, or the elements of a parameter. */
function mayHoldNames(value: JsValue): boolean {
  if (value.kind !== 'derived') return value.kind === 'text' && isUpperCaseName(value.text);
  const { from, step } = value;
  if (from.kind !== 'object') return from.kind === 'argument' && step.kind === StepKind.element;
  const { named, computedKeys } = propertyTableOf(from);
  return computedKeys.length > 0 || [...named.keys()].some(isUpperCaseName);
}

class Filters {
  /** By the test, and by the object that is written: what both branches put into one object is not filtered out. */
  private readonly byTest = new Map<JsValue, Map<JsValue | undefined, Filter>>();
  private readonly ownKeys: OwnKeys;
  /** The names in tests that guard no write. */
  private readonly idle = new Set<string>();
  private readonly found: TracedUses = { claims: [], doubts: [], unplaced: [] };

  constructor(private readonly linker: Linker) {
    this.ownKeys = new OwnKeys(linker);
  }

  addWrite(at: ModuleTerm): void {
    const { linker } = this;
    for (const { use, origin, keys } of accessesOf(linker, at)) {
      const path = this.callsThatPass(keys());
      if (!path) continue;
      const target = objectsOf(linker, at).find(isFollowed);
      const isExplained = this.addEffect({ keeps: use !== 'removed', target, at, path: [at, origin, ...path] });
      const isOfEnvironment = linker.environments.inherit(objectsOf(linker, at));
      if (use === 'removed' && !isExplained && isOfEnvironment) addGapAt(linker, 'pattern-filter', at);
    }
  }

  /** The calls through which an environment's own key becomes one of the keys. Undefined if none is one. */
  private callsThatPass(keys: JsValues): ModuleTerm[] | undefined {
    const { evaluator, callers } = this.linker;
    const isOwnKey = (key: JsValue): boolean => this.ownKeys.environmentOf(key) !== undefined;
    const pending = new Set(keys.filter(isOwnKey));
    if (pending.size === 0) return undefined;
    const calls: ModuleTerm[] = [];
    for (const key of pending) {
      const helper = argumentBehind(key)?.of;
      if (!helper || this.ownKeys.isDirect(key)) continue;
      for (const call of callers.of(helper)) {
        const passed = evaluator.inCall(key, helper, call).filter(isOwnKey);
        if (passed.length > 0) calls.push(call);
        for (const each of passed) pending.add(each);
      }
    }
    return calls;
  }

  private asksUnknownFunction(module: LinkedModule, test: Term): boolean {
    const { evaluator } = this.linker;
    return module.alternatives(test).some((term) => {
      if (module.isStep(term, StepKind.not)) return this.asksUnknownFunction(module, module.subject(term));
      if (module.kind(term) !== TermKind.call || !evaluator.valuesOf(module, term).includes(UNKNOWN[0] as JsValue))
        return false;
      return evaluator.valuesOfAll(module, module.arguments(term)).some((key) => this.ownKeys.environmentOf(key));
    });
  }

  /** Whether some test of the key guards the effect. */
  private addEffect({ keeps, target, at, path }: Effect): boolean {
    let isGuarded = false;
    for (const { module, term } of path) {
      for (const guard of module.alternatives(module.guard(term))) {
        if (this.asksUnknownFunction(module, guard)) addGapAt(this.linker, 'pattern-filter', at);
        for (const condition of this.linker.evaluator.valuesOf(module, guard)) {
          if (isBeyondLimit(condition)) addGapAt(this.linker, condition.gap, at);
          if (condition.kind !== 'derived') continue;
          const isNegated = condition.step.kind === StepKind.not;
          const test = isNegated ? condition.from : condition;
          if (test.kind !== 'derived' || !test.step.names) continue;
          const { names } = test.step;
          const environment = this.ownKeys.environmentOf(test.from);
          if (!environment) continue;
          isGuarded = true;
          const filter = entryOf(
            entryOf(this.byTest, test, () => new Map<JsValue | undefined, Filter>()),
            target,
            () => ({ environment, names, at, staysIfListed: false, staysUnlessListed: false }),
          );
          filter[keeps === isNegated ? 'staysUnlessListed' : 'staysIfListed'] = true;
        }
      }
    }
    return isGuarded;
  }

  /** A helper that takes both the object and the names is filled in call by call. */
  private listsFor(environment: JsValue, { module, term }: ModuleTerm): { objects: JsValues; names: JsValues }[] {
    const { evaluator, callers, environments } = this.linker;
    const names = evaluator.valuesOf(module, term);
    const helper = argumentBehind(environment)?.of;
    if (!helper || !names.some((name) => argumentBehind(name)?.of === helper))
      return [{ objects: [environment], names }];
    return callers
      .of(helper)
      .map((call) => ({
        objects: evaluator.inCall(environment, helper, call),
        names: gather(names, (name) => evaluator.inCall(name, helper, call)),
      }))
      .filter(({ objects }) => environments.inherit(objects));
  }

  private textsIn(names: JsValues): JsValues {
    const isOpen = (value: JsValue): boolean => argumentBehind(value) !== undefined && !this.ownKeys.isDirect(value);
    let values = names;
    for (let calls = 0; calls < MAX_LIST_CALLS; calls++) {
      values = gather(values, (value) => (isOpen(value) ? this.linker.callers.passedFor(value) : [value]));
    }
    return values.flatMap((value) => (isOpen(value) ? TOO_FAR : textsOf(this.linker, value)));
  }

  private resolve({ environment, names: list, at, staysIfListed, staysUnlessListed }: Filter): void {
    const { linker, found } = this;
    const use = staysIfListed ? 'read' : 'removed';
    for (const { objects, names: values } of this.listsFor(environment, list)) {
      const texts = this.textsIn(values);
      const names = stringsIn(texts);
      const isUnlisted = names.length === 0 && !values.some((value) => this.ownKeys.environmentOf(value));
      if (isUnlisted || texts.includes(UNKNOWN[0] as JsValue)) addGapAt(linker, 'pattern-filter', at);
      addGapsFor(linker, texts.filter(isBeyondLimit), at);
      const isSure = mostlyUpperCase(names) && linker.environments.inheritWithin(objects, MAX_DISTANCE);
      for (const name of names.filter(isName)) {
        if (isSure) found.claims.push({ use, name, objects, at });
        else found.doubts.push({ gap: 'unclear-filter', use, name });
        if (staysIfListed && staysUnlessListed) found.doubts.push({ gap: 'unclear-filter', use: 'removed', name });
      }
    }
  }

  /** A test of an environment's key that guards no write may still decide one, in a way that isn't modelled. */
  private noteIdleTest(module: LinkedModule, term: Term): void {
    const { evaluator } = this.linker;
    // The names come first, since most tests have none, and tracing a key costs far more.
    const list = evaluator.valuesOf(module, module.stepOperand(term));
    if (!list.some(mayHoldNames)) return;
    const isIdle = (test: JsValue): boolean =>
      test.kind === 'derived' && !this.byTest.has(test) && this.ownKeys.environmentOf(test.from) !== undefined;
    if (!evaluator.valuesOf(module, term).some(isIdle)) return;
    for (const name of stringsIn(this.textsIn(list)).filter(isName)) this.idle.add(name);
  }

  finish(): TracedUses {
    for (const byTarget of this.byTest.values()) for (const filter of byTarget.values()) this.resolve(filter);
    for (const module of this.linker.evaluator.modules) {
      for (const term of module.facts.starts.nameTests) this.noteIdleTest(module, term);
    }
    for (const { name } of this.found.claims) this.idle.delete(name);
    for (const name of this.idle) this.found.doubts.push({ gap: 'unclear-filter', use: 'removed', name });
    return this.found;
  }
}

export function resolveFilters(linker: Linker): TracedUses {
  const filters = new Filters(linker);
  for (const at of usesIn(linker, 'writes')) {
    if (at.module.kind(at.module.usedKey(at.term)) !== TermKind.text) filters.addWrite(at);
  }
  return filters.finish();
}
