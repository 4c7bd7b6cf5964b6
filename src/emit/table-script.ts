import type { CompactTable } from '../runtime/compact.js';
import { fewLeftOut, nameRuns } from './name-runs.js';
import { json } from './quote.js';

/** Shorter values are cheaper to repeat than to name. */
const MIN_SHARED_LENGTH = 6;
/** Fewer objects with the same keys are not worth a function. */
const MIN_SHAPED = 4;
/** In a longer list, no text is named. */
const MAX_LISTED = 4;
/** A shorter run of names with the same end, or a shorter end, saves too little to break a run with the same start. */
const MIN_SAME_END = 3;
const MIN_END_LENGTH = 4;
const MAX_LINE_LENGTH = 200;
/** Long fields that few calls need. They are built when they are read. */
const ON_DEMAND = ['spared'];

const PRELUDE = `// A_{ B C }_D stands for A_B_D and A_C_D.
function names(text) {
  const list = [];
  const open = [];
  let start = '';
  text.split('\\n').forEach((word) => {
    if (word.endsWith('{')) {
      open.push({ outer: start, from: list.length });
      start += word.slice(0, -1);
    } else if (word[0] !== '}') list.push(start + word);
    else {
      const { outer, from } = open.pop();
      start = outer;
      for (let at = from; at < list.length; at++) list[at] += word.slice(1);
    }
  });
  return list;
}
const allBut = (...others) => agents.filter((agent) => !others.includes(agent));
`;

function isTextList(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === 'string');
}

function fieldsOf(value: object): [string, unknown][] {
  return Object.entries(value).filter(([, member]) => member !== undefined);
}

/** The name of the function that makes objects with these keys, such as `with_agents_policy`. */
function shapeOf(value: object): string | undefined {
  const keys = fieldsOf(value).map(([key]) => key);
  return !Array.isArray(value) && keys.every((key) => /^[a-z]+$/i.test(key)) ? `with_${keys.join('_')}` : undefined;
}

function maker(keys: readonly string[]): string {
  return `(${keys.map((key) => `$${key}`).join(', ')}) => ({ ${keys.map((key) => `${key}: $${key}`).join(', ')} })`;
}

/** How often each text, list and object stands in the table, and each shape. What lies in a repeated value counts once. */
function census(table: CompactTable): Map<string | undefined, number> {
  const counts = new Map<string | undefined, number>();
  const count = (key: string | undefined): number => counts.set(key, (counts.get(key) ?? 0) + 1).get(key) ?? 0;
  JSON.stringify(table, (_key, value: unknown) => {
    if (value === undefined || count(json(value)) > 1) return undefined;
    if (typeof value === 'object' && value !== null) count(shapeOf(value));
    // Long lists are written as one text.
    return isTextList(value) && value.length > MAX_LISTED ? undefined : value;
  });
  return counts;
}

function bracketed([open, close]: string, members: readonly string[]): string {
  const line = `${open}${members.join(', ')}${close}`;
  return line.length <= MAX_LINE_LENGTH && !line.includes('\n') ? line : `${open}\n${members.join(',\n')}\n${close}`;
}

function backwards(text: string): string {
  return [...text].reverse().join('');
}

/** One name a line, so that a change shows as one. */
function linesByStart(texts: readonly string[]): string[] {
  return nameRuns(texts).flatMap(({ prefix, endings }) =>
    prefix.length > 2 ? [`${prefix}{`, ...nestedLines(endings), '}'] : endings.map((ending) => prefix + ending),
  );
}

/** Providers' keys share their last words, and the names of one harness their first. */
function nestedLines(texts: readonly string[]): string[] {
  const lines: string[] = [];
  let from = 0;
  let at = 0;
  for (const { prefix, endings } of nameRuns(texts.map(backwards))) {
    if (endings.length >= MIN_SAME_END && prefix.length >= MIN_END_LENGTH) {
      const starts = linesByStart(endings.map(backwards));
      lines.push(...linesByStart(texts.slice(from, at)), '{', ...starts, `}${backwards(prefix)}`);
      from = at + endings.length;
    }
    at += endings.length;
  }
  const byStart = linesByStart(texts);
  if (from === 0) return byStart;
  const byEnd = [...lines, ...linesByStart(texts.slice(from))];
  return byEnd.join().length < byStart.join().length ? byEnd : byStart;
}

function isForOneText(texts: readonly string[]): boolean {
  return texts.length > MAX_LISTED && texts.every((text) => /^[\w@./-]+$/.test(text));
}

/** A CommonJS module that exports the table, small enough for a program's bundle. */
export function tableScript(table: CompactTable): string {
  const counts = census(table);
  const declarations = [`const agents = ${json(table.agents)};`];
  const declared = new Map<string, string>();
  let parts = 0;
  function constant(key: string, write: () => string, name?: string): string {
    if (!declared.has(key)) {
      const text = write();
      declared.set(key, name ?? `part${parts++}`);
      declarations.push(`const ${declared.get(key)} = ${text};`);
    }
    return declared.get(key) as string;
  }
  // As a plain key, this one would set the prototype.
  const keyOf = (key: string): string => (key === '__proto__' ? `[${json(key)}]` : json(key));

  function spelledOut(value: object): string {
    const others = isTextList(value) && fewLeftOut(value, table.agents);
    if (others) return `allBut${bracketed('()', others.map(expression))}`;
    if (isTextList(value) && isForOneText(value)) return `names(\`${nestedLines(value).join('\n')}\`)`;
    if (Array.isArray(value)) return bracketed('[]', value.map(expression));
    const [fields, shape] = [fieldsOf(value), shapeOf(value)];
    if (!shape || (counts.get(shape) ?? 0) < MIN_SHAPED) {
      return bracketed(
        '{}',
        fields.map(([key, member]) =>
          ON_DEMAND.includes(key)
            ? `get ${key}() { return ${expression(member)}; }`
            : `${keyOf(key)}: ${expression(member)}`,
        ),
      );
    }
    const make = constant(shape, () => maker(fields.map(([key]) => key)), shape);
    return (
      make +
      bracketed(
        '()',
        fields.map(([, member]) => expression(member)),
      )
    );
  }

  function expression(value: unknown): string {
    const text = json(value);
    const isShared = (counts.get(text) ?? 0) > 1 && text.length >= MIN_SHARED_LENGTH;
    if (typeof value === 'string' && isShared && /^\w+$/.test(value)) return constant(text, () => text, `$${value}`);
    if (typeof value !== 'object' || value === null) return text;
    return isShared ? constant(text, () => spelledOut(value)) : spelledOut(value);
  }

  const whole = expression(table);
  return `${PRELUDE}\n${declarations.join('\n')}\n\nmodule.exports = ${whole};`;
}
