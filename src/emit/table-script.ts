import type { CompactTable } from '../runtime/compact.js';
import { json } from './quote.js';

/** Shorter lists are cheaper to repeat than to name. */
const MIN_SHARED_LENGTH = 12;
/** Fewer names than this are not worth a call. */
const MIN_RUN = 3;
const MAX_LINE_LENGTH = 200;

const PRELUDE = 'const under = (prefix, rests) => rests.split(/\\s/).map((rest) => prefix + rest);\n';

function isTextList(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === 'string');
}

/** The lists of texts that stand more than once. The same few agents and switches fill half of a table. */
function repeatedLists(table: CompactTable): string[][] {
  const seen = new Set<string>();
  const repeated = new Map<string, string[]>();
  JSON.stringify(table, (_key, value: unknown) => {
    if (!isTextList(value)) return value;
    const text = json(value);
    if (seen.has(text) && text.length >= MIN_SHARED_LENGTH) repeated.set(text, value);
    seen.add(text);
    return value;
  });
  return [...repeated.values()];
}

function bracketed([open, close]: string, members: readonly string[]): string {
  const line = `${open}${members.join(', ')}${close}`;
  return line.length <= MAX_LINE_LENGTH && !line.includes('\n') ? line : `${open}\n${members.join(',\n')}\n${close}`;
}

/** The first plain names that share their first words, for the number of words that saves the most. */
function leadingRun(texts: readonly string[]): { prefix: string; length: number } | undefined {
  const first = texts[0] ?? '';
  const runs = [...first.matchAll(/_/g)].map(({ index }) => {
    const prefix = first.slice(0, index + 1);
    const end = texts.findIndex((text) => !text.startsWith(prefix) || !/^\w+$/.test(text));
    return { prefix, length: end < 0 ? texts.length : end };
  });
  const saving = ({ prefix, length }: (typeof runs)[number]): number => (length - 1) * (prefix.length + 2);
  return runs.filter(({ length }) => length >= MIN_RUN).sort((a, b) => saving(b) - saving(a))[0];
}

/** In the list's own order, with one name a line. */
function listExpression(texts: readonly string[]): string {
  const members: string[] = [];
  for (let rest = texts; rest.length > 0; ) {
    const run = leadingRun(rest);
    const endings = run && rest.slice(0, run.length).map((name) => name.slice(run.prefix.length));
    members.push(run && endings ? `...under(${json(run.prefix)}, \`${endings.join('\n')}\`)` : json(rest[0]));
    rest = rest.slice(run?.length ?? 1);
  }
  return bracketed('[]', members);
}

/** A CommonJS module that exports the table, small enough for a program's bundle. */
export function tableScript(table: CompactTable): string {
  const lists = repeatedLists(table);
  const constants = new Map(lists.map((list, index) => [json(list), `list${index}`]));
  // As a plain key, this one would set the prototype.
  const keyOf = (key: string): string => (key === '__proto__' ? `[${json(key)}]` : json(key));

  function expression(value: unknown): string {
    if (typeof value !== 'object' || value === null) return json(value);
    if (isTextList(value)) return constants.get(json(value)) ?? listExpression(value);
    if (Array.isArray(value)) return bracketed('[]', value.map(expression));
    const fields = Object.entries(value).filter(([, member]) => member !== undefined);
    return bracketed(
      '{}',
      fields.map(([key, member]) => `${keyOf(key)}: ${expression(member)}`),
    );
  }

  const declarations = lists.map((list, index) => `const list${index} = ${listExpression(list)};\n`);
  return `${PRELUDE}\n${declarations.join('')}\nmodule.exports = ${expression(table)};`;
}
