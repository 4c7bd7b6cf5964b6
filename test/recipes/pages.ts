// The code blocks of the pages that hold recipes, and which of them a test has taken.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { PROJECT } from '../support/cli.js';

const FENCED = /^ *(?<fence>`{3,}|~{3,})(?<language>\w*).*\n(?<code>[\s\S]*?)^ *\k<fence>$/;
const HEADING = /^#+ (?<title>.*)$/;
const PARTS = new RegExp(`${FENCED.source}|${HEADING.source}`, 'gm');

/** Each fenced block, with the heading that it stands under, and the line that leads up to it. */
export function blocksIn(markdown: string) {
  const blocks = [];
  let heading = '';
  for (const { groups, index } of markdown.matchAll(PARTS)) {
    if (groups.title) heading = groups.title;
    else {
      const before = markdown.slice(0, index);
      const [line, lead] = [before.split('\n').length, before.trimEnd().split('\n').at(-1)];
      blocks.push({ heading, language: groups.language, code: groups.code, lead, line });
    }
  }
  return blocks;
}

const untested = new Set<string>();

/** Gives a function that finds a page's blocks by their heading and language. `mustRun` says which need a test. */
function page(path: string, mustRun = (_block) => true) {
  const text = readFileSync(join(PROJECT, path), 'utf8');
  const blocks = blocksIn(text).map((block) => ({ ...block, place: `${path}:${block.line}` }));
  for (const { place } of blocks.filter(mustRun)) untested.add(place);
  const find = (heading: string, language: string, nth = 0) => {
    const block = blocks.filter((one) => one.heading === heading && one.language === language)[nth];
    if (!block) throw new Error(`${path} has no ${language} block number ${nth + 1} under "${heading}"`);
    return block;
  };
  return Object.assign(find, { text });
}

const isSynopsis = ({ code }): boolean => code.includes('CMD...');

export const readme = page('generated/typescript/README.md');
export const recipes = page('generated/typescript/RECIPES.md');
export const projectReadme = page('README.md', ({ language }) => language === 'js');
export const execPage = page('docs/exec.md', (block) => block.language === 'sh' && !isSynopsis(block));

/** A test that runs a block. `body` gets its code, and the whole block. */
export function recipe(title: string, block, body): void {
  untested.delete(block.place);
  test.concurrent(title, () => body(block.code, block));
}

/** A test that shows what goes wrong without the recipe. It counts for no block. */
export function control(title: string, body): void {
  test.concurrent(`control: ${title}`, body);
}

export function untestedBlocks(): string[] {
  return [...untested];
}

/** A recipe with one part written otherwise. */
export function changed(code: string, part: string | RegExp, replacement: string): string {
  const result = code.replace(part, () => replacement);
  if (result === code) throw new Error(`the recipe no longer has ${part}`);
  return result;
}
