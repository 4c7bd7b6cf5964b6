import type { JsValue, JsValues } from './values.js';

/** Which value that `isGoal` a value leads to, by way of `next`. What one search learns spares the following ones. */
export class Reachability {
  /** Null where there is none. */
  private readonly goals = new Map<JsValue, JsValue | null>();

  constructor(
    private readonly isGoal: (value: JsValue) => boolean,
    private readonly next: (value: JsValue) => JsValues,
  ) {}

  from(start: JsValue): JsValue | null {
    const known = this.goals.get(start);
    if (known !== undefined) return known;
    const cameFrom = new Map<JsValue, JsValue | undefined>().set(start, undefined);
    for (const value of cameFrom.keys()) {
      const goal = this.isGoal(value) ? value : this.goals.get(value);
      if (goal) {
        for (let on: JsValue | undefined = value; on; on = cameFrom.get(on)) this.goals.set(on, goal);
        return goal;
      }
      if (goal === null) continue;
      for (const further of this.next(value)) if (!cameFrom.has(further)) cameFrom.set(further, value);
    }
    for (const value of cameFrom.keys()) this.goals.set(value, null);
    return null;
  }
}
