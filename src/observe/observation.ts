import type { BuildId } from '../scan/scan.js';

export const CHILDREN = ['tool', 'hook', 'mcp', 'daemon'] as const;
export type Child = (typeof CHILDREN)[number];

/** What a value was found to give away about the session that planted it. */
export const HOLDINGS = ['session-id', 'harness-pid'] as const;
export type Holding = (typeof HOLDINGS)[number];

/** What a value looks like. `path` is an absolute one, alone or in a list. */
export const VALUE_SHAPES = ['uuid', 'number', 'url', 'json', 'path', 'text'] as const;
export type ValueShape = (typeof VALUE_SHAPES)[number];

export interface Planted {
  children: Child[];
  /** The modes in which a child got it. */
  modes: string[];
  /** Whether it has no constant value: it differs between two runs, or tells of the machine, as a path does. */
  varies: boolean;
  /** Whether two runs with other pids and ids gave it values that differ in more than their folders' names. */
  differs: boolean;
  shapes: ValueShape[];
  holds: Holding[];
  /** The values that each kind of child got, one per mode at most. Empty where it varies. */
  constants: Partial<Record<Child, string[]>>;
}

/** The result of `observe --json`. It depends on the build alone, not on the machine or the run. */
export interface Observation extends BuildId {
  schema: 1;
  /** How the harness was run, such as `print` and `interactive`. */
  modes: string[];
  /** Modes that the release should have and that did not run, each with the cause. They add nothing to the rest. */
  missedModes: Record<string, string>;
  /** The kinds of child that ran. */
  children: Child[];
  planted: Record<string, Planted>;
  /** Names that the harness was given and that at least one kind of child did not get. */
  withheld: string[];
  withheldFrom: Partial<Record<Child, string[]>>;
}
