import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { HARNESSES, type Harness } from '../harnesses/index.js';
import type { ScriptLayout } from '../harnesses/packaging.js';
import { Refusal } from '../support/errors.js';
import { sortedUnique } from '../support/text.js';
import type { Build } from '../unpack/build.js';
import { headOf } from '../unpack/file-head.js';
import { identify } from '../unpack/identify.js';
import { holdsAny, scriptHaystack } from '../unpack/identify-search.js';
import { companionScripts } from './companions.js';
import { filesMatching } from './glob.js';
import { type HarnessPackage, strangerWithCommand } from './package.js';

/** How bundlers start a static import at the top of a file: on a line of its own, or minified and after another. */
const IMPORT_STARTS = [
  /^import [^"'\n]{0,200}/,
  /^\} from /,
  /(?:^|(?<=["'];))import(?:\{[^"'\n{}]*\}from)?/,
  /^createRequire\(import\.meta\.url\)\(/,
].map(({ source }) => source);
/** An import of a script in the same folder or below. */
const SIBLING_IMPORT = new RegExp(`(?:${IMPORT_STARTS.join('|')})["']\\./((?:[\\w-]+/)*[\\w.-]+\\.js)["']`, 'gm');

function siblingsImportedBy(script: string): string[] {
  const imports = headOf(script).toString().matchAll(SIBLING_IMPORT);
  return Array.from(imports, ([, name = '']) => join(dirname(script), name));
}

/** A bundle that lacks a part would give a short list. */
function requireWhole(files: readonly string[]): void {
  for (const file of files) {
    const missing = siblingsImportedBy(file).find((sibling) => !existsSync(sibling));
    if (missing) throw new Refusal(`${file} is part of a bundle that lacks ${basename(missing)}; name a whole bundle`);
  }
}

function partsOf(entry: string, { parts = [] }: ScriptLayout): string[] {
  return sortedUnique([entry, ...filesMatching(dirname(entry), parts)]);
}

export function scriptLayoutOf({ harness, folder }: HarnessPackage): ScriptLayout | undefined {
  const has = (path?: string): boolean => path !== undefined && filesMatching(folder, [path]).length > 0;
  return harness.packaging.scripts.find(({ entry, unless }) => has(entry) && !has(unless));
}

/** Whether a path is one of the package's scripts, or the folder of its entry. */
export function isScriptOf(found: HarnessPackage, path: string): boolean {
  const layout = scriptLayoutOf(found);
  if (!layout) return false;
  const entry = join(found.folder, layout.entry);
  return path === dirname(entry) || partsOf(entry, layout).includes(path);
}

export function openScriptPackage(found: HarnessPackage, layout: ScriptLayout): Build {
  const { folder } = found;
  const entry = join(folder, layout.entry);
  const others = layout.companions ? companionScripts(found, layout.companions) : [];
  const files = sortedUnique([...partsOf(entry, layout), ...others]);
  requireWhole(files);
  const identity = found.version
    ? { harness: found.harness, version: found.version }
    : identify(entry, scriptHaystack(files));
  const needs = { nodeRange: found.nodeRange ?? layout.nodeRange, needsDependencies: layout.needsDependencies };
  return { ...identity, platform: 'any', kind: 'script', entry, files, folder, ...needs };
}

interface LooseBundle {
  /** Whose layout it has. Several harnesses call their entry `cli.js`. */
  harness: Harness;
  entry: string;
  files: string[];
  folder: string;
}

/** Whether a script is the harness's, and loads one of its other parts by name. */
function loadsParts(script: string, { packaging, namespaces }: Harness): boolean {
  const signs = Object.values(packaging.loadedByName ?? {}).flat();
  return signs.length > 0 && [signs, namespaces].every((texts) => holdsAny(scriptHaystack([script]), texts));
}

/** The harness's layouts that a folder has, if it holds a bundle in parts. A launcher in front imports none itself. */
function bundlesIn(folder: string, harness: Harness): LooseBundle[] {
  const present = harness.packaging.scripts
    .filter(({ parts, companions }) => parts && !companions)
    .map((layout) => ({ layout, entry: join(folder, basename(layout.entry)) }))
    .filter(({ entry }) => statSync(entry, { throwIfNoEntry: false })?.isFile());
  if (!present.some(({ entry }) => siblingsImportedBy(entry).length > 0 || loadsParts(entry, harness))) return [];
  return present.map(({ layout, entry }) => ({ harness, entry, files: partsOf(entry, layout), folder }));
}

/** A script outside any harness's package. It stands alone, unless a bundle's entry lies beside it or one folder up. */
export function openLooseScript(path: string): Build {
  const bundles = [dirname(path), dirname(dirname(path))]
    .flatMap((folder) => HARNESSES.flatMap((harness) => bundlesIn(folder, harness)))
    .filter(({ files }) => files.includes(path));
  const first = bundles[0] ?? { entry: path, files: [path], folder: undefined };
  // Beside the parts that its entry imports, a bundle may hold those of other builds, with their versions.
  const imported = siblingsImportedBy(first.entry).filter((file) => first.files.includes(file));
  // Several harnesses' layouts may fit, each with other parts.
  const parts = [first, ...bundles].flatMap(({ files }) => files);
  const identity = identify(path, scriptHaystack([...new Set([...imported, ...parts])]));
  const { entry, files, folder } = bundles.find(({ harness }) => harness === identity.harness) ?? first;
  const fork = strangerWithCommand(entry);
  if (fork) {
    throw new Refusal(
      `${entry} is the command of the package ${fork}, which is not ${identity.harness.title}'s own; if it is an unchanged copy, take it out of that package`,
    );
  }
  const [sibling] = files.length === 1 ? siblingsImportedBy(path) : [];
  if (sibling)
    throw new Refusal(`${path} is one part of a bundle, and needs ${basename(sibling)}; name a whole bundle`);
  requireWhole(files);
  return { ...identity, platform: 'any', kind: 'script', entry, files, ...(folder && { folder }) };
}
