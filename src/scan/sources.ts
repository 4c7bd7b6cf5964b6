import { readFileSync } from 'node:fs';
import { basename, dirname, relative } from 'node:path';
import { Refusal } from '../support/errors.js';
import type { Build } from '../unpack/build.js';
import { readGraph, readSources, type SourceModule } from '../unpack/bun/graph.js';
import { type Container, openContainer } from '../unpack/container/index.js';
import { readSea, type Sea } from '../unpack/sea/blob.js';
import { type AddOn, sortAddOns } from './add-ons.js';

export interface Sources {
  modules: SourceModule[];
  /** The native add-ons that the machine-code reader is for. */
  addOns: AddOn[];
  /** The names of the other files that may hold a variable. */
  unread: string[];
}

const SCRIPT = /\.[cm]?js$/;
const ADD_ON = /\.node$/;
/** A dependency's names are left out, as they are for a package on disk. */
const DEPENDENCY = /^(.*?(?:^|\/)node_modules\/(?:@[^/]+\/)?[^/]+)\//;

const moduleOf = (name: string, bytes: Buffer): SourceModule => ({ name, bytes, encoding: 'utf8' });

/** A part that is loaded by a path made at run time shows in no import, and its lack would give a short list. */
function requireLoadedParts({ harness, entry }: Build, modules: SourceModule[], names: string[]): void {
  const present = new Set(names.map((name) => basename(name)));
  const isInCode = (sign: string): boolean => modules.some(({ bytes }) => bytes.includes(sign));
  const parts = Object.entries(harness.packaging.loadedByName ?? {});
  const [missing] = parts.find(([part, signs]) => !present.has(part) && signs.some(isInCode)) ?? [];
  if (missing) throw new Refusal(`${entry} lacks ${missing}, which it loads; name a whole package or executable`);
}

function checked(build: Build, modules: SourceModule[], addOns: AddOn[], others: string[]): Sources {
  const names = [...modules, ...addOns].map(({ name }) => name);
  requireLoadedParts(build, modules, names);
  const { readable, unread } = sortAddOns(build, addOns, modules);
  return { modules, addOns: readable, unread: [...unread.map(({ name }) => name), ...others] };
}

export function scriptSources(build: Build): Sources {
  const modules = build.files.filter((path) => !ADD_ON.test(path)).map((path) => moduleOf(path, readFileSync(path)));
  const addOns = build.files
    .filter((path) => ADD_ON.test(path))
    .map((path) => ({
      name: relative(dirname(build.entry), path).replaceAll('\\', '/'),
      label: path,
      bytes: readFileSync(path),
    }));
  return checked(build, modules, addOns, []);
}

/** Only the blob is the harness's. The rest of the executable is Node, whose variables are not the harness's own. */
export async function seaSources(build: Build, { file }: Container, sea: Sea): Promise<Sources> {
  const { assetsOf } = await import('../unpack/sea/contents.js');
  const isCode = (name: string): boolean => (SCRIPT.test(name) || ADD_ON.test(name)) && !DEPENDENCY.test(name);
  const modules = [moduleOf(sea.main.name, file.read(sea.main, 'its main script'))];
  const addOns: AddOn[] = [];
  const others: string[] = [];
  const assets = sea.assets.filter(({ name }) => !build.harness.packaging.webAssets?.test(name));
  for (const { name, bytes } of await assetsOf(file, { ...sea, assets }, isCode)) {
    if (!bytes) others.push(DEPENDENCY.exec(name)?.[1] ?? name);
    else if (ADD_ON.test(name)) addOns.push({ name, label: `${name} in ${file.path}`, bytes });
    // An archive may hold the main script once more.
    else if (!modules[0]?.bytes.equals(bytes)) modules.push(moduleOf(name, bytes));
  }
  return checked(build, modules, addOns, others);
}

/** The scripts and add-ons of any build: none if it is machine code, or ships without source. */
export async function sourcesIn(build: Build): Promise<Sources> {
  if (build.kind === 'script') return scriptSources(build);
  const container = openContainer(build.entry);
  const graph = readGraph(container);
  const sea = graph ? undefined : readSea(container);
  if (sea) return seaSources(build, container, sea);
  return { modules: graph ? readSources(container, graph) : [], addOns: [], unread: [] };
}
