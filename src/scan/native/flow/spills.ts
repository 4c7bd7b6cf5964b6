import { sameValue, type TracedValue } from './values.js';

const MAX_SPILLS = 64;

/** The words on the stack whose values are worth knowing across calls, by offset. Paths share one until it changes. */
export class Spills {
  static readonly NONE = new Spills(new Map(), false);

  private constructor(
    private readonly slots: ReadonlyMap<number, TracedValue>,
    /** A function's address or a method was dropped for lack of room. */
    readonly hasLostCallee: boolean,
  ) {}

  get(slot: number): TracedValue {
    return this.slots.get(slot);
  }

  with(slot: number, value: TracedValue): Spills {
    const slots = new Map(this.slots).set(slot, value);
    if (slots.size <= MAX_SPILLS) return new Spills(slots, this.hasLostCallee);
    const oldest = slots.keys().next().value as number;
    const dropped = slots.get(oldest);
    slots.delete(oldest);
    return new Spills(slots, this.hasLostCallee || typeof dropped !== 'object' || dropped.origin.kind === 'field');
  }

  keeping(isKept: (value: TracedValue, slot: number) => boolean): Spills {
    for (const [slot, value] of this.slots) {
      if (!isKept(value, slot))
        return new Spills(new Map([...this.slots].filter(([at, each]) => isKept(each, at))), this.hasLostCallee);
    }
    return this;
  }

  overwritten(offset: number, size: number): Spills {
    for (let slot = offset - (offset & 7); this.slots.size > 0 && slot < offset + size; slot += 8) {
      if (this.slots.has(slot)) return this.keeping((_, each) => each + 8 <= offset || each >= offset + size);
    }
    return this;
  }

  meet(other: Spills): Spills {
    return this === other ? this : this.keeping((value, slot) => sameValue(value, other.get(slot)));
  }
}
