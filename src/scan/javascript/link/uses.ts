// Decides for each `object[key]` whether it is a use of a variable, and of which. A helper's key, and its object with it,
// is filled in call by call: `get(process.env, "A")` and `get(table, "B")` prove A alone.
import type { Use } from '../../extraction.js';
import { appendTo, entryOf } from '../entry-of.js';
import type { GapKind } from '../gaps.js';
import { canBeVariable, isUsualName, mostlyUpperCase, standsOutAsName } from '../names.js';
import { TermKind, UNDEFINED } from '../terms.js';
import { accessesOf, copiesEnvironment, type KeyAccess, objectsOf, usesIn, variesByKey } from './accesses.js';
import { stringsIn, textsOf } from './keys.js';
import { addGapAt, addGapsFor, type Linker } from './linker.js';
import {
  argumentBehind,
  gather,
  isFollowed,
  type JsValue,
  type JsValues,
  type ModuleTerm,
  ownerOfKey,
  PROCESS_ENV,
  UNKNOWN,
  type WrittenValue,
} from './values.js';

/** How many helpers may hand a name on to one another. */
const MAX_HELPERS = 6;
/** How many calls are looked at for one use. */
const MAX_CALLS = 5000;

/** One assignment that gives more names than this a value each mostly restores a list, or hands it on. */
const MAX_PLANTED_AT_ONCE = 20;

/** What may be more things than this is too vague to make a variable of an ordinary word. */
const MAX_PRECISE_OBJECTS = 8;

export interface ProvenUse {
  use: Use;
  name: string;
  /** What may be the environment. */
  objects: JsValues;
  /** The use, or the call that gave its name. */
  at: ModuleTerm;
  /** The use has this one name, and no list or caller gives it others. */
  isFixed?: boolean;
}

/** To look into an object that is being built for a child is not to read the environment. */
function isEnvironment({ environments }: Linker, use: Use, objects: JsValues, mayPresume: boolean): boolean {
  if (mayPresume ? environments.presumablyInherit(objects) : environments.inherit(objects)) return true;
  return use !== 'read' && environments.areBuilt(objects);
}

function mayBeEnvironment(linker: Linker, use: Use, objects: JsValues): boolean {
  return isEnvironment(linker, use, objects, true) || linker.environments.areSometimesPassed(objects);
}

/** Whether the name stands in the use itself, or in a call of a helper that goes straight to `process.env`. */
function isWrittenOut({ module, term }: ModuleTerm, name: string, objects: JsValues): boolean {
  if (module.isCall(term) && !objects.includes(PROCESS_ENV)) return false;
  const keys = module.isCall(term) ? module.arguments(term) : [module.usedKey(term)];
  return keys.some((key) => module.textOf(module.definition(key)) === name);
}

/** Whether a call passes anything for a parameter. */
function isGiven(key: JsValue, { module, term }: ModuleTerm): boolean {
  if (key.kind !== 'argument' || key.position >= module.argumentCount(term)) return false;
  return module.argumentAt(term, key.position) !== UNDEFINED;
}

/** A use of a name that is not proven. It is a gap unless something else proves it. */
export interface DoubtfulUse {
  gap: GapKind;
  use: Use;
  name: string;
  /** For a gap that lists places and not names. */
  at?: ModuleTerm;
}

export interface TracedUses {
  claims: ProvenUse[];
  doubts: DoubtfulUse[];
  /** Names that are written out in a use of something that is neither a literal nor known to be an environment. */
  unplaced: { use: Use; name: string }[];
}

/** Follows the key of one use to its names. */
class KeyTrace {
  /** Whether the key was traced to its end at least once: to a string, or to an object's own keys. */
  traced = false;
  private calls = 0;
  /** The keys that have been followed to their callers, for each object. */
  private readonly followed = new Map<JsValue | undefined, Set<JsValue>>();

  constructor(
    private readonly linker: Linker,
    private readonly use: Use,
    private readonly access: KeyAccess,
    private readonly found: TracedUses,
  ) {}

  follow(candidates: JsValues, keys: JsValues, at: ModuleTerm, helpers: number): void {
    const { linker, use } = this;
    const objects = candidates.filter(isFollowed);
    const byHelper = new Map<WrittenValue, JsValue[]>();
    const texts = keys.flatMap((key) => textsOf(linker, key));
    const followed = entryOf(this.followed, objects[0], () => new Set());
    for (const key of keys) {
      const helper = argumentBehind(key)?.of;
      if (ownerOfKey(key)) this.traced = true;
      if (!helper || followed.has(key)) continue;
      followed.add(key);
      appendTo(byHelper, helper, key);
    }
    const names = stringsIn(texts);
    const isBulk =
      use === 'planted' &&
      names.length > MAX_PLANTED_AT_ONCE &&
      (keys.some((key) => ownerOfKey(key)) || variesByKey(linker, this.access));
    this.claim(names, objects, at, isBulk);
    // Further out, the calls are too many to be of help, and are mostly those of some all-purpose function.
    const place = helpers === 1 && objects.includes(PROCESS_ENV) ? at : this.access.at;
    const isSurelyEnvironment = isEnvironment(linker, use, objects, false);
    if (isSurelyEnvironment && !texts.every(isFollowed)) {
      this.traced = true;
      addGapsFor(linker, texts, place);
    }
    if (!mayBeEnvironment(linker, use, objects)) {
      noteLimitBehind(linker, { use, objects: candidates, keys: texts, at: place }, this.found);
      return;
    }

    for (const [helper, helperKeys] of byHelper) {
      const calls = linker.callers.of(helper);
      if (isSurelyEnvironment) linker.nameHelpers.add(helper);
      if (isSurelyEnvironment && calls.length === 0 && texts.length === 0) addGapAt(linker, 'computed-name', place);
      for (const call of calls) {
        if (helpers >= MAX_HELPERS || this.calls++ > MAX_CALLS) {
          addGapAt(linker, 'many-helpers', this.access.at);
          return;
        }
        const inCall = (values: JsValues): JsValues =>
          gather(values, (value) => linker.evaluator.inCall(value, helper, call));
        const passed = inCall(helperKeys);
        const isNameless = passed.length === 0 && helperKeys.some((key) => isGiven(key, call));
        this.follow(inCall(objects), isNameless ? UNKNOWN : passed, call, helpers + 1);
      }
    }
  }

