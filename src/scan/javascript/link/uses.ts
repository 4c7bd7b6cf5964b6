// Decides for each `object[key]` whether it is a use of a variable, and of which. A helper's key, and its object with it,
// is filled in call by call: `get(process.env, "A")` and `get(table, "B")` prove A alone.
import type { Use } from '../../extraction.js';
import { entryOf } from '../entry-of.js';
import { canBeVariable, isUpperCaseName, mostlyUpperCase, standsOutAsName } from '../names.js';
import { type Term, TermKind } from '../terms.js';
import { ownerOfKey } from './environments.js';
import { textsOf } from './keys.js';
import type { Linker } from './linker.js';
import {
  argumentBehind,
  gather,
  type JsValue,
  type JsValues,
  type LinkedModule,
  type ModuleTerm,
  PROCESS_ENV,
  type WrittenValue,
} from './values.js';

/** How many helpers may hand a name on to one another. */
const MAX_HELPERS = 6;
/** How many calls are looked at for one use. */
const MAX_CALLS = 5000;

/** One assignment that sets more names than this hands a list on, or blanks it, and plants nothing. */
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
}

function useOf(module: LinkedModule, term: Term): Use {
  if (module.kind(term) === TermKind.read) return 'read';
  return module.kind(term) === TermKind.planted ? 'planted' : 'removed';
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
  if (module.kind(term) === TermKind.call && !objects.includes(PROCESS_ENV)) return false;
  const keys = module.kind(term) === TermKind.call ? module.arguments(term) : [module.usedKey(term)];
  return keys.some((key) => module.textOf(module.definition(key)) === name);
}

class KeyTrace {
  readonly claims: ProvenUse[] = [];
  /** Whether the key was traced to its end at least once: to a string, or to an object's own keys. */
  traced = false;
  /** What may be the environment, wherever a limit kept the key from being followed further. */
  readonly abandoned = new Set<JsValue>();
  private calls = 0;
  /** The keys that have been followed to their callers, for each object. */
  private readonly followed = new Map<JsValue | undefined, Set<JsValue>>();

  constructor(
    private readonly linker: Linker,
    private readonly use: Use,
  ) {}

  follow(objects: JsValues, keys: JsValues, at: ModuleTerm, helpers: number): void {
    const byHelper = new Map<WrittenValue, JsValue[]>();
    const names: string[] = [];
    const followed = entryOf(this.followed, objects[0], () => new Set());
    for (const key of keys) {
      const helper = argumentBehind(key)?.of;
      if (ownerOfKey(key)) this.traced = true;
      for (const text of textsOf(this.linker, key)) if (text.kind === 'text') names.push(text.text);
      if (!helper || followed.has(key)) continue;
      followed.add(key);
      entryOf(byHelper, helper, () => []).push(key);
    }
    this.claim(names, objects, at);
    if (byHelper.size === 0) return;
    if (helpers >= MAX_HELPERS) {
      this.abandon(objects);
      return;
    }
    if (!mayBeEnvironment(this.linker, this.use, objects)) return;

    const { evaluator, callers } = this.linker;
    for (const [helper, helperKeys] of byHelper) {
      for (const call of callers.of(helper)) {
        if (this.calls++ > MAX_CALLS) {
          this.abandon(objects);
          return;
        }
        const inCall = (values: JsValues): JsValues => gather(values, (value) => evaluator.inCall(value, helper, call));
        this.follow(inCall(objects), inCall(helperKeys), call, helpers + 1);
      }
    }
  }

  private abandon(objects: JsValues): void {
    for (const object of objects) this.abandoned.add(object);
  }

  /** A word in mixed or lower case that came a long way is more likely a mix-up, unless it came with upper-case names. */
  private claim(names: string[], objects: JsValues, at: ModuleTerm): void {
    if (names.length === 0) return;
    this.traced = true;
    const { linker, use } = this;
    if (use === 'planted' && names.length > MAX_PLANTED_AT_ONCE) return;
    const isPrecise = objects.length <= MAX_PRECISE_OBJECTS;
    const isCredible = objects.includes(PROCESS_ENV) || mostlyUpperCase(names);
    for (const name of names) {
      if (!canBeVariable(name) || name.endsWith('_')) continue;
      const isUsual = isUpperCaseName(name) && name.length > 1;
      if (!(isUsual || (isCredible && standsOutAsName(name)) || (isPrecise && isWrittenOut(at, name, objects))))
        continue;
      if (!standsOutAsName(name) && !linker.environments.inherit(objects) && objects[0]?.kind !== 'object') continue;
      if (isEnvironment(linker, use, objects, isUsual)) this.claims.push({ use, name, objects, at });
    }
  }
}

export interface TracedUses {
  claims: ProvenUse[];
  /** How many uses of an environment have a name that could not be worked out. */
  unnamed: number;
  /** Names that are written out in a use of something that is neither a literal nor known to be an environment. */
  unplaced: { use: Use; name: string }[];
  /** For each use whose key was not followed to its end because of a limit, what may be the environment there. */
  abandoned: JsValues[];
}

export function resolveUses(linker: Linker, wanted: Use[]): TracedUses {
  const { evaluator, environments } = linker;
  const resolved: TracedUses = { claims: [], unnamed: 0, unplaced: [], abandoned: [] };
  for (const module of evaluator.modules) {
    for (const term of module.facts.starts.uses) {
      const use = useOf(module, term);
      if (!wanted.includes(use)) continue;
      const objects = evaluator.valuesOf(module, module.usedObject(term));
      if (mayBeEnvironment(linker, use, objects)) {
        const trace = new KeyTrace(linker, use);
        trace.follow(objects, evaluator.valuesOf(module, module.usedKey(term)), { module, term }, 0);
        for (const claim of trace.claims) resolved.claims.push(claim);
        if (trace.abandoned.size > 0) resolved.abandoned.push([...trace.abandoned]);
        if (!trace.traced && environments.inherit(objects)) resolved.unnamed++;
      } else if (module.kind(module.usedObject(term)) !== TermKind.object) {
        const name = module.textOf(module.usedKey(term));
        if (name !== undefined) resolved.unplaced.push({ use, name });
      }
    }
  }
  return resolved;
}
