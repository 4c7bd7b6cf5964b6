// Each signal is one ground for a closer look at a name. docs/internals/ranking.md has the weights, and how they were set.
import { type LedgerVariable, type Observed, STRONG_EVIDENCE } from '../../ledger/ledger.js';
import { valueInWords } from '../../observe/value-shapes.js';
import { counted, someOf } from '../../support/text.js';
import { type Effect, type EffectKind, effectInWords, HANDLING_KINDS } from '../../trace/effects.js';
import type { Class, Family } from '../classification.js';
import type { Kin } from './kin.js';
import type { NameShape } from './shapes.js';

/** A name whose weights reach this is high-risk. */
export const HIGH = 4;

export interface Signal {
  weight: number;
  reason: string;
  /** Only what a harness was seen to do supports a class. A name's words and its neighbours never do. */
  suggests?: Class;
}

/** Names that the build keeps together. */
export interface NameGroup {
  size: number;
  /** The name in question among the decided ones, in the build's order. */
  names: readonly string[];
  /** Those that are identity or host. */
  markers: readonly string[];
}

export interface Facts extends Pick<LedgerVariable, 'evidence' | 'observed'> {
  name: string;
  effect: Effect;
  /** Whether it is named as a harness names its own variables, and not as git's or a cloud's are. */
  own: boolean;
  shape: NameShape | undefined;
  family: Family | undefined;
  plantings: NameGroup[];
  lists: NameGroup[];
  /** The names that start most like it, and those of them that are markers or logins, or are handled like markers. */
  kin: (Kin & { marked: string[] }) | undefined;
}

const CHILD_WORDS = { tool: 'the shell tool', hook: 'hooks', mcp: 'MCP servers', daemon: 'its daemon' };

/** Below this share of markers, a list or a name's kin mixes them with settings and says little. */
const MARKER_LIST_SHARE = 0.25;
const NEIGHBOURS = 2;

/** A number can differ between runs because their circumstances do, as a terminal's width does. */
function mayBeQuantity({ shapes }: Observed): boolean {
  return shapes?.includes('number') === true;
}

/** A harness gives its children settings and paths too. Only a value that is particular to the session shows identity. */
function observed({ own, observed: run }: Facts): Signal | undefined {
  if (!run) return undefined;
  const children = run.children.map((child) => CHILD_WORDS[child]).join(', ');
  const namesSession = run.holds.length > 0 || (own && run.differs === true && !mayBeQuantity(run));
  return {
    weight: HIGH * (run.varies && run.differs !== false ? 3 : 2),
    reason: `a run gave it to ${children}; its value ${valueInWords(run, run.toolValues)}`,
    suggests: namesSession ? 'identity' : undefined,
  };
}

/** A restriction must outweigh all other signals together, since its class is that of a name that passes. */
const EFFECT_WEIGHTS: Record<EffectKind, number> = {
  restricts: HIGH * 8,
  overwritten: HIGH * 2,
  withheld: HIGH + 1,
  shed: HIGH,
  stops: 2,
  sent: 2,
  stored: 2,
  changes: 2,
};

/** A harness withholds and sheds restrictions and plain settings too, and overwrites settings with constants. */
function classShownBy(kind: EffectKind, { own, observed: run }: Facts): Class | undefined {
  if (kind === 'restricts') return 'restriction';
  return kind === 'overwritten' && own && run?.varies && !mayBeQuantity(run) ? 'identity' : undefined;
}

function traced(facts: Facts): Signal[] {
  return facts.effect.kinds.map((kind) => ({
    weight: EFFECT_WEIGHTS[kind],
    reason: `in a trace, ${effectInWords(kind, facts.effect[kind])}`,
    suggests: classShownBy(kind, facts),
  }));
}

/** A prefix is only a name's words. It supports the family's class where the harness also sets or strips the name. */
function inFamily({ family, evidence, effect }: Facts): Signal | undefined {
  if (!family) return undefined;
  const isHandled =
    evidence.some((kind) => STRONG_EVIDENCE.includes(kind)) ||
    effect.kinds.some((kind) => HANDLING_KINDS.includes(kind));
  return {
    weight: HIGH * 2,
    reason: `the family ${family.prefix} catches it`,
    suggests: isHandled ? family.class : undefined,
  };
}

function planted({ own, shape, evidence, plantings }: Facts): Signal | undefined {
  const markers = [...new Set(plantings.flatMap((planting) => planting.markers))];
  if (markers.length > 0) return { weight: HIGH, reason: `planted beside ${someOf(markers, 3)}` };
  if (!evidence.includes('planted')) return undefined;
  return { weight: own && shape !== 'setting' ? HIGH : 1, reason: 'the harness sets it' };
}

function removed({ evidence }: Facts): Signal | undefined {
  return evidence.includes('removed') ? { weight: 1, reason: 'the harness removes it from an environment' } : undefined;
}

function listed({ name, own, shape, lists }: Facts): Signal | undefined {
  const signals = lists
    .filter(({ markers }) => markers.length > 0)
    .map(({ size, names, markers }): Signal => {
      const at = names.indexOf(name);
      const near = names
        .slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS + 1)
        .filter((other) => markers.includes(other));
      const list = `a list of ${size} with ${counted(markers.length, 'marker')}`;
      if (near.length === 0) return { weight: 0, reason: `in ${list}, but not next to one` };
      const telling = own && shape !== 'setting' && markers.length >= size * MARKER_LIST_SHARE;
      return { weight: telling ? 3 : 1, reason: `listed beside ${someOf(near, 2)}, in ${list}` };
    });
  return signals.sort((a, b) => b.weight - a.weight)[0];
}

/** The names of one feature tend to share their class, so a marker's kin is not accepted in bulk. */
function related({ own, shape, kin }: Facts): Signal | undefined {
  if (!own || shape === 'setting' || !kin || kin.marked.length < kin.names.length * MARKER_LIST_SHARE) return undefined;
  return { weight: HIGH, reason: `named like ${someOf(kin.marked, 2)}` };
}

function shaped({ own, shape, evidence }: Facts): Signal | undefined {
  // Where nothing is proven of a name, its words are all there is to go by.
  const telling = !own ? 1 : evidence.includes('literal') ? HIGH : 3;
  const signals: Record<NameShape, Signal> = {
    credential: { weight: HIGH, reason: 'named like a credential' },
    handle: { weight: own ? HIGH : 1, reason: 'named like an id or a handle' },
    private: { weight: telling, reason: 'named like something private to a program' },
    lineage: { weight: telling, reason: 'its name speaks of a session or its origin' },
    host: { weight: telling, reason: 'its name speaks of a host app' },
    'sign-in': { weight: own ? 2 : 1, reason: 'its name speaks of a sign-in' },
    setting: { weight: 0, reason: 'named like a switch, a quantity or an address' },
  };
  return shape && signals[shape];
}

/** Of two with equal weight, the earlier one suggests the class. */
export const SIGNALS = [observed, traced, inFamily, shaped, planted, listed, related, removed];
