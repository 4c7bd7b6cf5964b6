import { byCodePoint } from '../support/text.js';
import { buildKey, type LedgerBuild, releasesOf } from './ledger.js';
import { fromRanges, toRanges } from './ranges.js';

/** The releases that have something, as ranges. `on` spells them by platform, where the platforms differ. */
export interface Whereabouts {
  seen: string[];
  on?: Record<string, string[]>;
}

/** Turns a set of builds into its ranges and back. Most variables share their set, so each is worked out once. */
export function whereaboutsCodec(builds: LedgerBuild[]): {
  encode: (keys: ReadonlySet<string>) => Whereabouts;
  decode: (whereabouts: Whereabouts) => ReadonlySet<string>;
} {
  const keyed = builds.map((build) => ({ ...build, key: buildKey(build) }));
  const releases = releasesOf({ builds });
  const platforms = [...new Set(builds.map((build) => build.platform))].sort(byCodePoint);
  const releasesOn = (platform: string): string[] =>
    releasesOf({ builds: builds.filter((build) => build.platform === platform) });

  function encode(keys: ReadonlySet<string>): Whereabouts {
    const versions = new Set(keyed.filter(({ key }) => keys.has(key)).map(({ version }) => version));
    const seen = toRanges(releases, (version) => versions.has(version));
    if (keyed.every(({ key, version }) => keys.has(key) === versions.has(version))) return { seen };
    const on = platforms
      .map((platform) => {
        const ranges = toRanges(releasesOn(platform), (version) => keys.has(buildKey({ version, platform })));
        return [platform, ranges] as const;
      })
      .filter(([, ranges]) => ranges.length > 0);
    return { seen, on: Object.fromEntries(on) };
  }

  function decode({ seen, on }: Whereabouts): ReadonlySet<string> {
    const versions = new Set(fromRanges(releases, seen));
    if (!on) return new Set(keyed.filter(({ version }) => versions.has(version)).map(({ key }) => key));
    return new Set(
      Object.entries(on).flatMap(([platform, ranges]) =>
        fromRanges(releasesOn(platform), ranges).map((version) => buildKey({ version, platform })),
      ),
    );
  }

  return {
    encode: memoized(encode, (keys) => keys),
    decode: memoized(decode, ({ seen, on }) => JSON.stringify([seen, on])),
  };
}

function memoized<In, Out>(compute: (input: In) => Out, keyOf: (input: In) => unknown): (input: In) => Out {
  const results = new Map<unknown, Out>();
  return (input) => {
    const key = keyOf(input);
    const result = results.get(key) ?? compute(input);
    results.set(key, result);
    return result;
  };
}
