import { TermKind } from '../terms.js';
import type { Callers } from './callers.js';
import type { Evaluator } from './evaluator.js';
import { isFollowed, type JsValue, PROCESS_ENV } from './values.js';

/** A Proxy's trap is `get(target, key)`. */
const TRAP_KEY = 1;

/** Every value that ends up as the key of a read of `process.env`, through however many helpers. */
function keysRead(evaluator: Evaluator, callers: Callers): Set<JsValue> {
  const keys = new Set<JsValue>();
  for (const module of evaluator.modules) {
    for (const use of module.facts.starts.uses) {
      const key = module.usedKey(use);
      if (module.kind(use) !== TermKind.read || module.kind(key) === TermKind.text) continue;
      if (!evaluator.valuesOf(module, module.usedObject(use)).includes(PROCESS_ENV)) continue;
      for (const value of evaluator.valuesOf(module, key)) keys.add(value);
    }
  }
  for (const key of keys) if (key.kind === 'argument') for (const passed of callers.passedFor(key)) keys.add(passed);
  return keys;
}

/** The objects whose getters hand their own key to a helper that reads the environment. */
export function accessorsOf(evaluator: Evaluator, callers: Callers): Set<JsValue> {
  const keys = keysRead(evaluator, callers);
  const traps = [...keys].flatMap((key): JsValue[] =>
    key.kind === 'argument' && key.position === TRAP_KEY ? [key.of] : [],
  );
  const telling = new Set([...keys, ...traps].filter(isFollowed));

  const accessors = new Set<JsValue>();
  for (const module of evaluator.modules) {
    for (const { object, keyOrTrap } of module.facts.starts.accessors) {
      if (!evaluator.valuesOf(module, keyOrTrap).some((value) => telling.has(value))) continue;
      for (const value of evaluator.valuesOf(module, object)) accessors.add(value);
    }
  }
  return accessors;
}
