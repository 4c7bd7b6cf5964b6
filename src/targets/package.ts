import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { HARNESSES, type Harness } from '../harnesses/index.js';
import { Refusal } from '../support/errors.js';
import { isVersion } from '../support/versions.js';
import { splitPlatform } from '../unpack/platform.js';
import { filesMatching } from './glob.js';
import { nodeRangeIn, objectOf, readJson } from './manifest.js';

/** A folder that says which harness it holds. */
export interface HarnessPackage {
  harness: Harness;
  folder: string;
  /** The harness's version. A package that only carries a build does not state it. */
  version?: string;
  /** The files that its commands start. */
  launchers: string[];
  /** The Nodes that it says it runs on. */
  nodeRange?: string;
  /** Its optional dependencies that hold the executable for one platform. */
  platformPackages: string[];
}

function versionIn(path: string, value: unknown): string {
  const { stem } = splitPlatform(String(value));
  if (isVersion(stem)) return stem;
  throw new Refusal(`${path} states no valid version; install the package again`);
}

function holdsBuild({ packaging }: Harness, name: string): boolean {
  return packaging.packages.test(name) || packaging.embeddingPackages?.test(name) === true;
}

function readNpmPackage(folder: string): HarnessPackage | undefined {
  const path = join(folder, 'package.json');
  const { name, version, bin, engines, optionalDependencies } = readJson(path) ?? {};
  const harness = HARNESSES.find((each) => holdsBuild(each, String(name)));
  if (!harness) return undefined;
  return {
    harness,
    folder,
    version: harness.packaging.packages.test(String(name)) ? versionIn(path, version) : undefined,
    launchers: Object.values(objectOf(bin)).map((file) => join(folder, String(file))),
    nodeRange: nodeRangeIn(engines),
    platformPackages: Object.keys(objectOf(optionalDependencies)).filter((each) => holdsBuild(harness, each)),
  };
}

/** A folder that is described by the harness's own layout file, as its installer leaves it. */
function readLayout(harness: Harness, folder: string): HarnessPackage | undefined {
  const { layoutFile } = harness.packaging;
  if (!layoutFile) return undefined;
  const path = join(folder, layoutFile.name);
  const layout = readJson(path);
  if (!layout) return undefined;
  const entry = join(folder, String(layout[layoutFile.entryField]));
  if (!entry.startsWith(join(folder, '/'))) {
    throw new Refusal(`${path} names an executable outside its folder; install the package again`);
  }
  const version = versionIn(path, layout[layoutFile.versionField]);
  return { harness, folder, version, launchers: [entry], platformPackages: [] };
}

export function readPackage(folder: string): HarnessPackage | undefined {
  return readNpmPackage(folder) ?? HARNESSES.map((harness) => readLayout(harness, folder)).find(Boolean);
}

/** The files that may be a package's executables. Launcher scripts and placeholders are among them. */
export function executablePaths({ harness, folder, launchers }: HarnessPackage): string[] {
  const { executables, layoutFile } = harness.packaging;
  const layouts = layoutFile ? filesMatching(folder, [`${layoutFile.folders}/${layoutFile.name}`]) : [];
  const named = layouts.flatMap((path) => readLayout(harness, dirname(path))?.launchers ?? []);
  const paths = new Set([...named, ...filesMatching(folder, executables), ...launchers]);
  return [...paths].filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
}

function ancestorsOf(path: string): string[] {
  const parent = dirname(path);
  return parent === path ? [] : [parent, ...ancestorsOf(parent)];
}

/** The name of the package, other than a harness's, that has a script as its command. That shows a fork. */
export function strangerWithCommand(script: string): string | undefined {
  const folder = ancestorsOf(script).find((each) => existsSync(join(each, 'package.json')));
  if (!folder) return undefined;
  try {
    const { name, bin } = readJson(join(folder, 'package.json')) ?? {};
    if (typeof name !== 'string' || HARNESSES.some((harness) => holdsBuild(harness, name))) return undefined;
    const commands = typeof bin === 'string' ? [bin] : Object.values(objectOf(bin));
    return commands.some((file) => join(folder, String(file)) === script) ? name : undefined;
  } catch (error) {
    // A broken manifest says nothing of the script.
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** The harness's package that a file or folder lies in. */
export function enclosingPackage(path: string): HarnessPackage | undefined {
  for (const folder of ancestorsOf(path)) {
    try {
      const found = readPackage(folder);
      if (found) return found;
    } catch (error) {
      // A broken manifest may be a stranger's. Without it, the build is told from its own bytes.
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return undefined;
}

/** Where Node would find a dependency of the package in a folder: inside it, beside it or further up. */
export function dependencyPlace(folder: string, name: string): string | undefined {
  const places = [folder, ...ancestorsOf(folder)].map((each) => join(each, 'node_modules', name));
  return places.find((place) => existsSync(join(place, 'package.json')));
}

/** The folder of that dependency, behind any link. */
export function dependencyFolder(folder: string, name: string): string | undefined {
  const found = dependencyPlace(folder, name);
  return found && realpathSync(found);
}
