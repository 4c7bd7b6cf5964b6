// What only some targets need is imported on demand: pacote alone takes longer to load than a scan's other modules.
import { statSync } from 'node:fs';
import { Refusal } from '../support/errors.js';
import type { Progress } from '../support/progress.js';
import { type Build, serves } from '../unpack/build.js';
import { headOf, isGzip } from '../unpack/file-head.js';
import { parsePlatform, servingPlatform } from '../unpack/platform.js';
import { openPath, readable } from './open-path.js';
import { cachedRelease, type Release, type Vetting } from './release.js';
import { parseTarget, type Target } from './target.js';

export interface OpenOptions {
  /** Picks among a release's builds. By default, the one for this machine. */
  platform?: string;
  progress: Progress;
  vet?: Vetting;
}

function releaseOf({ harness, wanted, platform }: Extract<Target, { kind: 'release' }>, asked?: string): Release {
  return { harness, version: wanted, platform: servingPlatform(harness, platform ?? asked) };
}

async function openTarget(target: Target, { platform, progress, vet }: OpenOptions): Promise<Build> {
  switch (target.kind) {
    case 'installed':
      return (await import('./installed-builds.js')).openInstalledHarness(target.harness, progress, platform);
    case 'release': {
      const release = releaseOf(target, platform);
      const folder =
        cachedRelease(release) ?? (await (await import('./fetch-release.js')).fetchRelease(release, progress, vet));
      return openPath(folder, release.platform);
    }
    case 'path': {
      const { path } = target;
      const isArchive = readable(path, () => statSync(path).isFile() && isGzip(headOf(path)));
      return isArchive
        ? (await import('./open-archive.js')).openArchive(path, platform, progress)
        : openPath(path, platform);
    }
  }
}

/** `target` is a path, `HARNESS@VERSION`, or the bare name of an installed harness. Nothing is run. */
export async function openBuild(target: string, options: OpenOptions): Promise<Build> {
  const platform = options.platform === undefined ? undefined : parsePlatform(options.platform);
  const build = await openTarget(parseTarget(target), { ...options, platform });
  if (serves(build, platform)) return build;
  throw new Refusal(`${target} is a build for ${build.platform}, not ${platform}; leave out --platform`);
}

/** Whether `openBuild` would ask the registry. */
export function needsRegistry(target: string, platform: string | undefined): boolean {
  const parsed = parseTarget(target);
  return parsed.kind === 'release' && !cachedRelease(releaseOf(parsed, platform && parsePlatform(platform)));
}

/** One build of each harness that is installed. */
export async function openInstalled({ progress }: { progress: Progress }): Promise<Build[]> {
  const { allInstalls, takeInstall } = await import('./installed-builds.js');
  const builds: Build[] = [];
  for (const installs of await allInstalls()) {
    const build = takeInstall(installs, progress);
    if (build) builds.push(build);
    else for (const problem of installs.problems) progress.note(`Passed over: ${problem}`);
  }
  return builds;
}
