// A release that is not bundled keeps much of its own code in other packages of its vendor.
import type { Companions } from '../harnesses/packaging.js';
import { Refusal } from '../support/errors.js';
import { filesMatching } from './glob.js';
import { readManifest } from './manifest.js';
import { dependencyFolder, type HarnessPackage } from './package.js';

function listedIn(folder: string, { names }: Companions): string[] {
  const { required = {} } = readManifest(folder) ?? {};
  return names.filter((name) => Object.hasOwn(required, name));
}

/** The scripts of a package's companions, and of theirs. */
export function companionScripts({ harness, folder, version }: HarnessPackage, companions: Companions): string[] {
  const listed = listedIn(folder, companions);
  // A manifest that lists none must not make a short list pass for the whole.
  const waiting = (listed.length > 0 ? listed : companions.names).map((name) => ({ name, from: folder }));
  const scriptsByPlace = new Map<string, string[]>();
  for (const { name, from } of waiting) {
    const place = dependencyFolder(from, name);
    if (place && scriptsByPlace.has(place)) continue;
    const scripts = place ? filesMatching(place, companions.parts) : [];
    if (!place || scripts.length === 0) {
      throw new Refusal(
        `${folder} lacks ${name}, which holds some of its code; name ${harness.id}@${version} to fetch all of it`,
      );
    }
    scriptsByPlace.set(place, scripts);
    waiting.push(...listedIn(place, companions).map((each) => ({ name: each, from: place })));
  }
  return [...scriptsByPlace.values()].flat();
}
