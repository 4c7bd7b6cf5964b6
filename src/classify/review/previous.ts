// What a build is compared with: the release before it.
import { type BuildsByName, buildKey, type Ledger, type LedgerBuild, releasesOf } from '../../ledger/ledger.js';
import { tokensOf } from '../../scan/extraction.js';
import type { Scan } from '../../scan/scan.js';

/** What one build holds. */
export interface Contents extends Pick<LedgerBuild, 'version' | 'platform' | 'observed'> {
  names: ReadonlySet<string>;
  /** Neither is known of a build that was recorded in format 1. */
  constants?: ReadonlySet<string>;
  tokens?: ReadonlySet<string>;
}

function namesIn(byName: BuildsByName, key: string): Set<string> {
  return new Set([...byName].filter(([, builds]) => builds.has(key)).map(([name]) => name));
}

function wasRun(ledger: Ledger, key: string): boolean {
  return ledger.builds.some((build) => buildKey(build) === key && build.observed);
}

/** All that a scan found, and the names that runs of the same build showed. */
export function contentsOf(scan: Scan, ledger: Ledger): Required<Contents> {
  const key = buildKey(scan);
  const observed = [...ledger.variables].filter(
    ([name, known]) => (known.observed || ledger.effects.has(name)) && known.builds.has(key),
  );
  return {
    version: scan.version,
    platform: scan.platform,
    observed: wasRun(ledger, key),
    names: new Set([...Object.keys(scan.variables), ...observed.map(([name]) => name)]),
    constants: new Set(scan.constants),
    tokens: new Set(tokensOf(scan.gaps)),
  };
}

export function recordedContents(ledger: Ledger, build: LedgerBuild): Contents {
  const key = buildKey(build);
  const { version, platform, listsConstants } = build;
  const names = namesIn(new Map([...ledger.variables].map(([name, { builds }]) => [name, builds])), key);
  const others = listsConstants && { constants: namesIn(ledger.constants, key), tokens: namesIn(ledger.tokens, key) };
  return { version, platform, observed: wasRun(ledger, key), names, ...others };
}

/**
 * The scanned build of the same platform from the latest earlier release that has one. Where the platform is new to the
 * ledger, it is another platform's build of the release just before.
 */
export function previousContents(
  ledger: Ledger,
  { version, platform }: Pick<Scan, 'version' | 'platform'>,
): Contents | undefined {
  const releases = releasesOf(ledger);
  const earlier = new Set(releases.slice(0, releases.indexOf(version)));
  const builds = ledger.builds.filter((build) => build.method && earlier.has(build.version));
  const build = builds.findLast((one) => one.platform === platform) ?? builds.at(-1);
  return build && recordedContents(ledger, build);
}
