// A release is reviewed once. Its other platforms add only what the reviewed build lacks.
import { buildKey } from '../../ledger/ledger.js';
import { sortedUnique } from '../../support/text.js';
import type { CompiledRoot } from '../rules/compile.js';
import { candidatesOf } from './candidates.js';
import { byUrgency, type Review } from './finding.js';
import { undecidedFindings } from './findings.js';
import { previousContents, recordedContents } from './previous.js';

/** Widens one of `reviews` to the builds of its release that the ledger has, and that none of them is about. */
export function withOtherPlatforms(compiled: CompiledRoot, review: Review, reviews: readonly Review[]): Review {
  const { harness, build, added, news } = review;
  const ledger = compiled.ledgers.find((one) => one.harness === harness);
  const ofRelease = reviews.filter((one) => one.harness === harness && one.build?.version === build?.version);
  if (!ledger || !build || ofRelease[0] !== review) return review;
  const reviewed = ofRelease.map((one) => one.build?.platform);
  const ownBuilds = ledger.builds.filter(
    ({ version, platform }) => version === build.version && reviewed.includes(platform),
  );
  const others = ledger.builds
    .filter(({ version, platform, method }) => version === build.version && method && !reviewed.includes(platform))
    .map((other) => recordedContents(ledger, other));
  if (others.length === 0) return review;

  const isIn = (name: string, keys: string[]): boolean =>
    keys.some((key) => ledger.variables.get(name)?.builds.has(key));
  const further = sortedUnique(others.flatMap(({ names }) => [...names])).filter(
    (name) => !isIn(name, ownBuilds.map(buildKey)),
  );
  const findings = undecidedFindings(compiled, ledger, further).map((finding) => ({
    ...finding,
    onlyOn: sortedUnique(others.filter(({ names }) => names.has(finding.name)).map(({ platform }) => platform)),
  }));
  // Against another platform's build, all that is particular to a platform would look new.
  const comparisons = others.flatMap((now) => {
    const before = previousContents(ledger, now);
    return before?.platform === now.platform ? { now, before } : [];
  });
  const isNew = (name: string): boolean =>
    comparisons.some(({ now, before }) => now.names.has(name) && !before.names.has(name));
  const candidates = comparisons.flatMap(({ now, before }) =>
    before.constants ? candidatesOf(compiled.classification, ledger, now, before) : [],
  );
  // A name that another platform still has has not vanished.
  const own = review.findings.filter(({ name, kind }) => kind !== 'vanished' || !further.includes(name));
  return {
    ...review,
    build: { ...build, otherPlatforms: sortedUnique(others.map(({ platform }) => platform)) },
    findings: [...own, ...findings].sort(byUrgency),
    added: added && sortedUnique([...added, ...further.filter(isNew)]),
    news: news && { ...news, candidates: [...new Set([...news.candidates, ...candidates])] },
  };
}
