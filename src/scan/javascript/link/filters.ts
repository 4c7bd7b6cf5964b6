import { canBeVariable, mostlyUpperCase, standsOutAsName } from '../names.js';
import { StepKind } from '../terms.js';
import { isCallbackKey, ownerOfKey } from './environments.js';
import { stringsOf } from './keys.js';
import type { Linker } from './linker.js';
import type { ProvenUse } from './uses.js';
import type { JsValue, ModuleTerm } from './values.js';

/** What is filtered further from `process.env` is mostly the `env` block of a settings file, and removes nothing. */
const MAX_DISTANCE = 3;

/** An entry of an environment stays if its name is listed, which reads it; or unless it is listed, which removes it. */
function claimsOf(linker: Linker, condition: JsValue, at: ModuleTerm): ProvenUse[] {
  if (condition.kind !== 'derived') return [];
  const negated = condition.step.kind === StepKind.not;
  const test = negated ? condition.from : condition;
  if (test.kind !== 'derived' || !test.step.names) return [];

  const keys = isCallbackKey(test.from) ? linker.callers.passedFor(test.from) : [test.from];
  const objects = keys.flatMap((key) => ownerOfKey(key) ?? []);
  if (!linker.environments.inheritWithin(objects, MAX_DISTANCE)) return [];
  const names = stringsOf(linker, test.step.names);
  if (!mostlyUpperCase(names)) return [];
  return names
    .filter((name) => canBeVariable(name) && standsOutAsName(name) && !name.endsWith('_'))
    .map((name) => ({ use: negated ? 'removed' : 'read', name, objects, at }));
}

export function resolveFilters(linker: Linker): ProvenUse[] {
  const { evaluator } = linker;
  return evaluator.modules.flatMap((module) =>
    module.facts.starts.filters.flatMap((term) =>
      evaluator.valuesOf(module, term).flatMap((condition) => claimsOf(linker, condition, { module, term })),
    ),
  );
}
