import semver from 'semver';
import type { Mode, Probe } from '../harnesses/drive.js';
import type { Build } from '../unpack/build.js';

type Release = Pick<Build, 'harness' | 'version'>;

export function modesOf({ harness, version }: Release): Mode[] {
  return harness.drive.modes.filter(({ releases = '*' }) =>
    semver.satisfies(version, releases, { includePrerelease: true }),
  );
}

export function probesOf({ harness, version }: Release, mode: Mode): Probe[] {
  const firstReleases = Object.entries(mode.probes ?? harness.drive.probes) as [Probe, string][];
  return firstReleases.filter(([, first]) => semver.gte(version, first)).map(([probe]) => probe);
}
