import { expect, test } from 'vitest';
import { compileRules } from '../../../src/classify/rules/compile.js';
import { verdictInWords } from '../../../src/classify/rules/verdict.js';
import { classificationOf, smallFiles, smallTable } from '../../support/small-rules.js';

const table = smallTable();
const PASSES = 'passes for every agent';
const STRICT = 'dropped for every agent under strict';

test.each([
  ['CLAUDECODE', 'dropped for every agent'],
  ['CLAUDE_PORT', 'dropped for every agent'],
  ['CLAUDE_FILE', 'dropped for every agent beside CLAUDECODE'],
  ['CLAUDE_LOGIN_TOKEN', 'dropped for every agent but claude, daemon'],
  ['CURSOR_API_KEY', 'dropped for every agent but daemon'],
  ['CODEX_API_KEY', 'dropped for every agent but codex, daemon; for codex under subscription'],
  [
    'ANTHROPIC_API_KEY',
    'dropped for codex; for every agent but claude, codex, opencode, daemon under strict; for claude under subscription unless ANTHROPIC_BASE_URL is set',
  ],
  [
    'OPENAI_API_KEY',
    'dropped for claude; for every agent but claude, codex, daemon under strict; for codex under subscription',
  ],
  ['FORGE_KEY', STRICT],
  ...['CLOUD_KEY', 'CLOUD_MODEL_KEY'].map((name) => [
    name,
    'dropped for claude, daemon under strict unless CLAUDE_USE_CLOUD is set; for every agent but claude, daemon under strict',
  ]),
  [
    'TERM',
    'dropped for daemon beside CODEX_THREAD where it is "dumb"; for every agent but daemon under residue beside CODEX_THREAD where it is "dumb"',
  ],
  ['LANG', PASSES],
  ['CLAUDE_MAX_TOKEN', PASSES],
  ['CLAUDE_RUN_ANYTHING', 'dropped for every agent'],
  ['CLAUDE_RUN_ANY_TOKEN', 'dropped for every agent'],
  ['CLAUDE_RUNNER', PASSES],
  ['CLAUDE_RUN_QUIETLY', PASSES],
  ['CLAUDE_RUN_FAILED', PASSES],
  ['CLAUDE_RUN_BAD_TOKEN', STRICT],
  ['BAD_TOKEN', STRICT],
  ['INPUT_FORGE_KEY', STRICT],
  ['INPUT_LANG', PASSES],
  ['constructor', PASSES],
])('%s: %s', (name, verdict) => {
  expect(verdictInWords(table, name)).toBe(verdict);
});

test('residue needs both an observed constant and a marker', () => {
  expect(verdictInWords(compileRules(classificationOf(), []), 'TERM')).toBe(PASSES);
  const files = smallFiles();
  files['codex/all'].profile.markers = [];
  expect(verdictInWords(smallTable(files), 'TERM')).toBe(PASSES);
});

test('the order of the classification leaves no trace', () => {
  const files = smallFiles();
  files['claude/all'].entries.reverse();
  const reversed = Object.fromEntries(Object.entries(files).reverse());
  expect(JSON.stringify(smallTable(reversed))).toBe(JSON.stringify(table));
});
