import { join } from 'node:path';
import glob from 'fast-glob';
import Handlebars from 'handlebars';
import { PACKAGE_FOLDER, readText } from '../support/files.js';
import { goString, json, jsonString, markdown, pythonString, rustString } from './quote.js';

const TEMPLATES = join(PACKAGE_FOLDER, 'templates');

/** A helper that quotes one text, or each text of a list. */
function quoting(quote: (text: string) => string, separator = ', '): (value?: string | string[]) => string {
  return (value = []) => [value].flat().map(quote).join(separator);
}

const handlebars = Handlebars.create();
handlebars.registerHelper({
  go: quoting(goString),
  python: quoting(pythonString),
  rust: quoting(rustString),
  markdown: quoting(markdown),
  union: quoting(json, ' | '),
  json: (value: unknown) => json(value),
  jsonString,
  pascal: (word: string) => word.replace(/(?:^|[^a-z0-9]+)(.)/g, (_, first: string) => first.toUpperCase()),
});

export function readTemplate(path: string): string {
  return readText(join(TEMPLATES, path)).replaceAll('\r\n', '\n');
}

export function compileTemplate(path: string): (view: object) => string {
  return handlebars.compile(readTemplate(path), { noEscape: true });
}

/** Renders each `.hbs` file that the patterns match under templates/, and copies the others. Gives text by path. */
export function renderTemplates(patterns: string[], view: object): Map<string, string> {
  const paths = glob.sync(patterns, { cwd: TEMPLATES, ignore: ['**/__pycache__'] });
  return new Map(
    paths.map((path) =>
      path.endsWith('.hbs') ? [path.slice(0, -'.hbs'.length), compileTemplate(path)(view)] : [path, readTemplate(path)],
    ),
  );
}
