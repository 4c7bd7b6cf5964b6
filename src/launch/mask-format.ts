import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import type { Mask } from '../runtime/index.js';
import { isItem } from '../runtime/overrides.js';
import { Refusal } from '../support/errors.js';

const FORMAT = '1';
const MASK_NAME = /^\w[\w.-]*$/;
const VARIABLE_NAME = /^[A-Za-z_][\w.-]*$/;

/**
 * Reads a file of masks. YAML's failsafe schema keeps `1.10`, `0755` and `no` as they were typed. A message names a
 * line and never quotes it, since it may hold a secret.
 */
export function parseMasks(text: string, label: string): Map<string, Mask> {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { schema: 'failsafe', lineCounter });
  const refusalAt = (offset: number, cause: string): Refusal =>
    new Refusal(`${label}:${lineCounter.linePos(offset).line}: ${cause}`);
  const refusal = (node: unknown, cause: string): Refusal => refusalAt((isNode(node) && node.range?.[0]) || 0, cause);

  function entries(node: unknown, what: string): { name: string; key: unknown; value: unknown }[] {
    if (isScalar(node) && node.value === '') return [];
    if (!isMap(node)) throw refusal(node, `${what} must be a map, with lines of the form "NAME: value"`);
    return node.items.map(({ key, value }) => ({ name: isScalar(key) ? String(key.value) : '', key, value }));
  }

  function item(node: unknown, option: string): string {
    if (isScalar(node) && isItem(node.value)) return node.value;
    throw refusal(node, `an item of "${option}" is a name, or a prefix that ends in "*"`);
  }

  function mask(node: unknown, maskName: string): Mask {
    const variables = entries(node, `the mask "${maskName}"`).map(({ name, key, value }) => {
      if (!VARIABLE_NAME.test(name)) throw refusal(key, 'not the name of a variable; write "NAME: value"');
      if (isSeq(value) && /^(keep|drop)$/i.test(name)) {
        if (name !== name.toLowerCase()) throw refusal(key, `write "${name.toLowerCase()}" in lower case`);
        return [name, value.items.map((each) => item(each, name))];
      }
      if (!isScalar(value) || value.anchor) throw refusal(key, `${name} must be text; put its value in quotes`);
      if (value.type === 'PLAIN' && value.value === '' && /^[ \t]*#\S/.test(text.slice(value.range?.[0]))) {
        throw refusal(key, `YAML takes the value of ${name} for a comment, since it starts with "#"; put it in quotes`);
      }
      if (String(value.value).includes('\0')) throw refusal(key, `${name} holds a NUL, which no environment can`);
      return [name, String(value.value)];
    });
    return Object.fromEntries(variables);
  }

  const [problem] = [...document.errors, ...document.warnings];
  if (problem?.code === 'DUPLICATE_KEY') throw refusalAt(problem.pos[0], 'this name is given twice; remove one');
  const tab = problem ? text.search(/^ *\t/m) : -1;
  if (tab >= 0) throw refusalAt(tab, 'this line is indented with a tab, which YAML does not allow; use spaces');
  if (problem) throw refusalAt(problem.pos[0], `not valid YAML (${problem.code}); a value may need quotes`);
  if (!document.contents) return new Map();

  const stray = entries(document.contents, 'the file').find(({ name }) => name !== 'format' && name !== 'masks');
  if (stray) {
    const shown = MASK_NAME.test(stray.name) ? ` "${stray.name}"` : '';
    throw refusal(stray.key, `unknown key${shown}; the keys are "format" and "masks"`);
  }
  if ((document.get('format') ?? FORMAT) !== FORMAT) {
    throw refusal(document.get('format', true), `this harness-env reads only "format: ${FORMAT}"`);
  }
  const masks = document.has('masks') ? entries(document.get('masks', true), '"masks"') : [];
  return new Map(
    masks.map(({ name, key, value }) => {
      if (!MASK_NAME.test(name)) throw refusal(key, `a mask's name has only letters, digits, "_", "." and "-"`);
      return [name, mask(value, name)];
    }),
  );
}
