import type { Scan } from '../../scan/scan.js';
import type { CompiledRoot } from '../rules/compile.js';
import { byUrgency, type Review } from './finding.js';
import { findingsSince, namesOf, undecidedFindings, vanishedFindings } from './findings.js';

/** The ledgers already hold the build. */
export function reviewBuild(
  compiled: CompiledRoot,
  { scan, unobserved }: { scan: Scan; unobserved?: string },
  earlier?: Scan,
): Review {
  const ledger = compiled.ledgers.find(({ harness }) => harness === scan.harness);
  if (!ledger) throw new Error(`the scan of ${scan.harness} was not recorded before its review`);
  const names = namesOf(scan, ledger);
  const findings = [
    ...(earlier ? findingsSince(compiled, ledger, scan, earlier) : undecidedFindings(compiled, ledger, names)),
    ...vanishedFindings(compiled, ledger, scan, earlier ? namesOf(earlier, ledger) : ledger.variables.keys()),
  ];
  const { harness, version, platform, sha256, method, gaps } = scan;
  const observed = ledger.builds.some((build) => build.version === version && build.observed);
  return {
    harness,
    build: { version, platform, sha256, method, names: names.size, observed, unobserved, gaps },
    since: earlier?.version,
    findings: findings.sort(byUrgency),
  };
}

/** The ledgers' undecided names that none of `reviews` shows. */
export function reviewRest(compiled: CompiledRoot, reviews: readonly Review[] = []): Review[] {
  return compiled.ledgers.flatMap((ledger) => {
    const { harness } = ledger;
    const shown = reviews.filter((review) => review.harness === harness).flatMap(({ findings }) => findings);
    const names = new Set(ledger.variables.keys());
    for (const { name } of shown) names.delete(name);
    const findings = undecidedFindings(compiled, ledger, names).sort(byUrgency);
    return findings.length > 0 ? [{ harness, findings }] : [];
  });
}
