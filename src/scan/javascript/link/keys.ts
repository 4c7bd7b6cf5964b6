import { StepKind } from '../terms.js';
import type { Linker } from './linker.js';
import { propertyTableOf } from './property-table.js';
import { argumentBehind, gather, type JsValue, type JsValues, type ModuleTerm, NONE } from './values.js';

/** The keys that an object is written with. An environment's keys are the user's, whatever is added to them. */
export function writtenKeys(linker: Linker, object: JsValue, seen = new Set<JsValue>()): JsValues {
  if (object.kind !== 'object' || seen.has(object) || linker.environments.inherit([object])) return NONE;
  seen.add(object);
  const { evaluator } = linker;
  const { named, spreads, computedKeys } = propertyTableOf(object);
  return [
    ...gather([...named.keys()], (name) => evaluator.steps.text(name)),
    ...evaluator.valuesOfAll(object.module, computedKeys).filter(({ kind }) => kind === 'text'),
    ...gather(evaluator.valuesOfAll(object.module, spreads), (spread) => writtenKeys(linker, spread, seen)),
  ];
}

/** The texts that a value stands for, without a look at any caller. */
export function textsOf(linker: Linker, value: JsValue): JsValues {
  if (value.kind === 'text') return [value];
  if (value.kind !== 'derived' || argumentBehind(value)) return NONE;
  if (value.length === 1 && value.step.kind === StepKind.key) return writtenKeys(linker, value.from);
  return linker.evaluator.steps.apply(textsOf(linker, value.from), value.step);
}

/** The strings that a term may be, here or as the nearest callers pass it. */
export function stringsOf(linker: Linker, { module, term }: ModuleTerm): string[] {
  return linker.evaluator
    .valuesOf(module, term)
    .flatMap((value) => (argumentBehind(value) ? linker.callers.passedFor(value) : [value]))
    .flatMap((value) => textsOf(linker, value))
    .flatMap((text) => (text.kind === 'text' ? text.text : []));
}
