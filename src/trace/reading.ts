import type { Effect, EffectKind } from './effects.js';

/** One way in which a run differs from its baseline. `disturbs` is no effect, but may falsify other names' results. */
export interface Sign {
  kind: EffectKind | 'disturbs';
  detail: string;
  /** It shows by the first request to the model, so a run that looks for it can end there. */
  early?: boolean;
}

/** What one run says about the names that it was given. */
export interface Reading {
  /** Of the run as a whole. Any of its names may be the cause. */
  signs: Sign[];
  /** What became of each name's own value. */
  fates: ReadonlyMap<string, Sign[]>;
  /** The last words of a harness that stopped. */
  said?: string;
  /** The names that those words point at. */
  blamed?: string[];
}

export function isStop({ kind }: Sign): boolean {
  return kind === 'stops';
}

/** The first of two causes to stop a run decides how it ends, so all stops count as one sign. */
export function keyOf({ kind, detail }: Sign): string {
  return kind === 'stops' ? kind : `${kind} ${detail}`;
}

export function hasSign(signs: readonly Sign[], sign: Sign): boolean {
  return signs.some((one) => keyOf(one) === keyOf(sign));
}

export function sameSigns(a: readonly Sign[], b: readonly Sign[]): boolean {
  return a.every((sign) => hasSign(b, sign)) && b.every((sign) => hasSign(a, sign));
}

export function signsOf(effect: Effect | undefined, kinds: readonly EffectKind[]): Sign[] {
  return kinds.flatMap((kind) => (effect?.[kind] ?? []).map((detail) => ({ kind, detail })));
}
