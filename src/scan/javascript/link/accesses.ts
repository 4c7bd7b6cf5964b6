// What each use does to which keys, before it is known whether its object is an environment.
import type { Use } from '../../extraction.js';
import { NOTHING, type Property, StepKind, type Term, TermKind, UNDEFINED } from '../terms.js';
import { stringsIn } from './keys.js';
import type { Linker } from './linker.js';
import {
  argumentBehind,
  gather,
  type JsValue,
  type JsValues,
  type LinkedModule,
  type ModuleTerm,
  ownerOfKey,
} from './values.js';

export interface KeyAccess {
  /** `copied` is a write of `to.NAME = from.NAME`, which hands on what was there already. */
  use: Use | 'copied';
  at: ModuleTerm;
  /** The key and the value, where they stand: for `Object.fromEntries`, in the entry. */
  origin: ModuleTerm;
  key: Term;
  value: Term;
  keys: () => JsValues;
}

/** `value` for `test ? value : undefined`. */
function withoutUndefined(module: LinkedModule, term: Term): Term {
  if (module.kind(term) !== TermKind.either) return term;
  if (module.earlier(term) === UNDEFINED) return module.definition(module.later(term));
  return module.later(term) === UNDEFINED ? module.definition(module.earlier(term)) : term;
}

function isCopy({ evaluator }: Linker, module: LinkedModule, { key, value }: Property): boolean {
  const written = module.definition(value);
  const source = withoutUndefined(module, written);
  const isOwnKey = (): boolean => evaluator.valuesOf(module, key).some((each) => ownerOfKey(each));
  // `for (const [key, value] of Object.entries(from)) to[key] = value`
  if (module.memberName(source) === '1' && isOwnKey()) return true;
  if (key === NOTHING || module.kind(source) !== TermKind.step || module.stepOperand(source) !== key) return false;
  if (!module.isStep(source, StepKind.element) && !module.isStep(source, StepKind.member)) return false;
  // `other.NAME ?? undefined` means to set the name, unless it comes from an environment.
  if (source !== written && module.kind(key) === TermKind.text && !module.showsEnv(module.subject(source)))
    return false;
  // A constant from a table of defaults is a value of the build's own.
  return isOwnKey() || !evaluator.valuesOf(module, source).some(({ kind }) => kind === 'text');
}

function entryAccess(linker: Linker, entry: JsValue, at: ModuleTerm): KeyAccess {
  const keys = (): JsValues => linker.evaluator.steps.apply([entry], { kind: StepKind.member, text: '0' });
  if (entry.kind !== 'list' && entry.kind !== 'returned-list') {
    return { use: 'copied', at, origin: at, key: NOTHING, value: NOTHING, keys };
  }
  const { module, term } = entry;
  const [key, value] = [module.elementAt(term, 0), module.elementAt(term, 1)];
  // An object's own keys are planted where that object is written.
  const isHandedOn = isCopy(linker, module, { key, value }) || keys().some((each) => ownerOfKey(each));
  const use = value === UNDEFINED ? 'removed' : isHandedOn ? 'copied' : 'planted';
  return { use, at, origin: entry, key, value, keys };
}

export function accessesOf(linker: Linker, at: ModuleTerm): KeyAccess[] {
  const { evaluator, callers } = linker;
  const { module, term } = at;
  const [key, value] = [module.usedKey(term), module.writtenValue(term)];
  const keys = (): JsValues => evaluator.valuesOf(module, key);
  const access = (use: KeyAccess['use']): KeyAccess[] => [{ use, at, origin: at, key, value, keys }];
  switch (module.kind(term)) {
    case TermKind.read:
      return access('read');
    case TermKind.removed:
      return access('removed');
    case TermKind.planted:
      return access(isCopy(linker, module, { key, value }) ? 'copied' : 'planted');
    default:
      return gather(keys(), (entry) => (argumentBehind(entry) ? callers.passedFor(entry) : [entry])).map((entry) =>
        entryAccess(linker, entry, at),
      );
  }
}

/** Every use in the build that reads, or every other one. */
export function* usesIn({ evaluator }: Linker, which: 'reads' | 'writes'): Generator<ModuleTerm> {
  for (const module of evaluator.modules) {
    for (const term of module.facts.starts.uses) {
      if ((module.kind(term) === TermKind.read) === (which === 'reads')) yield { module, term };
    }
  }
}

export function objectsOf({ evaluator }: Linker, { module, term }: ModuleTerm): JsValues {
  return evaluator.valuesOf(module, module.usedObject(term));
}

/** Whether a test holds the key against names of the build, which picks some of a list. */
function picksKey(linker: Linker, module: LinkedModule, test: Term, key: Term): boolean {
  return module.alternatives(test).some((term) => {
    if (module.isStep(term, StepKind.not)) return picksKey(linker, module, module.subject(term), key);
    if (!module.isStep(term, StepKind.among) || module.subject(term) !== key) return false;
    return stringsIn(linker.evaluator.valuesOf(module, module.stepOperand(term))).length > 0;
  });
}

/** Whether a write treats its keys one by one: it looks a value up, works one out from the key, or picks some keys. */
export function variesByKey(linker: Linker, { origin: { module, term }, key, value }: KeyAccess): boolean {
  const source = module.definition(value);
  if (module.isStep(source, StepKind.element) && module.stepOperand(source) !== NOTHING) return true;
  if (module.isCall(source) && module.arguments(source).includes(key)) return true;
  return picksKey(linker, module, module.guard(term), key);
}

/** Whether a copied value is known to come from an environment. From anywhere else, it may be new to the child. */
export function copiesEnvironment(
  { evaluator, environments }: Linker,
  { origin: { module }, value }: KeyAccess,
): boolean {
  const source = withoutUndefined(module, module.definition(value));
  return (
    module.kind(source) === TermKind.step &&
    environments.presumablyInherit(evaluator.valuesOf(module, module.subject(source)))
  );
}
