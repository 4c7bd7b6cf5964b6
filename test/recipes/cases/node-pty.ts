import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { changed, control, recipe, recipes } from '../pages.js';
import { project } from '../project.js';
import { startedByNode } from '../sandbox.js';
import { expectCleanFor, MARKERS } from '../session.js';

const block = recipes('node-pty', 'js');

/** Starts the code with each name that node-pty's source removes, so that a longer list in a new release shows. */
async function inOuterTerminal(code) {
  const source = readFileSync(join(project, 'node_modules/node-pty/lib/unixTerminal.js'), 'utf8');
  const names = source.match(/(?<=delete env\[')\w+/g);
  const { env } = await startedByNode(code, { session: Object.fromEntries(names.map((name) => [name, '77'])) });
  return { env, names, arrived: names.filter((name) => name in env) };
}

recipe('the agent is clean, and has nothing of the outer terminal', block, async (code) => {
  const { env, arrived } = await inOuterTerminal(code);
  expectCleanFor('claude', env, { TERM: 'xterm-256color' });
  expect(arrived).toEqual([]);
});

control("without drop, all of the outer terminal's names arrive", async () => {
  const { names, arrived } = await inOuterTerminal(changed(block.code, ', drop }', ' }'));
  expect(arrived).toEqual(names);
  expect(arrived).toEqual(expect.arrayContaining(['TMUX', 'STY', 'COLUMNS', 'LINES']));
});

control('process.env itself loses those, and keeps the markers', async () => {
  const { env, arrived } = await inOuterTerminal(changed(block.code, /sanitizeEnv\(.*\)/, 'process.env'));
  expect(arrived).toEqual([]);
  expect(env).toMatchObject(MARKERS);
});
