import { StepKind } from '../terms.js';
import type { Linker } from './linker.js';
import { propertyTableOf } from './property-table.js';
import { argumentBehind, gather, type JsValue, type JsValues, NONE } from './values.js';

/** The keys that an object is written with. An environment's keys are the user's, whatever is added to them. */
export function writtenKeys(linker: Linker, object: JsValue, seen = new Set<JsValue>()): JsValues {
  if (object.kind === 'unfollowed') return [object];
  if (object.kind !== 'object' || seen.has(object) || linker.environments.inherit([object])) return NONE;
  seen.add(object);
  const { evaluator } = linker;
  const { named, spreads, computedKeys } = propertyTableOf(object);
  return [
    ...gather([...named.keys()], (name) => evaluator.steps.text(name)),
    ...evaluator
      .valuesOfAll(object.module, computedKeys)
      .filter(({ kind }) => kind === 'text' || kind === 'unfollowed'),
    ...gather(evaluator.valuesOfAll(object.module, spreads), (spread) => writtenKeys(linker, spread, seen)),
  ];
}

/** The texts that a value stands for, without a look at any caller. */
export function textsOf(linker: Linker, value: JsValue): JsValues {
  if (value.kind === 'text' || value.kind === 'unfollowed') return [value];
  if (value.kind !== 'derived' || argumentBehind(value)) return NONE;
  if (value.length === 1 && value.step.kind === StepKind.key) return writtenKeys(linker, value.from);
  return linker.evaluator.steps.apply(textsOf(linker, value.from), value.step);
}

export function stringsIn(values: JsValues): string[] {
  return values.flatMap((value) => (value.kind === 'text' ? value.text : []));
}
