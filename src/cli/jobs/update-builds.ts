// Which builds an update reads.
import { ALWAYS_FOLLOWED } from '../../harnesses/always-followed.js';
import { HARNESSES, type Harness } from '../../harnesses/index.js';
import type { Ledger } from '../../ledger/ledger.js';
import { Refusal } from '../../support/errors.js';
import { openInstalled } from '../../targets/open.js';
import { parseTarget } from '../../targets/target.js';
import type { Build } from '../../unpack/build.js';
import { hostPlatform, parsePlatform } from '../../unpack/platform.js';
import { open, type TargetOptions } from '../targets.js';
import { progress } from '../terminal.js';
import type { Steps } from './steps.js';
import type { Survey } from './survey.js';

export interface BuildOptions extends TargetOptions {
  latest?: boolean;
  installed?: boolean;
}

export interface Wanted {
  harness: Harness;
  target: string;
  platform?: string;
  /** It lies on this machine. A release is fetched in its turn. */
  build?: Build;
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

/**
 * The harnesses that `--latest` leaves out: those that the tool has gained since the root got its ledgers. Each would
 * bring hundreds of undecided names, and no rules are generated while there is one.
 */
export function notFollowed(ledgers: readonly Ledger[]): Harness[] {
  const followed = [...ALWAYS_FOLLOWED, ...ledgers.map(({ harness }) => harness)];
  return ledgers.length === 0 ? [] : HARNESSES.filter(({ id }) => !followed.includes(id));
}

/** A target that is misspelt, or names no build on this machine, is refused here, before anything is fetched. */
export async function wantedBuilds(
  given: string[],
  ledgers: readonly Ledger[],
  options: BuildOptions,
): Promise<Wanted[]> {
  if (options.platform !== undefined) parsePlatform(options.platform);
  const leftOut = notFollowed(ledgers);
  const routine = options.latest ? HARNESSES.filter((harness) => !leftOut.includes(harness)) : [];
  const named = [...given, ...routine.map(({ id }) => `${id}@latest`)];
  const targets =
    named.length > 0 || options.installed
      ? [...new Set(named)].map((target) => ({ target, platform: undefined }))
      : ledgers.flatMap(newestOf);
  const wanted: Wanted[] = [];
  for (const { target, platform: recorded } of targets) {
    const parsed = parseTarget(target);
    const platform = options.platform ?? recorded;
    if (parsed.kind === 'release') {
      wanted.push({ harness: parsed.harness, target, platform, isRoutine: options.latest && !given.includes(target) });
    } else {
      const build = await open(target, { platform });
      wanted.push({ harness: build.harness, target, build });
    }
  }
  const installed = options.installed ? await openInstalled({ progress }) : [];
  wanted.push(...installed.map((build) => ({ harness: build.harness, target: build.harness.id, build })));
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
  build: Build,
  ledgers: readonly Ledger[],
  taken: readonly Build[],
  steps: Steps,
): Promise<OtherPlatforms> {
  const { harness, version, platform } = build;
  const result: OtherPlatforms = { surveys: [], missed: {} };
  if (platform === 'any') return result;
  const known = [
    ...(ledgers.find((ledger) => ledger.harness === harness.id)?.builds.filter(({ method }) => method) ?? []),
    ...taken.filter((one) => one.harness === harness),
  ].filter((one) => one.version === version);
  for (const other of await steps.platformsOf(build)) {
    if (known.some((one) => one.platform === other)) continue;
    try {
      const opened = await steps.open(`${harness.id}@${version}`, other);
      result.surveys.push({ build: opened, ...(await steps.extract(opened)) });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      result.missed[other] = error.message;
    }
  }
  return result;
}
