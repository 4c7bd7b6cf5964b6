// generated/manifest.json lists what `generate` wrote. So it knows which files are its own, and what it last shipped.
import { createHash } from 'node:crypto';
import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { Refusal } from '../support/errors.js';
import { readText } from '../support/files.js';
import type { Root } from '../support/root.js';
import { byCodePoint } from '../support/text.js';
import { GENERATED } from '../table/generated-files.js';
import { jsonLines } from './json-lines.js';

const FORMAT = 1;

export interface Manifest {
  /** The version that is stamped into the files. */
  version: string;
  /** The digest of each file, by its path. */
  files: ReadonlyMap<string, string>;
  /** The sections of the changelog. */
  changelog?: string;
}

const storedManifest = z.object({
  format: z.literal(FORMAT),
  version: z.string(),
  files: z.record(z.string(), z.string()),
  changelog: z.array(z.string()).optional(),
});

/** Line ends don't count, since a checkout may have changed them. */
export function digestOf(text: string): string {
  return createHash('sha256').update(text.replaceAll('\r\n', '\n')).digest('hex').slice(0, 32);
}

export function manifestOf(version: string, files: ReadonlyMap<string, string>): Manifest {
  return { version, files: new Map([...files].map(([path, text]) => [path, digestOf(text)])) };
}

export function renderManifest({ version, files, changelog }: Manifest): string {
  const sorted = Object.fromEntries([...files].sort(([a], [b]) => byCodePoint(a, b)));
  const lines = changelog?.split('\n') ?? [];
  return `${jsonLines({ format: FORMAT, version, files: sorted, changelog: lines }, 2)}\n`;
}

export function readManifest(root: Root): Manifest | undefined {
  const path = join(root.generated, GENERATED.manifest);
  if (!existsSync(path)) return undefined;
  const text = readText(path);
  try {
    const { version, files, changelog } = storedManifest.parse(JSON.parse(text));
    return { version, files: new Map(Object.entries(files)), changelog: changelog?.join('\n') };
  } catch {
    throw new Refusal(`${path} is no manifest of format ${FORMAT}; restore it from git, or move it away`);
  }
}

/** For a generated/ that has lost its manifest, or is older than manifests: those of `paths` that are there. */
export function presumedManifest(root: Root, version: string, paths: Iterable<string>): Manifest {
  const isThere = (path: string): boolean => existsSync(path) && lstatSync(path).isFile();
  const present = [...paths].filter((path) => isThere(join(root.generated, path)));
  return manifestOf(version, new Map(present.map((path) => [path, readFileSync(join(root.generated, path), 'utf8')])));
}