  private claim(names: string[], objects: JsValues, at: ModuleTerm, isBulk: boolean): void {
    if (names.length === 0) return;
    this.traced = true;
    const { linker, use, found } = this;
    const isCredible = objects.includes(PROCESS_ENV) || mostlyUpperCase(names);
    const isFixed = names.length === 1 && at === this.access.at;
    for (const name of names) {
      if (name in Object.prototype || name.endsWith('_')) continue;
      const isUsual = isUsualName(name);
      if (!isEnvironment(linker, use, objects, isUsual)) {
        const isPossible = isUsual && linker.environments.areSometimesPassed(objects);
        if (isPossible) found.doubts.push({ gap: 'untraced-object', use, name });
      } else if (!canBeVariable(name)) {
        if (isUsual) addGapAt(linker, 'computed-name', at);
      } else if (!(isUsual || (isCredible && standsOutAsName(name)) || this.isInPlainSight(name, objects, at))) {
        if (isCredible || standsOutAsName(name)) found.doubts.push({ gap: 'doubtful-name', use, name });
      } else if (isBulk) {
        found.doubts.push({ gap: 'bulk-write', use, name });
      } else {
        found.claims.push({ use, name, objects, at, isFixed });
      }
    }
  }

  /** A word in mixed or lower case that came a long way is more likely a mix-up. */
  private isInPlainSight(name: string, objects: JsValues, at: ModuleTerm): boolean {
    if (objects.length > MAX_PRECISE_OBJECTS || !isWrittenOut(at, name, objects)) return false;
    const { environments } = this.linker;
    if (this.use !== 'read' && name === name.toLowerCase() && environments.areVague(objects)) return false;
    return standsOutAsName(name) || environments.inherit(objects) || objects[0]?.kind === 'object';
  }
}

/** An object that a limit kept from being traced may be an environment, if it is used under a variable's name. */
function noteLimitBehind(
  linker: Linker,
  { use, objects, keys, at }: { use: Use; objects: JsValues; keys: JsValues; at: ModuleTerm },
  found: TracedUses,
): void {
  const names = stringsIn(keys).filter(isUsualName);
  const gap = names.length > 0 ? linker.environments.limitBehind(objects) : undefined;
  if (gap) for (const name of names) found.doubts.push({ gap, use, name, at });
}

function traceAccess(linker: Linker, access: KeyAccess, objects: JsValues, found: TracedUses): void {
  const { use, at } = access;
  if (use === 'copied') {
    if (!isEnvironment(linker, 'planted', objects, false)) return;
    addGapsFor(linker, access.keys(), at);
    if (copiesEnvironment(linker, access)) return;
    const names = stringsIn(access.keys()).filter(isUsualName);
    for (const name of names) found.doubts.push({ gap: 'untraced-object', use: 'planted', name });
    return;
  }
  const trace = new KeyTrace(linker, use, access, found);
  trace.follow(objects, access.keys(), at, 0);
  if (!trace.traced && isEnvironment(linker, use, objects, false)) addGapAt(linker, 'computed-name', at);
}

export function resolveUses(linker: Linker, which: 'reads' | 'writes'): TracedUses {
  const found: TracedUses = { claims: [], doubts: [], unplaced: [] };
  for (const at of usesIn(linker, which)) {
    const { module, term } = at;
    const objects = objectsOf(linker, at);
    const use = which === 'reads' ? 'read' : module.kind(term) === TermKind.removed ? 'removed' : 'planted';
    if (mayBeEnvironment(linker, use, objects)) {
      for (const access of accessesOf(linker, at)) traceAccess(linker, access, objects, found);
    } else if (module.kind(module.usedObject(term)) !== TermKind.object) {
      const key = module.usedKey(term);
      const name = module.textOf(key);
      const isCopied = use === 'planted' && name !== undefined && accessesOf(linker, at)[0]?.use === 'copied';
      if (name !== undefined && !isCopied) found.unplaced.push({ use, name });
      if (linker.environments.limitBehind(objects))
        noteLimitBehind(linker, { use, objects, keys: keysPassed(linker, at), at }, found);
    }
  }
  return found;
}

/** The key of a use, here or as the nearest callers pass it. */
function keysPassed({ evaluator, callers }: Linker, { module, term }: ModuleTerm): JsValues {
  const keys = evaluator.valuesOf(module, module.usedKey(term));
  return gather(keys, (key) => (key.kind === 'argument' ? callers.passedFor(key) : [key]));
}
