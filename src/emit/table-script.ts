import type { CompactTable } from '../runtime/compact.js';
import { fewLeftOut, nameRuns } from './name-runs.js';
import { json } from './quote.js';

/** Shorter values are cheaper to repeat than to name. */
const MIN_SHARED_LENGTH = 12;
/** Fewer objects with the same keys are not worth a function. */
const MIN_SHAPED = 4;
const MAX_LINE_LENGTH = 200;

const PRELUDE = `// A_{ B C } stands for A_B and A_C.
function names(text) {
  const [found, open] = [[], []];
  for (const word of text.split(/\\s/)) {
    if (word === '}') open.pop();
    else if (word.endsWith('{')) open.push(word.slice(0, -1));
    else found.push(open.join('') + word);
  }
  return found;
}
const shaped = (...keys) => (...values) => Object.fromEntries(keys.map((key, at) => [key, values[at]]));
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

/** How often each list and object stands in the table, and each shape. What lies in a repeated value counts once. */
function census(table: CompactTable): Map<string | undefined, number> {
  const counts = new Map<string | undefined, number>();
  const count = (key: string | undefined): number => counts.set(key, (counts.get(key) ?? 0) + 1).get(key) ?? 0;
  JSON.stringify(table, (_key, value: unknown) => {
    if (typeof value !== 'object' || value === null) return value;
    if (count(json(value)) > 1) return undefined;
    count(shapeOf(value));
    return value;
  });
  return counts;
}

function bracketed([open, close]: string, members: readonly string[]): string {
  const line = `${open}${members.join(', ')}${close}`;
  return line.length <= MAX_LINE_LENGTH && !line.includes('\n') ? line : `${open}\n${members.join(',\n')}\n${close}`;
}

/** One name a line, so that a change shows as one. */
function nestedLines(texts: readonly string[]): string[] {
  return nameRuns(texts).flatMap(({ prefix, endings }) =>
    prefix.length > 2 ? [`${prefix}{`, ...nestedLines(endings), '}'] : endings.map((ending) => prefix + ending),
  );
}

function listExpression(texts: readonly string[], agents: readonly string[]): string {
  const others = fewLeftOut(texts, agents);
  const forms = [bracketed('[]', texts.map(json))];
  if (others) forms.push(`allBut${bracketed('()', others.map(json))}`);
  if (texts.length > 2 && texts.every((text) => /^[\w@./-]+$/.test(text)))
    forms.push(`names(\`${nestedLines(texts).join('\n')}\`)`);
  // A minifier takes out the spaces between items, and shortens a function's name.
  const sizeOf = (form: string): number => form.replace(/^\w+|(?<=,)\s/g, '').length;
  return forms.reduce((best, form) => (sizeOf(form) < sizeOf(best) ? form : best));
}

/** A CommonJS module that exports the table, small enough for a program's bundle. */
export function tableScript(table: CompactTable): string {
  const counts = census(table);
  const declarations = [`const agents = ${json(table.agents)};`];
  const declared = new Map<string, string>();
  function constant(key: string, write: () => string, name?: string): string {
    if (!declared.has(key)) {
      const text = write();
      declared.set(key, name ?? `part${declared.size}`);
      declarations.push(`const ${declared.get(key)} = ${text};`);
    }
    return declared.get(key) as string;
  }
  // As a plain key, this one would set the prototype.
  const keyOf = (key: string): string => (key === '__proto__' ? `[${json(key)}]` : json(key));

  function spelledOut(value: object): string {
    if (isTextList(value)) return listExpression(value, table.agents);
    if (Array.isArray(value)) return bracketed('[]', value.map(expression));
    const [fields, shape] = [fieldsOf(value), shapeOf(value)];
    if (!shape || (counts.get(shape) ?? 0) < MIN_SHAPED) {
      return bracketed(
        '{}',
        fields.map(([key, member]) => `${keyOf(key)}: ${expression(member)}`),
      );
    }
    const make = constant(shape, () => `shaped(${fields.map(([key]) => json(key)).join(', ')})`, shape);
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
    if (typeof value !== 'object' || value === null) return text;
    const isShared = (counts.get(text) ?? 0) > 1 && text.length >= MIN_SHARED_LENGTH;
    return isShared ? constant(text, () => spelledOut(value)) : spelledOut(value);
  }

  const whole = expression(table);
  return `${PRELUDE}\n${declarations.join('\n')}\n\nmodule.exports = ${whole};`;
}
