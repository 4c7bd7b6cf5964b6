import type { JsValue, JsValues } from './values.js';

/** Whether a value leads to one that `isGoal`, by way of `next`. What one search learns spares the following ones. */
export class Reachability {
  private readonly answers = new Map<JsValue, boolean>();

  constructor(
    private readonly isGoal: (value: JsValue) => boolean,
    private readonly next: (value: JsValue) => JsValues,
  ) {}

  from(start: JsValue): boolean {
    const known = this.answers.get(start);
    if (known !== undefined) return known;
    const cameFrom = new Map<JsValue, JsValue | undefined>().set(start, undefined);
    for (const value of cameFrom.keys()) {
      const answer = this.answers.get(value);
      if (answer || this.isGoal(value)) {
        for (let on: JsValue | undefined = value; on; on = cameFrom.get(on)) this.answers.set(on, true);
        return true;
      }
      if (answer === false) continue;
      for (const further of this.next(value)) if (!cameFrom.has(further)) cameFrom.set(further, value);
    }
    for (const value of cameFrom.keys()) this.answers.set(value, false);
    return false;
  }
}
