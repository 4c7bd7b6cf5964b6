// The baseline for a build with source: parses each module of a Bun executable, and does nothing with the tree.
import { parse } from '@babel/parser';
import { readGraph, readSources } from '../../dist/unpack/bun/graph.js';
import { openContainer } from '../../dist/unpack/container/index.js';

const [entry = ''] = process.argv.slice(2);
const container = openContainer(entry);
const graph = readGraph(container);
if (!graph) throw new Error(`${entry} is no Bun executable`);
for (const { bytes, encoding } of readSources(container, graph)) {
  parse(bytes.toString(encoding), { sourceType: 'module' });
}
