import { readFileSync } from 'node:fs';
import type { Build } from '../unpack/build.js';
import { readGraph, readSources, type SourceModule } from '../unpack/bun/graph.js';
import { openContainer } from '../unpack/container/index.js';

/** The JavaScript of a build: none if it is machine code, or ships without source. */
export function sourceModulesOf(build: Pick<Build, 'kind' | 'entry' | 'files'>): SourceModule[] {
  if (build.kind === 'script') {
    return build.files.map((path) => ({ name: path, bytes: readFileSync(path), encoding: 'utf8' }));
  }
  const container = openContainer(build.entry);
  const graph = readGraph(container);
  return graph ? readSources(container, graph) : [];
}
