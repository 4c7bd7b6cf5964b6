import { realpathSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { HARNESSES } from '../harnesses/index.js';
import { mainPackagesOf } from '../harnesses/packaging.js';
import { codeOf, Refusal } from '../support/errors.js';
import type { Build } from '../unpack/build.js';
import { openContainer, startsLikeExecutable } from '../unpack/container/index.js';
import { HEAD_BYTES, headOf, isGzip, refusePlaceholder } from '../unpack/file-head.js';
import { NoHarness } from '../unpack/identify.js';
import { filesMatching } from './glob.js';
import { isCompressed, openCompressed } from './open-compressed.js';
import { openExecutable, openPackage } from './open-package.js';
import { isScriptOf, openLooseScript } from './open-scripts.js';
import { enclosingPackage, executablePaths, readPackage } from './package.js';
import { shimTarget } from './shim.js';

const MAX_SHIMS = 8;

function openFile(path: string, platform: string | undefined, shims: number): Build {
  const head = headOf(path);
  if (isGzip(head))
    throw new Refusal(`${path} is an archive within an archive or a shim; unpack it, and name it directly`);
  const found = enclosingPackage(path);
  const owner = found && executablePaths(found).includes(path) ? found : undefined;
  if (startsLikeExecutable(head)) return openExecutable(openContainer(path), owner);
  if (isCompressed(path, head)) return openCompressed(path, (container) => openExecutable(container, owner));
  if (found && (owner || isScriptOf(found, path))) return openPackage(found, platform);

  refusePlaceholder(path, head);
  const target = head.length < HEAD_BYTES ? shimTarget(path, head.toString()) : undefined;
  if (!target) return openLooseScript(path);
  if (shims === MAX_SHIMS) throw new Refusal(`${path} is in a chain of over ${MAX_SHIMS} shims; name the build itself`);
  return openPath(target, platform, shims + 1);
}

/** What may be a build in a folder that is no package: one unpacked by hand, or a project's dependency. */
function buildsIn(folder: string): string[] {
  const patterns = HARNESSES.flatMap(({ id, packaging }) => [
    `{bin/,}${id}{,.exe}`,
    ...packaging.executables,
    ...packaging.scripts.filter(({ companions }) => !companions).flatMap(({ entry }) => [entry, basename(entry)]),
    ...mainPackagesOf(packaging).map((name) => `{lib/,}node_modules/${name}/package.json`),
  ]);
  return filesMatching(folder, [...patterns, 'package/package.json']);
}

/** Any project may have an `index.js` or a `cli.js`, so a script that is no harness is passed over. */
function openCandidates(paths: string[], platform: string | undefined): { path: string; build: Build }[] {
  return paths.flatMap((path) => {
    try {
      return [{ path, build: openPath(path, platform) }];
    } catch (error) {
      if (error instanceof NoHarness && /\.[cm]?js$/.test(path)) return [];
      throw error;
    }
  });
}

function openFolder(folder: string, platform: string | undefined): Build {
  const found = readPackage(folder);
  if (found) return openPackage(found, platform);
  const enclosing = enclosingPackage(folder);
  if (enclosing && isScriptOf(enclosing, folder)) return openPackage(enclosing, platform);

  const [only, ...others] = openCandidates(buildsIn(folder), platform);
  if (!only) throw new Refusal(`${folder} is not a harness's package or bundle; name one, or the harness's binary`);
  const other = others.find(({ build }) => build.entry !== only.build.entry);
  if (other) {
    throw new Refusal(`${folder} holds several builds, such as ${only.path} and ${other.path}; name one of them`);
  }
  return only.build;
}

/** The build at a file or folder, behind whatever symlinks, shims and wrapper packages lead to it. */
export function openPath(given: string, platform?: string, shims = 0): Build {
  return readable(given, () => {
    const path = realpathSync(given);
    const stats = statSync(path);
    if (stats.isDirectory()) return openFolder(path, platform);
    if (basename(path) === 'package.json') return openFolder(dirname(path), platform);
    if (stats.isFile()) return openFile(path, platform, shims);
    throw new Refusal(`${given} is not a regular file or a folder; save the build as a file, and name that`);
  });
}

/** Turns the system's failure to read a path into a refusal. */
export function readable<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    throw new Refusal(`${path} cannot be read (${codeOf(error)}); check its permissions and links`);
  }
}
