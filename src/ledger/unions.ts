// How two statements about one thing become one. Recording results and joining ledgers share these.
import compare from 'semver/functions/compare.js';
import { CHILDREN, HOLDINGS, VALUE_SHAPES } from '../observe/observation.js';
import { byCodePoint, sortedUnique } from '../support/text.js';
import { EFFECT_KINDS } from '../trace/effects.js';
import { knownNames } from './known.js';
import {
  buildKey,
  EVIDENCE_KINDS,
  type Evidence,
  type Ledger,
  type LedgerBuild,
  type LedgerEffect,
  type Observed,
} from './ledger.js';

/** None where neither side has a list, as in an older format. */
function either<T>(order: readonly T[], a: readonly T[] | undefined, b: readonly T[] | undefined): T[] | undefined {
  return (a ?? b) && order.filter((item) => a?.includes(item) || b?.includes(item));
}

function allModes(a: string[] | undefined, b: string[] | undefined): string[] | undefined {
  return (a ?? b) && sortedUnique([...(a ?? []), ...(b ?? [])]);
}

/** A mode that has run once is no longer missed. */
function mergedBuild(old: LedgerBuild | undefined, build: LedgerBuild): LedgerBuild {
  const modes = allModes(old?.modes, build.modes);
  const missed = Object.entries({ ...build.missedModes, ...old?.missedModes })
    .filter(([mode]) => !modes?.includes(mode))
    .sort(([a], [b]) => byCodePoint(a, b));
  return {
    version: build.version,
    platform: build.platform,
    sha256: build.sha256,
    method: build.method ?? old?.method,
    observed: build.observed || old?.observed === true,
    listsConstants: build.listsConstants ?? old?.listsConstants,
    modes,
    missedModes: missed.length > 0 ? Object.fromEntries(missed) : undefined,
    traced: old?.traced === 'release' ? old.traced : (build.traced ?? old?.traced),
    measured: either(EFFECT_KINDS, old?.measured, build.measured),
  };
}

/** A second file of the same version and platform, such as a re-signed one, is listed beside the first. */
export function withBuild(builds: readonly LedgerBuild[], build: LedgerBuild): LedgerBuild[] {
  const fileOf = (one: LedgerBuild): string => `${buildKey(one)} ${one.sha256}`;
  const listed = builds.find((one) => fileOf(one) === fileOf(build));
  return [...builds.filter((one) => one !== listed), mergedBuild(listed, build)].sort(
    (a, b) => compare(a.version, b.version) || byCodePoint(fileOf(a), fileOf(b)),
  );
}

/** `literal` says that nothing more is proven, so it yields to any other kind. */
export function mergedEvidence(kinds: readonly Evidence[]): Evidence[] {
  const proven = EVIDENCE_KINDS.filter((kind) => kind !== 'literal' && kinds.includes(kind));
  return proven.length > 0 ? proven : ['literal'];
}

export function mergedObserved(old: Observed | undefined, seen: Observed | undefined): Observed | undefined {
  if (!seen) return old;
  const varies = seen.varies || old?.varies === true;
  return {
    children: either(CHILDREN, old?.children, seen.children) ?? [],
    varies,
    differs: old?.differs || (seen.differs ?? old?.differs),
    shapes: either(VALUE_SHAPES, old?.shapes, seen.shapes),
    holds: either(HOLDINGS, old?.holds, seen.holds) ?? [],
    toolValues: varies ? [] : sortedUnique([...(old?.toolValues ?? []), ...seen.toolValues]),
    modes: allModes(old?.modes, seen.modes),
  };
}

export function mergedWithheld(a: Ledger['withheld'], b: Ledger['withheld']): Ledger['withheld'] {
  return Object.fromEntries(CHILDREN.map((child) => [child, sortedUnique([...(a[child] ?? []), ...(b[child] ?? [])])]));
}

/** `add` gives the builds of the effect, from those that already had it with these details. */
export function withEffect(
  effects: readonly LedgerEffect[] | undefined,
  { kind, details }: Omit<LedgerEffect, 'builds'>,
  add: (builds: ReadonlySet<string> | undefined) => ReadonlySet<string>,
): LedgerEffect[] {
  const same = effects?.find((one) => one.kind === kind && one.details.join('\n') === details.join('\n'));
  return [...(effects ?? []).filter((one) => one !== same), { kind, details, builds: add(same?.builds) }];
}

/** A list grows from release to release; only groups that no other contains are kept. */
export function maximalGroups(groups: string[][]): string[][] {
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

/**
 * A scan takes a constant for a variable only if that was known at the time. Here it becomes one in the builds that were
 * scanned before, as it would have in the other order.
 */
export function withProvenConstants(ledgers: readonly Ledger[]): Ledger[] {
  return ledgers.map((ledger) => {
    const known = knownNames(ledger.harness, ledgers);
    const proven = [...ledger.constants].filter(([name]) => known.has(name));
    if (proven.length === 0) return ledger;
    const variables = new Map(ledger.variables);
    for (const [name, builds] of proven) {
      const old = variables.get(name);
      variables.set(name, { evidence: ['literal'], ...old, builds: new Set([...(old?.builds ?? []), ...builds]) });
    }
    return { ...ledger, variables, constants: new Map([...ledger.constants].filter(([name]) => !known.has(name))) };
  });
}
