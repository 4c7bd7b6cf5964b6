// Each signal is one ground for a closer look at a name. docs/reviewing.md has the weights, and how they were set.
import type { LedgerVariable } from '../../ledger/ledger.js';
import { counted, someOf } from '../../support/text.js';
import { type Effect, type EffectKind, effectInWords } from '../../trace/effects.js';
import type { Class, Family } from '../classification.js';
import type { Kin } from './kin.js';
import type { NameShape } from './shapes.js';

/** A name whose weights reach this is high-risk. */
export const HIGH = 4;

export interface Signal {
  weight: number;
  reason: string;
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
  /** The names that start most like it, and those of them that are markers or are handled like markers. */
  kin: (Kin & { marked: string[] }) | undefined;
}

const CHILD_WORDS = { tool: 'the shell tool', hook: 'hooks', mcp: 'MCP servers', daemon: 'its daemon' };
const HOLDING_WORDS = { 'session-id': "holds the session's id", 'harness-pid': "is the harness's pid" };

/** Below this share of markers, a list or a name's kin mixes them with settings and says little. */
const MARKER_LIST_SHARE = 0.25;
const NEIGHBOURS = 2;

function observed({ own, observed: run }: Facts): Signal | undefined {
  if (!run) return undefined;
  const value = run.holds.map((holding) => HOLDING_WORDS[holding]).join(' and ');
  const children = run.children.map((child) => CHILD_WORDS[child]).join(', ');
  return {
    weight: HIGH * (run.varies ? 3 : 2),
    reason: `a run gave it to ${children}; its value ${value || (run.varies ? 'varies by session' : 'is constant')}`,
    suggests: run.varies || own ? 'identity' : 'config',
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

/** A harness withholds and sheds restrictions and plain settings too, so most effects suggest no class. */
function classShownBy(kind: EffectKind, { own, shape }: Facts): Class | undefined {
  if (kind === 'restricts') return 'restriction';
  if (kind === 'overwritten' && own) return 'identity';
  return kind === 'sent' && shape === 'credential' && own ? 'login' : undefined;
}

function traced(facts: Facts): Signal[] {
  return facts.effect.kinds.map((kind) => ({
    weight: EFFECT_WEIGHTS[kind],
    reason: `in a trace, ${effectInWords(kind, facts.effect[kind])}`,
    suggests: classShownBy(kind, facts),
  }));
}

function inFamily({ family }: Facts): Signal | undefined {
  if (!family) return undefined;
  return { weight: HIGH * 2, reason: `the family ${family.prefix} catches it`, suggests: family.class };
}

function planted({ own, shape, evidence, plantings }: Facts): Signal | undefined {
  const suggests = own && shape !== 'setting' ? 'identity' : 'config';
  const markers = [...new Set(plantings.flatMap((planting) => planting.markers))];
  if (markers.length > 0) return { weight: HIGH, reason: `planted beside ${someOf(markers, 3)}`, suggests };
  if (!evidence.includes('planted')) return undefined;
  return { weight: suggests === 'identity' ? HIGH : 1, reason: 'the harness sets it', suggests };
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
      return { weight: telling ? 3 : 1, reason: `listed beside ${someOf(near, 2)}, in ${list}`, suggests: 'identity' };
    });
  return signals.sort((a, b) => b.weight - a.weight)[0];
}

/** Only for a name of which nothing is proven, and whose own words say nothing. */
function related({ own, shape, kin, evidence }: Facts): Signal | undefined {
  if (!own || shape || !evidence.includes('literal')) return undefined;
  if (!kin || kin.marked.length < kin.names.length * MARKER_LIST_SHARE) return undefined;
  return { weight: HIGH, reason: `starts with ${kin.start}, like ${someOf(kin.marked, 2)}`, suggests: 'identity' };
}

function shaped({ own, shape, evidence }: Facts): Signal | undefined {
  // Where nothing is proven of a name, its words are all there is to go by.
  const telling = !own ? 1 : evidence.includes('literal') ? HIGH : 3;
  const signals: Record<NameShape, Signal> = {
    credential: { weight: HIGH, reason: 'named like a credential', suggests: own ? 'login' : 'secret' },
    handle: { weight: own ? HIGH : 1, reason: 'named like an id or a handle', suggests: 'identity' },
    private: { weight: telling, reason: 'named like something private to a program', suggests: 'identity' },
    lineage: { weight: telling, reason: 'its name speaks of a session or its origin', suggests: 'identity' },
    host: { weight: telling, reason: 'its name speaks of a host app', suggests: 'host' },
    'sign-in': { weight: own ? 2 : 1, reason: 'its name speaks of a sign-in', suggests: 'login' },
    setting: { weight: 0, reason: 'named like a switch, a quantity or an address' },
  };
  return shape && signals[shape];
}

/** Of two with equal weight, the earlier one suggests the class. */
export const SIGNALS = [observed, traced, inFamily, shaped, planted, listed, related, removed];
