// Which builds an update reads.
import { HARNESSES } from '../../harnesses/index.js';
import type { Ledger } from '../../ledger/ledger.js';
import { Refusal } from '../../support/errors.js';
import { openInstalled } from '../../targets/open.js';
import type { Build } from '../../unpack/build.js';
import { hostPlatform } from '../../unpack/platform.js';
import { open, type TargetOptions } from '../targets.js';
import { progress } from '../terminal.js';
import { targetOf } from './reporting.js';
import { type Survey, survey } from './survey.js';

export interface BuildOptions extends TargetOptions {
  latest?: boolean;
  installed?: boolean;
}

export interface Wanted {
  build: Build;
  target: string;
  /** It came with `--latest`. */
  isRoutine?: boolean;
}

/** This machine's build if the ledger has it, and else one that it has, so that a plain `update` changes nothing. */
function newestOf({ harness, builds }: Ledger): { target: string; platform: string | undefined }[] {
  const newest = builds.filter(({ version }) => version === builds.at(-1)?.version);
  const build = newest.find(({ platform }) => platform === hostPlatform()) ?? newest[0];
  return build
    ? [{ target: `${harness}@${build.version}`, platform: build.platform === 'any' ? undefined : build.platform }]
    : [];
}

export async function wantedBuilds(
  given: string[],
  ledgers: readonly Ledger[],
  options: BuildOptions,
): Promise<Wanted[]> {
  const named = [...given, ...(options.latest ? HARNESSES.map(({ id }) => `${id}@latest`) : [])];
  const targets =
    named.length > 0 || options.installed
      ? [...new Set(named)].map((target) => ({ target, platform: undefined }))
      : ledgers.flatMap(newestOf);
  const wanted: Wanted[] = [];
  for (const { target, platform } of targets) {
    const build = await open(target, { platform: options.platform ?? platform });
    wanted.push({ build, target: targetOf(build, target), isRoutine: options.latest && !given.includes(target) });
  }
  if (options.installed)
    wanted.push(...(await openInstalled({ progress })).map((build) => ({ build, target: build.harness.id })));
  if (wanted.length === 0) throw new Refusal('there is no build to update from; name one, such as claude@latest');
  return wanted;
}

export interface OtherPlatforms {
  surveys: Survey[];
  /** By platform, why it could not be read. One such build must not hold up the upgrade. */
  missed: Record<string, string>;
}

/** Reads a release's builds for the platforms that are neither in the ledger, nor among `taken`. */
export async function otherPlatformsOf(
  { harness, version, platform }: Build,
  ledgers: readonly Ledger[],
  taken: readonly Build[],
): Promise<OtherPlatforms> {
  const result: OtherPlatforms = { surveys: [], missed: {} };
  if (platform === 'any') return result;
  const { platformsOf } = await import('../../targets/fetch-release.js');
  const known = [
    ...(ledgers.find((ledger) => ledger.harness === harness.id)?.builds.filter(({ method }) => method) ?? []),
    ...taken.filter((build) => build.harness === harness),
  ].filter((build) => build.version === version);
  for (const other of await platformsOf({ harness, version, platform }, progress)) {
    if (known.some((build) => build.platform === other)) continue;
    try {
      result.surveys.push(await survey(await open(`${harness.id}@${version}`, { platform: other }), progress));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      result.missed[other] = error.message;
    }
  }
  return result;
}
