// Where a package that is about to be run gets its dependencies from.
import { createHash } from 'node:crypto';
import { existsSync, lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { cached, fillCache } from '../support/cache.js';
import { readText } from '../support/files.js';
import { foldersUp } from '../support/folders.js';
import type { Progress } from '../support/progress.js';
import { hostPlatform } from '../unpack/platform.js';
import type { TreeRequest } from './install-tree.js';
import { type PackageManifest, readManifest, type Specs } from './manifest.js';
import { dependencyFolder, dependencyPlace } from './package.js';

/** A `node_modules` folder in which a package finds all that it lacks. */
export interface Dependencies {
  folder: string;
  /** The package's own path in that folder, if it was installed there. */
  place?: string;
  /** Packages in its own `node_modules` that came without their dependencies. The folder's copies stand in for them. */
  replaced: string[];
}

/** No path of a scene needs quoting. */
const PLAIN_PATH = /^[\w@+=./-]+$/;

const isWithin = (path: string, folder: string): boolean => path === folder || path.startsWith(folder + sep);

function isInstalled(folder: string): boolean {
  const parent = dirname(folder);
  return basename(basename(parent).startsWith('@') ? dirname(parent) : parent) === 'node_modules';
}

/** Every path by which Node would reach a package's dependencies and theirs. None if one is missing, or can't be moved. */
function reachedFrom(start: string): Set<string> | undefined {
  const packages = new Set([start]);
  const places = new Set<string>();
  for (const folder of packages) {
    const { required = {}, optional = {}, peers = [] } = readManifest(folder) ?? {};
    for (const name of Object.keys({ ...required, ...optional })) {
      const place = dependencyPlace(folder, name);
      // A peer may be missing on purpose, as with --legacy-peer-deps.
      if (!place && Object.hasOwn(required, name) && !peers.includes(name)) return undefined;
      if (!place) continue;
      if (lstatSync(place).isSymbolicLink() && isAbsolute(readlinkSync(place))) return undefined;
      places.add(place);
      packages.add(realpathSync(place));
    }
  }
  return new Set([...places, ...packages]);
}

/** An installed copy runs with what was installed for it: in its own folder, or in a `node_modules` around it. */
function installedFor(folder: string, { optional }: PackageManifest): Dependencies | 'within' | undefined {
  const names = Object.keys(optional);
  const lacksOptional = names.length > 0 && !names.some((name) => dependencyPlace(folder, name));
  const reached = lacksOptional && !isInstalled(folder) ? undefined : reachedFrom(folder);
  if (!reached) return undefined;
  const holdsAll = (top: string): boolean => [...reached].every((path) => isWithin(path, top));
  if (holdsAll(folder)) return 'within';
  const around = foldersUp(folder).find((top) => basename(top) === 'node_modules' && holdsAll(top));
  const place = around && relative(around, folder);
  return around && place && isInstalled(folder) && PLAIN_PATH.test(place)
    ? { folder: around, place, replaced: [] }
    : undefined;
}

/** The packages that lie in a package's own `node_modules`, and that it depends on, directly or through each other. */
function broughtAlong(folder: string, { required, optional, bundled }: PackageManifest): Map<string, PackageManifest> {
  const found = new Map<string, PackageManifest>();
  const names = new Set(Object.keys({ ...required, ...optional }).filter((name) => !bundled.includes(name)));
  for (const name of names) {
    const place = join(folder, 'node_modules', name);
    const manifest = lstatSync(place, { throwIfNoEntry: false })?.isDirectory() ? readManifest(place) : undefined;
    if (manifest?.name !== name) continue;
    found.set(name, manifest);
    for (const next of Object.keys(manifest.required)) if (!bundled.includes(next)) names.add(next);
  }
  return found;
}

/** A dependency that lies with the package may have been scanned with it, so that very version must run. */
function requestFor(folder: string, manifest: PackageManifest): TreeRequest {
  const { name, version, nodeRange, required, optional, bundled, overrides } = manifest;
  const indirect = [...broughtAlong(folder, manifest)].filter(([each]) => !Object.hasOwn(optional, each));
  const pinned = (specs: Specs): Specs => {
    const entries = Object.entries(specs).filter(([each]) => !bundled.includes(each));
    return Object.fromEntries(
      entries.map(([each, spec]) => {
        const place = dependencyFolder(folder, each);
        const present = place && (isInstalled(folder) || isWithin(place, folder)) ? readManifest(place) : undefined;
        // A spec with one of these is no range: it names another package, an address or a repository.
        return [each, present?.name === each && !/[:/]/.test(spec) ? present.version : spec];
      }),
    );
  };
  const shrinkwrap = join(folder, 'npm-shrinkwrap.json');
  return {
    name,
    version,
    nodeRange,
    dependencies: pinned({ ...Object.fromEntries(indirect.map(([each, one]) => [each, one.version])), ...required }),
    optionalDependencies: pinned(optional),
    // npm heeds no dependency's overrides, but a shrinkwrap was made with them.
    ...(existsSync(shrinkwrap) && { shrinkwrap: readText(shrinkwrap), overrides }),
  };
}

/** What the package in a folder needs beside it to run, fetched into the cache if need be. Nothing if it has it all. */
export async function dependenciesOf(given: string, progress: Progress): Promise<Dependencies | undefined> {
  const folder = realpathSync(given);
  const manifest = readManifest(folder);
  if (!manifest) return undefined;
  const installed = installedFor(folder, manifest);
  if (installed) return installed === 'within' ? undefined : installed;

  const request = requestFor(folder, manifest);
  const digest = createHash('sha256').update(JSON.stringify(request)).digest('hex').slice(0, 16);
  const label = `${request.name}@${request.version}`.replace(/[^\w@.-]/g, '+').slice(0, 100);
  const key = `dependencies/${label}-${hostPlatform()}-${digest}`;
  const tree =
    cached(key) ??
    (await fillCache(key, async (scratch) =>
      (await import('./install-tree.js')).installTree(request, scratch, progress),
    ));
  const modules = join(tree, 'node_modules');
  const replaced = [...broughtAlong(folder, manifest).keys()].filter((name) => existsSync(join(modules, name)));
  return { folder: modules, replaced };
}
