// What any npm package's package.json says about running it.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import minVersion from 'semver/ranges/min-version.js';
import validRange from 'semver/ranges/valid.js';
import { messageOf, Refusal } from '../support/errors.js';
import { readText } from '../support/files.js';

export type Json = Record<string, unknown>;

/** Ranges, or other specs, by package. */
export type Specs = Record<string, string>;

export interface PackageManifest {
  name: string;
  version: string;
  nodeRange?: string;
  /** With the peers that npm would install. */
  required: Specs;
  optional: Specs;
  /** Those of `required` that are only peers. */
  peers: string[];
  /** The dependencies that come in its own tarball. */
  bundled: string[];
  overrides: Json;
}

const MAX_MANIFEST_BYTES = 2 ** 20;

export const objectOf = (value: unknown): Json => (typeof value === 'object' && value !== null ? (value as Json) : {});

export function readJson(path: string): Json | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) return undefined;
  try {
    if (stats.size > MAX_MANIFEST_BYTES) throw new Error('it is larger than the limit of 1 MiB');
    return objectOf(JSON.parse(readText(path)));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const cause = error instanceof SyntaxError ? 'it is not valid JSON' : messageOf(error);
    throw new Refusal(`${path} cannot be read: ${cause}; install the package again, or name its binary`);
  }
}

/** `engines.node`, unless it is no range, or one that no release is in. */
export function nodeRangeIn(engines: unknown): string | undefined {
  const { node } = objectOf(engines);
  return typeof node === 'string' && validRange(node) && minVersion(node) ? node.replace(/\s+/g, ' ') : undefined;
}

function specsIn(field: unknown, isLeftOut: (name: string) => boolean = () => false): Specs {
  const entries = Object.entries(objectOf(field)).filter(([name]) => !isLeftOut(name));
  return Object.fromEntries(entries.map(([name, spec]) => [name, String(spec)]));
}

export function readManifest(folder: string): PackageManifest | undefined {
  const json = readJson(join(folder, 'package.json'));
  if (!json) return undefined;
  const optional = specsIn(json.optionalDependencies);
  const isOptional = (name: string): boolean => Object.hasOwn(optional, name);
  const isOptionalPeer = (name: string): boolean =>
    isOptional(name) || objectOf(objectOf(json.peerDependenciesMeta)[name]).optional === true;
  const own = specsIn(json.dependencies, isOptional);
  const peers = specsIn(json.peerDependencies, (name) => isOptionalPeer(name) || Object.hasOwn(own, name));
  const bundled = json.bundleDependencies ?? json.bundledDependencies;
  return {
    name: String(json.name),
    version: String(json.version),
    nodeRange: nodeRangeIn(json.engines),
    required: { ...peers, ...own },
    optional,
    peers: Object.keys(peers),
    bundled: bundled === true ? Object.keys(own) : Array.isArray(bundled) ? bundled.map(String) : [],
    overrides: objectOf(json.overrides),
  };
}
