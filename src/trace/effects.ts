import type { BuildId } from '../scan/scan.js';
import { someOf, sortedUnique } from '../support/text.js';

export const EFFECT_KINDS = [
  'withheld',
  'overwritten',
  'shed',
  'sent',
  'stored',
  'stops',
  'changes',
  'restricts',
] as const;
export type EffectKind = (typeof EFFECT_KINDS)[number];

/** The kinds that only a run with the value `1` shows. A name may stop a run with either value. */
export const SWITCH_KINDS: readonly EffectKind[] = ['changes', 'restricts'];

/** The kinds that show the harness to keep a name from its heirs, as it does its markers. */
export const HANDLING_KINDS: readonly EffectKind[] = ['withheld', 'overwritten', 'shed'];

const DETAILS_SHOWN = 6;

/** What a harness does with one name. Each kind has its details, in the tool's own words. */
export type Effect = { kinds: EffectKind[] } & Partial<Record<EffectKind, string[]>>;

export function effectOf(facts: readonly { kind: string; detail: string }[]): Effect {
  const detailsOf = (kind: EffectKind): string[] =>
    sortedUnique(facts.filter((fact) => fact.kind === kind).map(({ detail }) => detail));
  const kinds = EFFECT_KINDS.filter((kind) => detailsOf(kind).length > 0);
  return { kinds, ...Object.fromEntries(kinds.map((kind) => [kind, detailsOf(kind)])) };
}

const WORDS: Record<EffectKind, (details: readonly string[]) => string> = {
  withheld: (children) => `withheld from ${children.join(', ')}`,
  overwritten: (children) => `overwritten for ${children.join(', ')}`,
  shed: () => 'shed by its daemon',
  sent: (places) => `sent in ${places.join(', ')}`,
  stored: (places) => `stored in ${places.join(', ')}`,
  stops: (endings) => `stops the run: ${endings.join('; ')}`,
  changes: (changes) => `changes the run: it ${someOf(changes, DETAILS_SHOWN)}`,
  restricts: (refusals) => `restricts: it refuses ${refusals.join('; ')}`,
};

export function effectInWords(kind: EffectKind, details: readonly string[] = []): string {
  return WORDS[kind](details);
}

/** The result of `trace --json`. Only `runs` depends on how the names were grouped. */
export interface Trace extends BuildId {
  schema: 1;
  tried: string[];
  /** Those that were also tried with the value `1`. */
  switched: string[];
  runs: number;
  /** A name with no effect has no key. */
  effects: Record<string, Effect>;
  /** The kinds that this release could be tried for. */
  measured: EffectKind[];
  /** What it allowed in the baseline, and so had to refuse. */
  allowed: string[];
  /** What it does with any name, even one that it can't know. That is no name's effect. */
  withAnyName: Effect;
  /** By name, what could not be measured. */
  gaps: Record<string, string[]>;
}
