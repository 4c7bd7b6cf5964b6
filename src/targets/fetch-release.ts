import { existsSync, mkdtempSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import semver from 'semver';
import type { Harness } from '../harnesses/index.js';
import { cachedNames, fillCache } from '../support/cache.js';
import { Refusal } from '../support/errors.js';
import { makeFolder } from '../support/folders.js';
import type { Progress } from '../support/progress.js';
import { isVersion } from '../support/versions.js';
import { unpackArchive } from '../unpack/archive.js';
import { splitPlatform } from '../unpack/platform.js';
import { nodeRangeIn } from './manifest.js';
import { openUnpacked } from './open-archive.js';
import { type Manifest, openRegistry, type Registry } from './registry.js';
import type { FetchFailure } from './registry-failure.js';
import { cachedRelease, type Release, releaseKey, releasesKey, requireRelease, type Vetting } from './release.js';

const SHOWN_VERSIONS = 3;

function explain({ harness, version, platform }: Release, { spec, cause, next }: FetchFailure): string {
  const inCache = cachedNames(releasesKey(harness))
    .filter((each) => cachedRelease({ harness, version: each, platform }))
    .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
    .slice(0, SHOWN_VERSIONS);
  const state = isVersion(version) ? `for ${platform} is not in the cache` : 'needs the registry';
  const instead = inCache.length > 0 ? ` (cached: ${inCache.map((each) => `${harness.id}@${each}`).join(', ')})` : '';
  const step = next.replace('PACKAGE', spec.slice(0, spec.lastIndexOf('@')));
  return `${harness.id}@${version} ${state}, and ${spec} cannot be fetched: ${cause}; ${step}${instead}`;
}

/** The platforms for which a main package lists another. Without any, it holds the build itself. */
function offeredPlatforms({ packaging }: Harness, main: Manifest): string[] {
  const { selfContained } = packaging;
  if (selfContained && semver.satisfies(main.version, selfContained, { includePrerelease: true })) return [];
  const names = Object.keys(main.optionalDependencies ?? {}).filter((name) => packaging.packages.test(name));
  // A variant, such as NAME-linux-x64-baseline, does not end in a platform.
  return names.flatMap((name) => splitPlatform(name).platform ?? []).sort();
}

function isAbsent(error: unknown): boolean {
  return error instanceof Refusal && (error.cause === 'E404' || error.cause === 'ETARGET');
}

/** The manifest of the first spec that the registry has. If it has none, the failure is that of the first. */
async function firstListed(registry: Registry, spec: string, others: readonly string[]): Promise<Manifest> {
  try {
    return await registry.manifest(spec);
  } catch (error) {
    const [next, ...rest] = others;
    if (!isAbsent(error) || next === undefined) throw error;
    return firstListed(registry, next, rest).catch((later) => Promise.reject(isAbsent(later) ? error : later));
  }
}

/** The main package's manifest. A mirror may lack it and still have the platform's, which then stands in. */
function lookUp(registry: Registry, { harness: { packaging }, version, platform }: Release): Promise<Manifest> {
  const { mainPackage, formerPackage, platformPackage } = packaging;
  // A dist-tag of the former package would lead to an old release without a word.
  const former = formerPackage && semver.validRange(version) ? [`${formerPackage.name}@${version}`] : [];
  const standIn = platformPackage && isVersion(version) ? [platformPackage(version, platform)] : [];
  return firstListed(registry, `${mainPackage}@${version}`, [...former, ...standIn]);
}

/** The manifest of the package that holds the build. */
async function holderOf(
  registry: Registry,
  main: Manifest,
  { harness, version, platform }: Release,
): Promise<Manifest> {
  const { platformPackage } = harness.packaging;
  const offered = offeredPlatforms(harness, main);
  if (!platformPackage || offered.length === 0) return main;
  if (offered.includes(platform)) return registry.manifest(platformPackage(version, platform));
  throw new Refusal(
    `${harness.id}@${version} has no build for ${platform}; pass --platform with one of ${offered.join(', ')}`,
  );
}

/** Each at the release's own version where the range allows it, since a later one may read other variables. */
async function companionsOf(registry: Registry, main: Manifest, names: readonly string[]): Promise<Manifest[]> {
  const manifests = [main];
  for (const { dependencies = {} } of manifests) {
    for (const name of names) {
      const range = dependencies[name];
      if (!range || manifests.some((each) => each.name === name)) continue;
      const first = semver.satisfies(main.version, range) ? main.version : range;
      manifests.push(await firstListed(registry, `${name}@${first}`, first === range ? [] : [`${name}@${range}`]));
    }
  }
  return manifests.slice(1);
}

export async function fetchPackage(
  registry: Registry,
  manifest: Manifest,
  scratch: string,
  progress: Progress,
): Promise<string> {
  const spec = `${manifest.name}@${manifest.version}`;
  const folder = mkdtempSync(join(scratch, 'package-'));
  const tarball = await registry.download(manifest, folder);
  progress.status(`Unpacking ${spec}`);
  return unpackArchive(tarball, join(folder, 'contents'), `the tarball of ${spec}`);
}

/** Brings a release into the cache, and returns its package's folder. Here `version` may be a range or a dist-tag. */
export async function fetchRelease(release: Release, progress: Progress, vet?: Vetting): Promise<string> {
  const { harness, platform } = release;
  const registry = await openRegistry(progress, (failure) => explain(release, failure));
  progress.status(`Looking up ${harness.id}@${release.version}`);
  const main = await lookUp(registry, release);
  const { stem: version } = splitPlatform(String(main.version));
  if (!isVersion(version)) {
    throw new Refusal(`the registry lists ${harness.id}@${release.version} with no valid version; try again later`);
  }
  const present = cachedRelease({ harness, version, platform });
  if (present) return present;
  // Where a harness also has executables, only the download tells whether this release is a script.
  if (harness.packaging.executables.length === 0) {
    vet?.({ harness, version, kind: 'script', nodeRange: nodeRangeIn(main.engines) });
  }

  const manifest = await holderOf(registry, main, { harness, version, platform });
  const packagePlatform = splitPlatform(manifest.name).platform ?? splitPlatform(manifest.version).platform;
  return fillCache(releaseKey(harness, version, packagePlatform), async (scratch) => {
    const folder = await fetchPackage(registry, manifest, scratch, progress);
    const companions = harness.packaging.scripts.find(({ entry }) => existsSync(join(folder, entry)))?.companions;
    for (const companion of await companionsOf(registry, manifest, companions?.names ?? [])) {
      const place = join(folder, 'node_modules', companion.name);
      makeFolder(dirname(place));
      renameSync(await fetchPackage(registry, companion, scratch, progress), place);
    }
    // What is no build is not kept.
    requireRelease(openUnpacked(folder, `${harness.id}@${version}`, platform), { harness, version, platform });
    return folder;
  });
}

/** The platforms that a release has a package for. None where one package serves them all. */
export async function platformsOf(release: Release, progress: Progress): Promise<string[]> {
  const registry = await openRegistry(progress, (failure) => explain(release, failure));
  const main = await lookUp(registry, release);
  return [...new Set(offeredPlatforms(release.harness, main))];
}
