import type { TermWriter } from '../term-writer.js';
import { NOTHING, StepKind, type Term } from '../terms.js';

/** The tests that hold at the walk's present position: those of the branches around it, and of early exits before it. */
export class Guards {
  /** The tests of the branches around the position, within its function. */
  branches: Term = NOTHING;
  /** What holds for the rest of the loop or function, since a part of the innermost branch has left it. */
  private remaining: Term = NOTHING;
  private exits = 0;
  private isInLoop = false;

  constructor(private readonly terms: TermWriter) {}

  /** Walks code that runs only if the test holds. */
  under<T>(test: Term, visit: () => T): T {
    if (test === NOTHING) return visit();
    const { terms, branches, remaining, exits } = this;
    const outer = terms.here.guard;
    terms.here.guard = terms.either(outer, test);
    this.branches = terms.either(branches, test);
    this.remaining = NOTHING;
    const result = visit();
    const gained = this.exits > exits ? terms.either(this.remaining, terms.step(test, StepKind.not)) : NOTHING;
    terms.here.guard = terms.either(outer, gained);
    this.branches = branches;
    this.remaining = terms.either(remaining, gained);
    return result;
  }

  /** Walks a body whose early exits say nothing about the code after it. */
  inBody(of: 'loop' | 'function', visit: () => void): void {
    const { terms, branches, remaining, exits, isInLoop } = this;
    const outer = terms.here.guard;
    this.isInLoop = of === 'loop';
    if (of === 'function') this.branches = NOTHING;
    visit();
    terms.here.guard = outer;
    this.branches = branches;
    this.remaining = remaining;
    this.exits = exits;
    this.isInLoop = isInLoop;
  }

  /** From here to the end of the branch or body. */
  assume(test: Term): void {
    this.terms.here.guard = this.terms.either(this.terms.here.guard, test);
  }

  noteContinue(): void {
    this.exits++;
  }

  /** In a callback it skips one entry. In a loop it gives up all the others too, which filters nothing. */
  noteReturn(): void {
    if (!this.isInLoop) this.exits++;
  }
}
