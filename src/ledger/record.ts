// Adds results to ledgers. Every step is a union, so the same results give the same ledgers, in any order and however often.
import type { Observation, Planted } from '../observe/observation.js';
import { tokensOf } from '../scan/extraction.js';
import type { BuildId, Scan } from '../scan/scan.js';
import { sortedUnique } from '../support/text.js';
import type { Trace } from '../trace/effects.js';
import {
  type BuildsByName,
  buildKey,
  type Evidence,
  type Ledger,
  type LedgerBuild,
  type LedgerVariable,
  type Observed,
} from './ledger.js';
import {
  maximalGroups,
  mergedEvidence,
  mergedObserved,
  mergedWithheld,
  withBuild,
  withEffect,
  withProvenConstants,
} from './unions.js';

/** What was learned of one build. */
export interface Results {
  scan?: Scan;
  observation?: Observation;
  trace?: Trace;
  /** The trace is of names that the user chose. */
  isSample?: boolean;
}

export function record(ledgers: readonly Ledger[], results: readonly Results[]): Ledger[] {
  const byHarness = new Map(ledgers.map((ledger) => [ledger.harness, ledger]));
  const ledgerOf = ({ harness }: BuildId): Ledger => byHarness.get(harness) ?? emptyLedger(harness);
  for (const { scan, observation, trace, isSample } of results) {
    if (scan) byHarness.set(scan.harness, withScan(ledgerOf(scan), scan));
    if (observation) byHarness.set(observation.harness, withObservation(ledgerOf(observation), observation));
    if (trace) byHarness.set(trace.harness, withTrace(ledgerOf(trace), trace, isSample));
  }
  return withProvenConstants([...byHarness.values()]);
}

export function emptyLedger(harness: string): Ledger {
  const names = { variables: new Map(), constants: new Map(), tokens: new Map() };
  const traces = { tried: new Map(), switched: new Map(), effects: new Map() };
  return { harness, builds: [], ...names, ...traces, prefixes: [], withheld: {}, plantings: [], lists: [] };
}

function withScan(ledger: Ledger, scan: Scan): Ledger {
  const found = Object.entries(scan.variables).map(([name, { evidence }]) => ({ name, evidence }));
  return {
    ...ledger,
    builds: withBuild(ledger.builds, listing(scan, { method: scan.method, listsConstants: true })),
    constants: withBuildFor(ledger.constants, scan, scan.constants),
    tokens: withBuildFor(ledger.tokens, scan, tokensOf(scan.gaps)),
    variables: withNames(ledger.variables, scan, found),
    prefixes: sortedUnique([...ledger.prefixes, ...scan.prefixes]),
    plantings: maximalGroups([...ledger.plantings, ...scan.plantings.map(({ names }) => sortedUnique(names))]),
    lists: maximalGroups([...ledger.lists, ...scan.lists.map(({ names }) => names)]),
  };
}

function withObservation(ledger: Ledger, observation: Observation): Ledger {
  const found = Object.entries(observation.planted).map(
    ([name, planted]): FoundName => ({ name, evidence: ['observed'], planted }),
  );
  const { modes, missedModes, withheldFrom } = observation;
  return {
    ...ledger,
    builds: withBuild(ledger.builds, listing(observation, { observed: true, modes, missedModes })),
    variables: withNames(ledger.variables, observation, found),
    withheld: mergedWithheld(ledger.withheld, withheldFrom),
  };
}

function withTrace(ledger: Ledger, trace: Trace, isSample = false): Ledger {
  const add = adding(trace);
  const effects = new Map(ledger.effects);
  for (const [name, effect] of Object.entries(trace.effects)) {
    for (const kind of effect.kinds) {
      effects.set(name, withEffect(effects.get(name), { kind, details: effect[kind] ?? [] }, add));
    }
  }
  const traced = isSample ? 'names' : 'release';
  return {
    ...ledger,
    builds: withBuild(ledger.builds, listing(trace, { traced, measured: trace.measured })),
    tried: withBuildFor(ledger.tried, trace, trace.tried),
    switched: withBuildFor(ledger.switched, trace, trace.switched),
    effects,
  };
}

function listing({ version, platform, sha256 }: BuildId, facts: Partial<LedgerBuild>): LedgerBuild {
  return { version, platform, sha256, observed: false, ...facts };
}

interface FoundName {
  name: string;
  evidence: readonly Evidence[];
  planted?: Planted;
}

/** Adds a build to sets of builds. Names that shared a set go on sharing one. */
function adding(id: BuildId): (builds: ReadonlySet<string> | undefined) => ReadonlySet<string> {
  const grown = new Map<ReadonlySet<string> | undefined, ReadonlySet<string>>();
  return (before) => {
    const builds = grown.get(before) ?? new Set(before).add(buildKey(id));
    grown.set(before, builds);
    return builds;
  };
}

function withBuildFor(before: BuildsByName, id: BuildId, names: readonly string[]): BuildsByName {
  const add = adding(id);
  return new Map([...before, ...names.map((name) => [name, add(before.get(name))] as const)]);
}

function withNames(before: Ledger['variables'], id: BuildId, found: FoundName[]): Map<string, LedgerVariable> {
  const add = adding(id);
  const variables = new Map(before);
  for (const { name, evidence, planted } of found) {
    const old = before.get(name);
    variables.set(name, {
      evidence: mergedEvidence([...(old?.evidence ?? []), ...evidence]),
      builds: add(old?.builds),
      observed: mergedObserved(old?.observed, planted && observedFrom(planted)),
    });
  }
  return variables;
}

function observedFrom({ constants, ...planted }: Planted): Observed {
  return { ...planted, toolValues: constants.tool ?? [] };
}
