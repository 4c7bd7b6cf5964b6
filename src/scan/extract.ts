// Each reader is imported only for a build that needs it: two of them bring a parser or a decoder.
import type { Progress } from '../support/progress.js';
import { printable, sortedUnique } from '../support/text.js';
import type { Build } from '../unpack/build.js';
import { type Graph, readGraph, readSources, type SourceModule } from '../unpack/bun/graph.js';
import { type Container, openContainer } from '../unpack/container/index.js';
import { sha256Of } from '../unpack/digest.js';
import { readSea } from '../unpack/sea/blob.js';
import { type AddOn, openAddOn } from './add-ons.js';
import type { Extracted, Extraction, Gap } from './extraction.js';
import { joinExtractions } from './join.js';
import { requirePlausible } from './plausible.js';
import { type Sources, scriptSources, seaSources } from './sources.js';

async function fromSource(modules: SourceModule[], progress: Progress): Promise<Extraction> {
  const { extractFromJavaScript } = await import('./javascript/index.js');
  return extractFromJavaScript(modules, progress);
}

async function fromMachineCode(container: Container, progress: Progress): Promise<Extraction> {
  const { extractFromMachineCode } = await import('./native/index.js');
  return extractFromMachineCode(container, progress);
}

function unreadAssets(names: string[]): Gap[] {
  const items = sortedUnique(names.map((name) => printable(name)));
  const detail =
    'The build carries files that were not searched, such as skills and their scripts. A name that only they use is missing.';
  return items.length > 0 ? [{ kind: 'unread-asset', detail, count: items.length, items }] : [];
}

/** One module without source may hold most of the names, so then the string table must be read, or nothing is. */
async function fromGraph(build: Build, container: Container, graph: Graph, progress: Progress): Promise<Extraction> {
  const modules = readSources(container, graph);
  if (modules.length === graph.modules.length) return fromSource(modules, progress);

  const { extractFromStringTable } = await import('./strings/index.js');
  const strings = extractFromStringTable(container, graph.extent, build.harness);
  const assets = graph.assets.map(({ name }) => name.replace(/^.*[\\/]/s, ''));
  const table = { ...strings, gaps: [...strings.gaps, ...unreadAssets(assets)] };
  if (modules.length === 0) return table;

  const source = await fromSource(modules, progress);
  const literals = [...table.literals, ...source.literals];
  return { ...source, method: table.method, literals, gaps: [...table.gaps, ...source.gaps] };
}

/** A build can have several add-ons, so an address in a gap says which one it is in. */
async function fromAddOn(addOn: AddOn, progress: Progress): Promise<Extraction> {
  const extraction = await fromMachineCode(openAddOn(addOn), progress);
  const placed = (item: string): string => (item.startsWith('0x') ? `${printable(addOn.name)}:${item}` : item);
  return { ...extraction, gaps: extraction.gaps.map((gap) => ({ ...gap, items: gap.items.map(placed) })) };
}

async function fromSources({ modules, addOns, unread }: Sources, progress: Progress): Promise<Extraction> {
  const source = await fromSource(modules, progress);
  const parts = [{ ...source, gaps: [...source.gaps, ...unreadAssets(unread)] }];
  for (const addOn of addOns) parts.push(await fromAddOn(addOn, progress));
  return joinExtractions(parts);
}

async function fromExecutable(build: Build, progress: Progress): Promise<Extraction> {
  const container = openContainer(build.entry);
  const graph = readGraph(container);
  if (graph) return fromGraph(build, container, graph, progress);
  const sea = readSea(container);
  return sea ? fromSources(await seaSources(build, container, sea), progress) : fromMachineCode(container, progress);
}

/** Picks the reader by what the build is. The build is never run. */
export async function readBuild(build: Build, progress: Progress): Promise<Extraction> {
  progress.status(`Reading ${build.harness.title} ${build.version}`);
  const extraction = await (build.kind === 'script'
    ? fromSources(scriptSources(build), progress)
    : fromExecutable(build, progress));
  requirePlausible(build, extraction);
  return extraction;
}

/** Reads a build while another thread hashes it. */
export async function extract(build: Build, progress: Progress): Promise<Extracted> {
  const [sha256, extraction] = await Promise.all([sha256Of(build), readBuild(build, progress)]);
  return { sha256, extraction };
}
