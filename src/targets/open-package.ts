import { Refusal } from '../support/errors.js';
import { sortedUnique } from '../support/text.js';
import type { Build } from '../unpack/build.js';
import { type Container, openContainer, startsLikeExecutable } from '../unpack/container/index.js';
import { headOf, refusePlaceholder } from '../unpack/file-head.js';
import { identify, requireHarness } from '../unpack/identify.js';
import { executableHaystack } from '../unpack/identify-search.js';
import { servingPlatform } from '../unpack/platform.js';
import { isCompressed, openCompressed } from './open-compressed.js';
import { openScriptPackage, scriptLayoutOf } from './open-scripts.js';
import { dependencyFolder, executablePaths, type HarnessPackage, readPackage } from './package.js';

interface Packaged {
  platform: string;
  open(): Build;
}

/** An executable, told from its own bytes unless the package that owns it states its version. */
export function openExecutable(container: Container, owner?: HarnessPackage): Build {
  const { path } = container.file;
  if (owner?.version) requireHarness(container, owner.harness);
  const identity = owner?.version
    ? { harness: owner.harness, version: owner.version }
    : identify(path, executableHaystack(container));
  return {
    ...identity,
    platform: container.platform,
    kind: 'executable',
    entry: path,
    files: [path],
    folder: owner?.folder,
    nodeRange: owner?.nodeRange,
  };
}

function executablesIn(owner: HarnessPackage): Packaged[] {
  return executablePaths(owner)
    .filter((path) => startsLikeExecutable(headOf(path)))
    .map((path) => openContainer(path))
    .map((container) => ({ platform: container.platform, open: () => openExecutable(container, owner) }));
}

/** Only the expanded file tells its platform. */
function compressedIn(owner: HarnessPackage): Packaged[] {
  return executablePaths(owner)
    .filter((path) => isCompressed(path, headOf(path)))
    .map((path) => openCompressed(path, (container) => openExecutable(container, owner)))
    .map((build) => ({ platform: build.platform, open: () => build }));
}

/** The installed packages that a wrapper would start its executable from. */
function platformPackagesOf({ folder, platformPackages }: HarnessPackage): HarnessPackage[] {
  // Of two for one platform, the shorter name is the plain build, and the longer a variant.
  const names = platformPackages.toSorted((a, b) => a.length - b.length);
  return names.flatMap((name) => {
    const place = dependencyFolder(folder, name);
    return (place && readPackage(place)) || [];
  });
}

function refuseWithoutBuild(owners: readonly HarnessPackage[], { harness, folder, version }: HarnessPackage): never {
  for (const owner of owners) {
    for (const path of executablePaths(owner)) {
      refusePlaceholder(path, headOf(path), version);
      // Where no launcher belongs, this refuses with the cause.
      if (!owner.launchers.includes(path)) openContainer(path);
    }
  }
  throw new Refusal(
    `${folder} holds no build of ${harness.title}, and no platform package is installed for it; name ${harness.id}@${version ?? 'VERSION'} to fetch one`,
  );
}

/** The build that a package holds or wraps. Of several, the one for `platform`, by default this machine's. */
export function openPackage(found: HarnessPackage, platform?: string): Build {
  const layout = scriptLayoutOf(found);
  if (layout) return openScriptPackage(found, layout);

  const owners = [found, ...platformPackagesOf(found)];
  const serving = servingPlatform(found.harness, platform);
  const executables = owners.flatMap(executablesIn);
  // Where an install script has expanded the build, the cache needs no second copy.
  if (!executables.some((each) => each.platform === serving)) executables.push(...owners.flatMap(compressedIn));
  const [first] = executables;
  if (!first) refuseWithoutBuild(owners, found);
  const platforms = sortedUnique(executables.map((each) => each.platform));
  const wanted = platforms.length === 1 ? first.platform : serving;
  const chosen = executables.find((each) => each.platform === wanted);
  if (chosen) return chosen.open();
  throw new Refusal(`${found.folder} has no build for ${wanted}; pass --platform with one of ${platforms.join(', ')}`);
}
