// What a release's trace covers, and which names it shows in a new role.
import { effectIn } from '../../ledger/effects.js';
import { type BuildsByName, buildKey, type Ledger, type LedgerBuild, releasesOf } from '../../ledger/ledger.js';
import { sortedUnique } from '../../support/text.js';
import { type EffectKind, SWITCH_KINDS } from '../../trace/effects.js';
import type { Review } from './finding.js';

/** A trace speaks for its release's other platforms. */
function tracedBuild({ builds }: Ledger, version: string): LedgerBuild | undefined {
  return builds.find((build) => build.version === version && build.traced === 'release');
}

export function coverageOf(ledger: Ledger, version: string): NonNullable<Review['build']>['traced'] {
  const build = tracedBuild(ledger, version);
  if (!build) return undefined;
  const count = (byName: BuildsByName): number =>
    [...byName.values()].filter((keys) => keys.has(buildKey(build))).length;
  return { tried: count(ledger.tried), switched: count(ledger.switched), measured: build.measured ?? [] };
}

/** Only what both traces tried counts: a kind that one of them did not look for is neither gained nor lost. */
export function roleChanges(ledger: Ledger, version: string): Review['roles'] {
  const releases = releasesOf(ledger);
  const now = tracedBuild(ledger, version);
  const before = releases
    .slice(0, releases.indexOf(version))
    .flatMap((release) => tracedBuild(ledger, release) ?? [])
    .at(-1);
  if (!now || !before) return undefined;
  const inBoth = (byName: BuildsByName, name: string): boolean =>
    [now, before].every((build) => byName.get(name)?.has(buildKey(build)));
  const changes = sortedUnique(ledger.effects.keys())
    .filter((name) => inBoth(ledger.tried, name))
    .map((name) => {
      const isComparable = (kind: EffectKind): boolean =>
        [now, before].every(({ measured }) => measured?.includes(kind)) &&
        (inBoth(ledger.switched, name) || ![...SWITCH_KINDS, 'stops'].includes(kind));
      const kindsIn = (build: LedgerBuild): EffectKind[] =>
        effectIn(ledger, name, buildKey(build)).kinds.filter(isComparable);
      const [is, was] = [kindsIn(now), kindsIn(before)];
      return { name, gained: is.filter((kind) => !was.includes(kind)), lost: was.filter((kind) => !is.includes(kind)) };
    });
  return { since: before.version, changes: changes.filter(({ gained, lost }) => gained.length + lost.length > 0) };
}
