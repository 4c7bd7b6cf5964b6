import type { Harness } from '../harnesses/index.js';
import { cached } from '../support/cache.js';
import { Refusal } from '../support/errors.js';
import { isVersion } from '../support/versions.js';
import { type Build, serves } from '../unpack/build.js';

export interface Release {
  harness: Harness;
  version: string;
  platform: string;
}

/** Sees what the registry says of a release, and can refuse it before it is downloaded. */
export type Vetting = (listed: Pick<Build, 'harness' | 'version' | 'kind' | 'nodeRange'>) => void;

export function releasesKey(harness: Harness): string {
  return `releases/${harness.id}`;
}

/** A package that serves every platform has none. */
export function releaseKey(harness: Harness, version: string, platform = 'any'): string {
  return `${releasesKey(harness)}/${version}/${platform}`;
}

/** The folder of a release's package in the cache. Only an exact version can be looked up there. */
export function cachedRelease({ harness, version, platform }: Release): string | undefined {
  if (!isVersion(version)) return undefined;
  return cached(releaseKey(harness, version, platform)) ?? cached(releaseKey(harness, version));
}

/** A mirror can serve one release under another's name, and its names would then be recorded for the wrong one. */
export function requireRelease(build: Build, { harness, version, platform }: Release): void {
  if (build.harness === harness && build.version === version && serves(build, platform)) return;
  throw new Refusal(
    `the registry served ${build.harness.id}@${build.version} (${build.platform}) for ${harness.id}@${version} ` +
      `(${platform}); check "npm config get registry"`,
  );
}
