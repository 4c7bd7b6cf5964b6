import type { Entry } from '../classification.js';
import { isPassingClass } from '../lookup.js';
import { errorAt, placeText } from '../problem.js';
import type { LintRule } from './rule.js';

/** On Windows two spellings are one variable, which can have only one verdict. */
export const caseConflict: LintRule = function* ({ entries }) {
  const bySpelling = new Map<string, Entry>();
  for (const entry of entries.values()) {
    const twin = bySpelling.get(entry.name.toUpperCase());
    bySpelling.set(entry.name.toUpperCase(), entry);
    if (!twin || twin.class === entry.class || (isPassingClass(twin.class) && isPassingClass(entry.class))) continue;
    const other = `${twin.name} is ${twin.class} (${placeText(twin.place)})`;
    yield errorAt(entry.place, `${entry.name} is ${entry.class} but ${other}, and on Windows they are one variable`);
  }
};
