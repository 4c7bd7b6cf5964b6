// The code around a name, for a person to read. This searches text and parses nothing, so that it answers at once.
import { posix } from 'node:path';
import type { SourceModule } from '../../unpack/bun/graph.js';
import { textOf } from './text.js';

export interface Excerpt {
  module: string;
  text: string;
}

/** Characters on each side of a use. */
const CONTEXT = 240;
/** A constant's name that is used more often than this in one module is most likely reused for other things. */
const MAX_CONSTANT_USES = 12;
/** Room for the constant's name in front of its string. */
const DEFINITION_CHARS = 120;

function wholeWord(word: string): string {
  return `(?<![\\w$])${word.replace(/\W/g, '\\$&')}(?![\\w$])`;
}

function positionsOf(text: string, pattern: string): number[] {
  return Array.from(text.matchAll(new RegExp(pattern, 'g')), ({ index }) => index);
}

function holds({ bytes, encoding }: SourceModule, text: string): boolean {
  return bytes.includes(text, 0, encoding);
}

/** `K` in `K = "NAME"`, given where NAME starts. */
function constantAt(text: string, position: number, name: string): string[] {
  if (!/["'`]/.test(text.charAt(position + name.length))) return [];
  const before = text.slice(Math.max(0, position - DEFINITION_CHARS), position);
  return /(?<![\w$.])([A-Za-z_$][\w$]*)\s*=\s*["'`]$/.exec(before)?.slice(1) ?? [];
}

/** `env[K]`, `{ [K]: value }` and `helper(K)` */
function usesOfConstant(text: string, constant: string): number[] {
  const positions = positionsOf(text, `[[(]${wholeWord(constant)}[\\]),]`);
  return positions.length > MAX_CONSTANT_USES ? [] : positions;
}

/** What `name` is called behind the `as`, if any, in each of the clauses. */
function renamed(clauses: string[], name: string): string[] {
  const specifiers = clauses.flatMap((clause) => clause.split(',')).map((specifier) => specifier.trim().split(/\s+/));
  return specifiers.filter(([original]) => original === name).map((words) => words.at(-1) as string);
}

function exportedAs(text: string, constant: string): string[] {
  const clauses = Array.from(text.matchAll(/\bexport\s*\{([^{}]*)\}/g), ([, clause = '']) => clause);
  const isDeclaredSo = new RegExp(`\\bexport\\s+(const|let|var)\\s+${wholeWord(constant)}`).test(text);
  return [...renamed(clauses, constant), ...(isDeclaredSo ? [constant] : [])];
}

function importedAs(text: string, file: string, exported: string): string[] {
  const imports = [...text.matchAll(/\bimport\s*\{([^{}]*)\}\s*from\s*["']([^"'\n]*)["']/g)];
  const clauses = imports.filter(([, , from = '']) => posix.basename(from) === file).map(([, clause = '']) => clause);
  return renamed(clauses, exported);
}

/** Uses that lie close together share an excerpt. */
function around(module: SourceModule, positions: number[], nameLength: number): Excerpt[] {
  const text = textOf(module);
  const excerpts: Excerpt[] = [];
  let shownTo = 0;
  for (const position of positions.toSorted((a, b) => a - b)) {
    if (position + nameLength <= shownTo) continue;
    shownTo = position + nameLength + CONTEXT;
    excerpts.push({ module: module.name, text: text.slice(Math.max(0, position - CONTEXT), shownTo) });
  }
  return excerpts;
}

/** The code around each use of a name as a whole word, and around the uses of constants that hold it. */
export function excerptsOf(modules: SourceModule[], name: string): Excerpt[] {
  const uses = new Map<SourceModule, number[]>();
  const add = (module: SourceModule, positions: number[]): void => {
    if (positions.length > 0) uses.set(module, [...(uses.get(module) ?? []), ...positions]);
  };
  for (const module of modules.filter((candidate) => name !== '' && holds(candidate, name))) {
    const text = textOf(module);
    const positions = positionsOf(text, wholeWord(name));
    add(module, positions);

    const file = posix.basename(module.name.replaceAll('\\', '/'));
    for (const constant of new Set(positions.flatMap((position) => constantAt(text, position, name)))) {
      add(module, usesOfConstant(text, constant));
      for (const exported of exportedAs(text, constant)) {
        for (const importer of modules.filter((candidate) => holds(candidate, exported) && holds(candidate, file))) {
          const source = textOf(importer);
          for (const local of importedAs(source, file, exported)) add(importer, usesOfConstant(source, local));
        }
      }
    }
  }
  return [...uses].flatMap(([module, positions]) => around(module, positions, name.length));
}
