// Which names a trace is given.
import { candidatesOf } from '../../classify/review/candidates.js';
import { contentsOf, previousContents } from '../../classify/review/previous.js';
import type { CompiledRoot } from '../../classify/rules/compile.js';
import { dropsOn, takesSwitch } from '../../classify/rules/verdict.js';
import { type Harness, isInNamespaces } from '../../harnesses/index.js';
import { effectIn, newestOf } from '../../ledger/effects.js';
import { buildKey, type Ledger } from '../../ledger/ledger.js';
import type { Scan } from '../../scan/scan.js';
import { sortedUnique } from '../../support/text.js';
import { type Effect, effectOf } from '../../trace/effects.js';
import type { Request } from '../../trace/passes.js';
import { signsOf } from '../../trace/reading.js';

/** Each name's effects when it was last traced. Not every trace tries the value `1`, so two builds may speak. */
function hintsOf(ledger: Ledger | undefined): Map<string, Effect> {
  const hintOf = (from: Ledger, name: string): Effect => {
    const [tried, switched] = [from.tried, from.switched].map((byName) =>
      effectIn(from, name, newestOf(from, byName, name) ?? ''),
    );
    return effectOf([...signsOf(tried, tried?.kinds ?? []), ...signsOf(switched, ['stops', 'changes', 'restricts'])]);
  };
  return new Map(ledger && [...ledger.effects.keys()].map((name) => [name, hintOf(ledger, name)]));
}

export function ownNames(harness: Harness, scan: Scan): string[] {
  return Object.keys(scan.variables).filter((name) => isInNamespaces(harness, name));
}

/** Every kind of effect for each of these names. */
export function fullRequest(names: readonly string[], ledger: Ledger | undefined): Request {
  return { names, switched: names, hints: hintsOf(ledger) };
}

/** The builds against which a name is new: those up to the last traced release, so that one in between leaves no hole. */
function knownBuilds({ builds }: Ledger, version: string): string[] {
  const others = builds.filter((build) => build.version !== version);
  const last = others.findLast(({ traced }) => traced === 'release');
  return others
    .slice(0, last ? others.findLastIndex((build) => build.version === last.version) + 1 : undefined)
    .map(buildKey);
}

/**
 * An upgrade gives every name its tracer. The value `1` is for those that are new, for the candidates, and for those that
 * the rules drop, since one of them may have become a restriction. The ledger already holds the scan.
 */
export function upgradeRequest(
  { classification, table }: CompiledRoot,
  ledger: Ledger,
  harness: Harness,
  scan: Scan,
): Request {
  const [now, before] = [contentsOf(scan, ledger), previousContents(ledger, scan)];
  const known = knownBuilds(ledger, scan.version);
  const isNew = (name: string): boolean =>
    (known.length > 0 || isInNamespaces(harness, name)) &&
    !known.some((key) => ledger.variables.get(name)?.builds.has(key));
  const isMarker = (name: string): boolean =>
    dropsOn(table, name).some((drop) => takesSwitch(drop) && (!drop.policy || isInNamespaces(harness, name)));
  const candidates = before?.constants ? candidatesOf(classification, ledger, now, before) : [];
  const switched = [...[...now.names].filter((name) => isNew(name) || isMarker(name)), ...candidates];
  const old = [...now.names].filter((name) => ledger.tried.has(name));
  return {
    names: sortedUnique([...ownNames(harness, scan), ...old, ...switched]),
    switched: sortedUnique(switched),
    unproven: candidates,
    hints: hintsOf(ledger),
    settled: { tried: old, switched: old.filter((name) => ledger.switched.has(name)) },
  };
}
