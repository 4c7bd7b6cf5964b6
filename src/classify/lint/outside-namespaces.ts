import { harnessById, isInNamespaces } from '../../harnesses/index.js';
import type { Entry, Family } from '../classification.js';
import { isMarkerClass } from '../lookup.js';
import { type Problem, warningAt } from '../problem.js';
import type { LintRule } from './rule.js';

/** Many programs set these. No harness owns their prefix, so none will add siblings to them. */
const CONVENTIONS = new Set(['AI_AGENT']);

/** A name of one word, such as `TRACEPARENT`, has no prefix to share with a sibling. */
function isGeneric(name: string): boolean {
  return !name.includes('_') || CONVENTIONS.has(name);
}

function check(name: string, label: string, { class: kind, owner, place }: Entry | Family): Problem[] {
  // A marker in `shared/`, or in the folder of an app that isn't scanned, has no scan that could miss anything.
  const harness = harnessById(owner ?? '');
  if (!harness || !isMarkerClass(kind) || isGeneric(name) || isInNamespaces(harness, name)) return [];
  const risk = `${label} lies outside the namespaces of ${harness.title}, so a scan can miss new names like it`;
  const remedy = `add its prefix to "namespaces" in harness-env's src/harnesses/${harness.id}/index.ts, or move it to classification/shared/`;
  return [warningAt(place, `${risk}; ${remedy}`)];
}

/** Where a scan can't prove a name's use, it finds a new name only by its namespace. */
export const outsideNamespaces: LintRule = function* ({ entries, families }) {
  for (const entry of entries.values()) yield* check(entry.name, entry.name, entry);
  for (const family of families) yield* check(family.prefix, `the family ${family.prefix}`, family);
};
