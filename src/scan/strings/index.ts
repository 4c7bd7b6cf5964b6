import type { Harness } from '../../harnesses/index.js';
import { counted } from '../../support/text.js';
import type { BinaryFile, Container, Range } from '../../unpack/container/index.js';
import { type Extraction, type Gap, VARIABLE_NAME } from '../extraction.js';
import { findHashFault } from './hashes.js';
import { mostStringsIn, readStringParts, type StringParts, unreadableTable } from './image.js';
import { readList } from './list.js';
import { isOverwritten } from './overwritten.js';
import { PoolStrings } from './pool-strings.js';
import { readSecondTable } from './second-table.js';
import { readFirstTable } from './table.js';
import { findTilingFault } from './tiling.js';
import { findTokens, isMostlyUndelimited } from './tokens.js';

const LONGEST_NAME = 256;
/** Real builds have room for 900,000. */
const MAX_RECORDS = 8_000_000;

const NO_SOURCE: Gap = {
  kind: 'no-source',
  detail:
    "This build ships without source, so the scan finds names but can't prove that any is read, set or removed. " +
    'Only a run, as "observe" makes, shows which ones it gives to its children.',
  count: 1,
  items: [],
};

function undelimitedGap(tokens: string[]): Gap {
  return {
    kind: 'undelimited-token',
    detail:
      "These words look like the harness's variables, but stand only inside longer text, such as a message or an " +
      'embedded script. They are not among the names found, though some may be real variables.',
    count: tokens.length,
    items: tokens,
  };
}

/** Every string of the pool, in pool order, or a refusal. */
export function readStrings(file: BinaryFile, parts: StringParts): PoolStrings {
  const capacity = mostStringsIn(parts);
  if (capacity > MAX_RECORDS)
    throw unreadableTable(file, `it is larger than the limit of ${counted(MAX_RECORDS, 'record')}`);
  const strings = new PoolStrings(capacity);
  const slots = readFirstTable(file, parts, strings);
  const listReferences = readSecondTable(file, parts, slots, strings);
  readList(file, parts, listReferences, strings);
  strings.sortByOffset();

  if (isOverwritten(parts.pool, strings)) throw unreadableTable(file, 'part of its pool is overwritten');
  const fault = findTilingFault(parts.pool, strings) ?? findHashFault(parts.pool, strings);
  if (fault) throw unreadableTable(file, fault);
  return strings;
}

function literalsOf(pool: Buffer, latin1: string, strings: PoolStrings): string[] {
  const literals: string[] = [];
  for (let index = 0; index < strings.length; index++) {
    const { offset, size, wide } = strings.at(index);
    if (size > LONGEST_NAME) continue;
    const text = wide ? pool.toString('utf16le', offset, offset + size) : latin1.slice(offset, offset + size);
    if (VARIABLE_NAME.test(text)) literals.push(text);
  }
  return literals;
}

/** The exact names of a Bun executable that was compiled ahead of time. `graph` is where its module graph lies. */
export function extractFromStringTable(container: Container, graph: Range, harness: Harness): Extraction {
  const { file } = container;
  const parts = readStringParts(container, graph);
  const strings = readStrings(file, parts);
  // Slices of one string cost a fraction of what decoding each would.
  const latin1 = parts.pool.toString('latin1');
  const tokens = findTokens(parts.pool, latin1, strings, harness);
  if (isMostlyUndelimited(tokens)) throw unreadableTable(file, 'no record delimits most of the names in its pool');
  return {
    method: 'string-table',
    proven: { read: [], planted: [], removed: [] },
    literals: literalsOf(parts.pool, latin1, strings),
    listedLiterals: [],
    plantings: [],
    lists: [],
    gaps: tokens.undelimited.length > 0 ? [NO_SOURCE, undelimitedGap(tokens.undelimited)] : [NO_SOURCE],
  };
}
