import type { CompactTable } from '../runtime/compact.js';
import { expandTable } from '../runtime/compact.js';
import { shellWord } from '../runtime/shell-words.js';
import { RULES_FORMAT, type RuleTable } from '../runtime/table.js';
import { Refusal } from '../support/errors.js';
import { compactTable, withoutProse } from '../table/compact.js';
import { GENERATED } from '../table/generated-files.js';
import { staticNames } from '../table/static-names.js';
import { awkTable } from './sh-table.js';
import { compactJson } from './table-json.js';
import { compileTemplate, readTemplate } from './templates.js';

const AWK_PARTS = ['main', 'table', 'rules', 'shapes', 'git', 'removals', 'detect', 'unwrap', 'lines', 'lists'];
/** The awk program is one argument, and Linux takes none longer. */
const MAX_PROGRAM_BYTES = 128 * 1024 - 16;

function renderFilter(table: CompactTable, version: string, licenseLine: string): string {
  const program = [...AWK_PARTS.map((part) => readTemplate(`sh/${part}.awk`)), awkTable(table, version)].join('\n');
  if (Buffer.byteLength(program) > MAX_PROGRAM_BYTES) {
    throw new Refusal(
      'the shell filter would pass its limit of 128 KB; replace long runs of dropped names by families',
    );
  }
  return compileTemplate(`${GENERATED.filter}.hbs`)({ program, licenseLine });
}

/** What filters at the exec line: `exec`'s table, the shell filter, and a static list per agent with and without `strict`. */
export function renderShell(table: RuleTable, version: string, licenseLine: string): Map<string, string> {
  const compact = compactTable(withoutProse(table));
  // `exec` must know the restrictions, so that a root in the current folder can't drop one.
  const forExec = compactTable(withoutProse(table), 'restriction');
  const files = new Map([
    [GENERATED.verdicts, `${compactJson({ format: RULES_FORMAT, ...forExec })}\n`],
    [GENERATED.filter, renderFilter(compact, version, licenseLine)],
  ]);
  const renderStatic = compileTemplate('sh/static.hbs');
  const verdicts = expandTable(compact);
  for (const agent of table.agents) {
    for (const strict of [false, true]) {
      const names = staticNames(verdicts, agent, strict ? ['strict'] : []).map(shellWord);
      files.set(`sh/static/${agent}${strict ? '-strict' : ''}.sh`, renderStatic({ agent, strict, names }));
    }
  }
  return files;
}
