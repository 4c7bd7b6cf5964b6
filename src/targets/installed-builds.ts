import { realpathSync } from 'node:fs';
import rcompare from 'semver/functions/rcompare.js';
import { HARNESSES, type Harness } from '../harnesses/index.js';
import { Refusal } from '../support/errors.js';
import type { Progress } from '../support/progress.js';
import { type Build, serves } from '../unpack/build.js';
import { configuredPrefix, findInstalled, type InstallPath } from './installed.js';
import { openPath } from './open-path.js';

export interface Install extends InstallPath {
  build: Build;
}

export interface Installs {
  /** Each build once: those on PATH in its order, then the others from the newest down. */
  usable: Install[];
  /** Why the other candidates are no build of the harness. */
  problems: string[];
}

function installsOf(harness: Harness, npmPrefix: string | undefined, platform?: string): Installs {
  const byEntry = new Map<string, Install>();
  const problems = new Set<string>();
  for (const candidate of findInstalled(harness, npmPrefix)) {
    try {
      const build = openPath(candidate.path, platform);
      // A package's command may be a link to the executable beside it.
      const entry = realpathSync(build.entry);
      if (build.harness !== harness) problems.add(`${candidate.path} is ${build.harness.title}`);
      else if (!byEntry.has(entry)) byEntry.set(entry, { ...candidate, build });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems.add(error.message);
    }
  }
  const usable = [...byEntry.values()].sort(
    (a, b) => Number(b.onPath) - Number(a.onPath) || (a.onPath ? 0 : rcompare(a.build.version, b.build.version)),
  );
  return { usable, problems: [...problems] };
}

export async function allInstalls(): Promise<Installs[]> {
  const npmPrefix = await configuredPrefix();
  return HARNESSES.map((harness) => installsOf(harness, npmPrefix));
}

function describe({ build }: Install): string {
  return `${build.harness.title} ${build.version} (${build.platform}) at ${build.compressedFile ?? build.entry}`;
}

/** Takes the build that a shell would start, or else the newest, and tells the user of every other. */
export function takeInstall({ usable, problems }: Installs, progress: Progress, platform?: string): Build | undefined {
  const taken = usable.find(({ build }) => serves(build, platform));
  if (!taken) return undefined;
  const why = taken.onPath ? 'the first on PATH' : 'the newest found';
  progress.note(`Using ${describe(taken)}${usable.length > 1 ? `, ${why}` : ''}`);
  for (const other of usable) if (other !== taken) progress.note(`  also found: ${describe(other)}`);
  for (const problem of problems) progress.note(`  passed over: ${problem}`);
  return taken.build;
}

export async function openInstalledHarness(harness: Harness, progress: Progress, platform?: string): Promise<Build> {
  const installs = installsOf(harness, await configuredPrefix(), platform);
  const build = takeInstall(installs, progress, platform);
  if (build) return build;
  const [problem] = installs.problems;
  if (problem && installs.usable.length === 0) throw new Refusal(`no usable ${harness.title} is installed: ${problem}`);
  throw new Refusal(
    `${harness.title}${platform ? ` for ${platform}` : ''} is not installed on PATH or in the usual places; give its path, or fetch it with ${harness.id}@latest`,
  );
}
