import type { GapKind, GapLog } from '../gaps.js';
import type { Callers } from './callers.js';
import type { Environments } from './environments.js';
import type { Evaluator } from './evaluator.js';
import type { JsValue, JsValues, ModuleTerm } from './values.js';

/** What the linker knows about a whole build. */
export interface Linker {
  evaluator: Evaluator;
  callers: Callers;
  environments: Environments;
  /** The functions that are found to use an environment under a name that they are given. */
  nameHelpers: Set<JsValue>;
  gaps: GapLog;
}

/** Records a gap where a list, a call, an object or a use stands. */
export function addGapAt({ gaps }: Linker, kind: GapKind, { module, term }: ModuleTerm): void {
  gaps.addPlace(kind, module.source, module.offset(term));
}

/** Records a gap for each of the values that stands for unknown ones. */
export function addGapsFor(linker: Linker, values: JsValues, at: ModuleTerm): void {
  for (const value of values) if (value.kind === 'unfollowed') addGapAt(linker, value.gap, at);
}
