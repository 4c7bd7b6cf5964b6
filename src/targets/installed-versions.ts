import { allInstalls } from './installed-builds.js';

export interface InstalledVersion {
  /** The harness's id. */
  harness: string;
  version: string;
  path: string;
}

/** Every installed build of every harness. What is no build is left out. */
export async function installedVersions(): Promise<InstalledVersion[]> {
  const installs = await allInstalls();
  return installs
    .flatMap(({ usable }) => usable)
    .map(({ build }) => ({
      harness: build.harness.id,
      version: build.version,
      path: build.compressedFile ?? build.entry,
    }));
}
