import type { Callers } from './callers.js';
import type { Environments } from './environments.js';
import type { Evaluator } from './evaluator.js';

/** What the linker knows about a whole build. */
export interface Linker {
  evaluator: Evaluator;
  callers: Callers;
  environments: Environments;
}
