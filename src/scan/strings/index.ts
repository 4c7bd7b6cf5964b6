import type { Harness } from '../../harnesses/index.js';
import type { Container, Range } from '../../unpack/container/index.js';
import { type Extraction, type Gap, VARIABLE_NAME } from '../extraction.js';
import { readStringParts, unreadableTable } from './image.js';
import type { PoolString } from './records.js';
import { readTable } from './table.js';
import { findTilingFault } from './tiling.js';
import { countTokens, isMostlyUnread } from './tokens.js';

const LONGEST_NAME = 256;

const NO_SOURCE: Gap = {
  kind: 'no-source',
  detail: "Code ships without source, so its names are known but their uses can't be proven: observe the build.",
  count: 1,
};

function literalsOf(pool: Buffer, strings: PoolString[]): string[] {
  // Slices of one string cost a fraction of what decoding each would.
  const latin1 = pool.toString('latin1');
  const literals: string[] = [];
  for (const { offset, size, wide } of strings) {
    if (size > LONGEST_NAME) continue;
    const text = wide ? pool.toString('utf16le', offset, offset + size) : latin1.slice(offset, offset + size);
    if (VARIABLE_NAME.test(text)) literals.push(text);
  }
  return literals;
}

function undelimited(count: number): Gap {
  return {
    kind: 'undelimited-token',
    detail:
      "A token in the harness's namespace is no whole string of the table: prose, a pattern, or a constant that the table leaves out.",
    count,
  };
}

/** The exact names of a Bun executable that was compiled ahead of time. `graph` is where its module graph lies. */
export function extractFromStringTable(container: Container, graph: Range, harness: Harness): Extraction {
  const { file } = container;
  const parts = readStringParts(container, graph);
  const strings = readTable(file, parts);
  const fault = findTilingFault(parts.pool, strings);
  if (fault) throw unreadableTable(file, fault);

  const literals = literalsOf(parts.pool, strings);
  const tokens = countTokens(parts.pool, harness, literals);
  if (isMostlyUnread(tokens)) throw unreadableTable(file, 'no record delimits most of the names in its pool');
  return {
    method: 'string-table',
    proven: { read: [], planted: [], removed: [] },
    literals,
    listedLiterals: [],
    plantings: [],
    lists: [],
    gaps: tokens.unread > 0 ? [NO_SOURCE, undelimited(tokens.unread)] : [NO_SOURCE],
  };
}
