import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { HARNESSES } from '../harnesses/index.js';
import type { ScriptLayout } from '../harnesses/packaging.js';
import { Refusal } from '../support/errors.js';
import { sortedUnique } from '../support/text.js';
import type { Build } from '../unpack/build.js';
import { headOf } from '../unpack/file-head.js';
import { identify } from '../unpack/identify.js';
import { scriptHaystack } from '../unpack/identify-search.js';
import { companionScripts } from './companions.js';
import { filesMatching } from './glob.js';
import type { HarnessPackage } from './package.js';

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
  const has = (path?: string): boolean => path !== undefined && existsSync(join(folder, path));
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
  const needs = { nodeRange: found.nodeRange, needsDependencies: layout.needsDependencies };
  return { ...identity, platform: 'any', kind: 'script', entry, files, folder, ...needs };
}

/** A script outside any package. It stands alone, unless it is a part of a bundle whose entry lies beside it. */
export function openLooseScript(path: string): Build {
  const bundles = HARNESSES.flatMap(({ packaging }) => packaging.scripts).flatMap((layout) => {
    const entry = join(dirname(path), basename(layout.entry));
    const isBundle = layout.parts && !layout.companions && existsSync(entry) && siblingsImportedBy(entry).length > 0;
    return isBundle ? [{ entry, files: partsOf(entry, layout), folder: dirname(entry) }] : [];
  });
  const scripts = bundles.find(({ files }) => files.includes(path)) ?? { entry: path, files: [path] };
  // Beside the parts that its entry imports, a bundle may hold those of other builds, with their versions.
  const imported = siblingsImportedBy(scripts.entry).filter((file) => scripts.files.includes(file));
  const identity = identify(path, scriptHaystack([...new Set([...imported, ...scripts.files])]));
  const [sibling] = scripts.files.length === 1 ? siblingsImportedBy(path) : [];
  if (sibling)
    throw new Refusal(`${path} is one part of a bundle, and needs ${basename(sibling)}; name a whole bundle`);
  requireWhole(scripts.files);
  return { ...identity, platform: 'any', kind: 'script', ...scripts };
}
