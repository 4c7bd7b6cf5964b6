// Searches a build's bytes in one reused buffer, so that a large build costs no memory.
import type { Form } from '../harnesses/packaging.js';
import { readGraph } from './bun/graph.js';
import { BinaryFile } from './container/binary-file.js';
import type { Container, Range } from './container/index.js';
import { readSea } from './sea/blob.js';

/** The parts of a build where its own text lies. */
export interface Haystack {
  form: Form;
  parts: { file: BinaryFile; range: Range }[];
}

const BLOCK_BYTES = 2 ** 20;
/** How far a match may reach to either side of where it is found. */
export const MARGIN = 256;

export function scriptHaystack(paths: readonly string[]): Haystack {
  const files = paths.map((path) => new BinaryFile(path));
  return { form: 'script', parts: files.map((file) => ({ file, range: { offset: 0, size: file.size } })) };
}

export function executableHaystack(container: Container): Haystack {
  const { file, sections, segments } = container;
  const sea = readSea(container);
  if (sea) return { form: 'sea', parts: [sea.main, ...sea.assets].map((range) => ({ file, range })) };
  const graph = readGraph(container);
  if (!graph) {
    const regions = sections.length > 0 ? sections.filter(({ executable }) => !executable) : segments;
    return { form: 'native', parts: regions.map((range) => ({ file, range })) };
  }
  // The source, where there is any, comes after the much larger compiled code.
  const end = graph.extent.offset + graph.extent.size;
  const source = graph.modules.reduce((first, { offset, size }) => (size > 0 ? Math.min(first, offset) : first), end);
  const ranges = [
    { offset: source, size: end - source },
    { offset: graph.extent.offset, size: source - graph.extent.offset },
  ];
  return { form: 'bun', parts: ranges.map((range) => ({ file, range })) };
}

/** A block's own bytes run from `start` to `end`. Those around them are its neighbours'. */
export interface Block {
  bytes: Buffer;
  start: number;
  end: number;
}

/** Each block is overwritten by the next. */
export function* blocksOf({ parts }: Haystack): Iterable<Block> {
  const buffer = Buffer.allocUnsafe(BLOCK_BYTES + 2 * MARGIN);
  for (const { file, range } of parts) {
    for (let done = 0; done < range.size; done += BLOCK_BYTES) {
      const start = Math.min(done, MARGIN);
      const size = start + Math.min(range.size - done, BLOCK_BYTES + MARGIN);
      const bytes = file.reading((read) => read({ offset: range.offset + done - start, size }, 'its text', buffer));
      yield { bytes, start, end: Math.min(size, start + BLOCK_BYTES) };
    }
  }
}

export function holdsAny(haystack: Haystack, needles: readonly string[]): boolean {
  for (const { bytes } of blocksOf(haystack)) {
    if (needles.some((needle) => bytes.includes(needle))) return true;
  }
  return false;
}
