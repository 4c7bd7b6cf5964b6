import type { Node } from '../parse/syntax.js';
import type { Term } from '../terms.js';

/** A call whose parts have been walked, for the idioms to recognise. */
export interface CallSite {
  nodes: Node[];
  callee: Term;
  args: Term[];
  /** For `a.b()`, the term of `a` and the name `b`. */
  receiver: Term;
  method: string | undefined;
  /** `Set` or `Object.assign`, unless a scope declares that name. */
  builtin: string | undefined;
  /** Where the uses inside the arguments start among the walk's starting points. */
  firstUse: number;
}
