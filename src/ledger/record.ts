// Adds results to ledgers. Every step is a union, so the same results give the same ledgers, in any order and however often.
import compare from 'semver/functions/compare.js';
import { CHILDREN, HOLDINGS, type Observation, type Planted } from '../observe/observation.js';
import { tokensOf } from '../scan/extraction.js';
import type { BuildId, Scan } from '../scan/scan.js';
import { byCodePoint, sortedUnique } from '../support/text.js';
import { EFFECT_KINDS, type Trace } from '../trace/effects.js';
import { knownNames } from './known.js';
import {
  type BuildsByName,
  buildKey,
  EVIDENCE_KINDS,
  type Evidence,
  type Ledger,
  type LedgerBuild,
  type LedgerVariable,
  type Observed,
} from './ledger.js';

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
  const joined = [...byHarness.values()];
  return joined.map((ledger) => withProvenConstants(ledger, knownNames(ledger.harness, joined)));
}

/**
 * A scan takes a constant for a variable only if that was known at the time. Here it becomes one in the builds that were
 * scanned before, as it would have in the other order.
 */
function withProvenConstants(ledger: Ledger, known: ReadonlySet<string>): Ledger {
  const proven = [...ledger.constants].filter(([name]) => known.has(name));
  if (proven.length === 0) return ledger;
  const variables = new Map(ledger.variables);
  for (const [name, builds] of proven) {
    const old = variables.get(name);
    variables.set(name, { evidence: ['literal'], ...old, builds: new Set([...(old?.builds ?? []), ...builds]) });
  }
  return { ...ledger, variables, constants: new Map([...ledger.constants].filter(([name]) => !known.has(name))) };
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
    builds: withBuild(ledger.builds, scan, { method: scan.method, listsConstants: true }),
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
  const withheld = CHILDREN.map((child) => [
    child,
    sortedUnique([...(ledger.withheld[child] ?? []), ...(observation.withheldFrom[child] ?? [])]),
  ]);
  return {
    ...ledger,
    builds: withBuild(ledger.builds, observation, {
      observed: true,
      ...modesAfter(listedAs(ledger.builds, observation), observation),
    }),
    variables: withNames(ledger.variables, observation, found),
    withheld: Object.fromEntries(withheld),
  };
}

/** A mode that has run once is no longer missed. */
function modesAfter(
  old: LedgerBuild | undefined,
  observation: Observation,
): Pick<LedgerBuild, 'modes' | 'missedModes'> {
  const modes = sortedUnique([...(old?.modes ?? []), ...observation.modes]);
  const missed = Object.entries({ ...observation.missedModes, ...old?.missedModes })
    .filter(([mode]) => !modes.includes(mode))
    .sort(([a], [b]) => byCodePoint(a, b));
  return { modes, missedModes: missed.length > 0 ? Object.fromEntries(missed) : undefined };
}

function withTrace(ledger: Ledger, trace: Trace, isSample = false): Ledger {
  const old = listedAs(ledger.builds, trace);
  const add = adding(trace);
  const effects = new Map(ledger.effects);
  for (const [name, effect] of Object.entries(trace.effects)) {
    for (const kind of effect.kinds) {
      const details = effect[kind] ?? [];
      const before = effects.get(name) ?? [];
      const same = before.find((one) => one.kind === kind && one.details.join('\n') === details.join('\n'));
      effects.set(name, [...before.filter((one) => one !== same), { kind, details, builds: add(same?.builds) }]);
    }
  }
  return {
    ...ledger,
    builds: withBuild(ledger.builds, trace, {
      traced: isSample ? (old?.traced ?? 'names') : 'release',
      measured: EFFECT_KINDS.filter((kind) => trace.measured.includes(kind) || old?.measured?.includes(kind)),
    }),
    tried: withBuildFor(ledger.tried, trace, trace.tried),
    switched: withBuildFor(ledger.switched, trace, trace.switched),
    effects,
  };
}

function listedAs(builds: readonly LedgerBuild[], id: BuildId): LedgerBuild | undefined {
  return builds.find((build) => build.sha256 === id.sha256 && buildKey(build) === buildKey(id));
}

/** A second file of the same version and platform, such as a re-signed one, is listed beside the first. */
function withBuild(builds: LedgerBuild[], id: BuildId, facts: Partial<LedgerBuild>): LedgerBuild[] {
  const { version, platform, sha256 } = id;
  const listed = listedAs(builds, id);
  const { method, observed = false, listsConstants, modes, missedModes, traced, measured } = { ...listed, ...facts };
  return [
    ...builds.filter((build) => build !== listed),
    { version, platform, sha256, method, observed, listsConstants, modes, missedModes, traced, measured },
  ].sort(
    (a, b) => compare(a.version, b.version) || byCodePoint(`${buildKey(a)} ${a.sha256}`, `${buildKey(b)} ${b.sha256}`),
  );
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
      observed: planted ? mergedObserved(old?.observed, planted) : old?.observed,
    });
  }
  return variables;
}

/** `literal` says that nothing more is proven, so it yields to any other kind. */
export function mergedEvidence(kinds: readonly Evidence[]): Evidence[] {
  const proven = EVIDENCE_KINDS.filter((kind) => kind !== 'literal' && kinds.includes(kind));
  return proven.length > 0 ? proven : ['literal'];
}

function mergedObserved(old: Observed | undefined, planted: Planted): Observed {
  const varies = planted.varies || old?.varies === true;
  return {
    children: CHILDREN.filter((child) => planted.children.includes(child) || old?.children.includes(child)),
    varies,
    holds: HOLDINGS.filter((holding) => planted.holds.includes(holding) || old?.holds.includes(holding)),
    toolValues: varies ? [] : sortedUnique([...(old?.toolValues ?? []), ...(planted.constants.tool ?? [])]),
    modes: sortedUnique([...(old?.modes ?? []), ...planted.modes]),
  };
}

/** A list grows from release to release; only groups that no other contains are kept. */
function maximalGroups(groups: string[][]): string[][] {
  const byText = (a: string[], b: string[]): number => byCodePoint(a.join(' '), b.join(' '));
  const kept: string[][] = [];
  const keptWith = new Map<string | undefined, Set<string>[]>();
  const unique = groups.filter((group) => group.length > 1).map((group) => [...new Set(group)]);
  for (const group of unique.sort((a, b) => b.length - a.length || byText(a, b))) {
    if (keptWith.get(group[0])?.some((larger) => group.every((name) => larger.has(name)))) continue;
    kept.push(group);
    const members = new Set(group);
    for (const name of group) keptWith.set(name, [...(keptWith.get(name) ?? []), members]);
  }
  return kept.sort(byText);
}
