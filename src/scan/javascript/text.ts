import type { SourceModule } from '../../unpack/bun/graph.js';

export function textOf({ bytes, encoding }: SourceModule): string {
  // The parser takes a byte order mark for a space, and would then refuse a `#!` line.
  return bytes.toString(encoding).replace(/^\ufeff/, '');
}
