import type { BuildId } from '../scan/scan.js';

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

/** The kinds that show the harness to keep a name from its heirs, as it does its markers. */
export const HANDLING_KINDS: readonly EffectKind[] = ['withheld', 'overwritten', 'shed'];

/** What a harness does with one name. Each kind has its details, in the tool's own words. */
export type Effect = { kinds: EffectKind[] } & Partial<Record<EffectKind, string[]>>;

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
