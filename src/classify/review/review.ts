import type { Ledger } from '../../ledger/ledger.js';
import type { Scan } from '../../scan/scan.js';
import { sortedUnique } from '../../support/text.js';
import type { CompiledRoot } from '../rules/compile.js';
import { liftedBy } from '../rules/restrictions.js';
import { candidatesOf, newTokensOf } from './candidates.js';
import { byUrgency, type Review, undecidedIn } from './finding.js';
import { findingsSince, undecidedFindings, vanishedFindings } from './findings.js';
import { contentsOf, previousContents } from './previous.js';
import { coverageOf, roleChanges } from './roles.js';

/** A build that was read, and perhaps run. */
export interface BuildUnderReview {
  scan: Scan;
  /** All of its strings that have a variable's shape. */
  literals?: readonly string[];
  /** Why a run that was wanted did not happen. */
  unobserved?: string;
  untraced?: string;
  target?: string;
}

/** The ledgers already hold the build. It is compared with `earlier`, or else with the previous release in its ledger. */
export function reviewBuild(
  compiled: CompiledRoot,
  { scan, literals = [], unobserved, untraced, target }: BuildUnderReview,
  earlier?: Scan,
): Review {
  const ledger = compiled.ledgers.find(({ harness }) => harness === scan.harness);
  if (!ledger) throw new Error(`the scan of ${scan.harness} was not recorded before its review`);
  const now = contentsOf(scan, ledger);
  const before = earlier ? contentsOf(earlier, ledger) : previousContents(ledger, scan);
  const findings = [
    ...(earlier && before
      ? findingsSince(compiled, ledger, { scan, earlier, now, before })
      : undecidedFindings(compiled, ledger, now.names)),
    ...(before ? vanishedFindings(compiled, ledger, { now, before, literals }) : []),
  ];
  const { harness, version, platform, sha256, method, gaps } = scan;
  const run = ledger.builds.find((build) => build.version === version && build.observed);
  const runs = { observed: run !== undefined, modes: run?.modes, missedModes: run?.missedModes, unobserved };
  const traced = coverageOf(ledger, version);
  const previous = before && { version: before.version, platform: before.platform };
  return {
    harness,
    build: { version, platform, sha256, method, names: now.names.size, ...runs, traced, untraced, gaps, previous },
    target,
    added: before && sortedUnique([...now.names].filter((name) => !before.names.has(name))),
    since: earlier?.version,
    findings: findings.sort(byUrgency),
    roles: roleChanges(ledger, version),
    news: before?.constants && {
      candidates: candidatesOf(compiled.classification, ledger, now, before),
      tokens: newTokensOf(now, before),
    },
  };
}

/** A name that was traced by choice need not be in any build. */
function droppedRestrictions(compiled: CompiledRoot, { effects }: Ledger): string[] {
  return [...effects.keys()].filter((name) => liftedBy(compiled, name).length > 0);
}

/** The ledgers' undecided names that none of `reviews` shows. */
export function reviewRest(compiled: CompiledRoot, reviews: readonly Review[] = []): Review[] {
  return compiled.ledgers.flatMap((ledger) => {
    const { harness } = ledger;
    const shown = reviews.filter((review) => review.harness === harness);
    const names = new Set([...ledger.variables.keys(), ...droppedRestrictions(compiled, ledger)]);
    for (const { name } of undecidedIn(shown)) names.delete(name);
    const findings = undecidedFindings(compiled, ledger, names).sort(byUrgency);
    return findings.length > 0 ? [{ harness, findings }] : [];
  });
}
