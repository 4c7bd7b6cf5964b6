import type { CompactTable, RuleGroup } from '../runtime/compact.js';
import { jsonLines } from './json-lines.js';
import { json } from './quote.js';

/** One name a line, so that a diff shows what changed. */
export function groupsJson(groups: readonly RuleGroup[]): string {
  const texts = groups.map(({ rule, names }) => `{"rule":${json(rule)},"names":[\n${names.map(json).join(',\n')}]}`);
  return `[\n${texts.join(',\n')}\n]`;
}

export function compactJson({ groups, ...head }: CompactTable & { format?: number }): string {
  const fields = Object.entries(head)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${json(key)}: ${jsonLines(value, 1)}`);
  return `{\n${[...fields, `"groups": ${groupsJson(groups)}`].join(',\n')}\n}`;
}
