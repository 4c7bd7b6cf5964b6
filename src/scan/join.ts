import { sortedUnique } from '../support/text.js';
import { type Extraction, type Gap, METHODS } from './extraction.js';

/** Gaps that say the same become one. A gap without items is about the whole build, and counts once. */
function joinGaps(gaps: Gap[]): Gap[] {
  const joined = new Map<string, Gap>();
  for (const gap of gaps) {
    const key = `${gap.kind} ${gap.detail}`;
    const earlier = joined.get(key);
    const items = sortedUnique([...(earlier?.items ?? []), ...gap.items]);
    joined.set(key, earlier ? { ...gap, items, count: Math.max(1, items.length) } : gap);
  }
  return [...joined.values()];
}

/** What several readers found in one build. Its method is the one that proves least, since that limits the whole. */
export function joinExtractions(parts: Extraction[]): Extraction {
  const all = (pick: (part: Extraction) => string[]): string[] => [...new Set(parts.flatMap(pick))];
  return {
    method: METHODS.findLast((method) => parts.some((part) => part.method === method)) ?? 'source',
    proven: {
      read: all(({ proven }) => proven.read),
      planted: all(({ proven }) => proven.planted),
      removed: all(({ proven }) => proven.removed),
    },
    literals: all(({ literals }) => literals),
    listedLiterals: all(({ listedLiterals }) => listedLiterals),
    plantings: parts.flatMap(({ plantings }) => plantings),
    lists: parts.flatMap(({ lists }) => lists),
    gaps: joinGaps(parts.flatMap(({ gaps }) => gaps)),
  };
}
