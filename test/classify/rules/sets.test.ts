import { expect, test } from 'vitest';
import { lint } from '../../../src/classify/lint/index.js';
import { requireSafe } from '../../../src/classify/rules/check.js';
import { compileRoot } from '../../../src/classify/rules/compile.js';
import { fixturesOf } from '../../../src/classify/rules/fixtures.js';
import { verdictInWords } from '../../../src/classify/rules/verdict.js';
import { record } from '../../../src/ledger/record.js';
import { staticNames } from '../../../src/table/static-names.js';
import { buildOf, classificationOf, entry, filesWithSets, smallLedgers } from '../../support/small-rules.js';

function compiled(edit = (_file) => {}) {
  const files = filesWithSets();
  edit(files['claude/sets']);
  const names = ['CLAUDE_HELD', 'CLAUDE_IN_CLOUD', 'CLAUDE_BARE', 'CLAUDE_MACHINE', 'ANTHROPIC_BASE_URL'];
  const ledgers = record(smallLedgers(), [buildOf('claude', '1.10.0', names)]);
  const { table, classification } = compileRoot(classificationOf(files), ledgers);
  const fixtures = fixturesOf(table, classification, ledgers);
  requireSafe({ table, classification, ledgers }, fixtures);
  return { table, ...fixtures };
}

test.each([
  ['CLAUDE_HELD', 'passes for every agent'],
  ['CLAUDE_BARE', 'dropped for daemon beside CLAUDECODE'],
  ['CLAUDE_HOSTED', 'dropped for claude, daemon unless CLAUDE_IN_CLOUD is set; for every agent but claude, daemon'],
  ['CLAUDE_MODEL', 'dropped with CLAUDE_BARE, where that is on, for daemon beside CLAUDECODE'],
])('%s: %s', (name, verdict) => {
  expect(verdictInWords(compiled().table, name)).toBe(verdict);
});

test("the verdict of a name in git's block says that it can go", () => {
  expect(verdictInWords(compiled().table, 'GIT_CONFIG_KEY_12')).toMatch(
    /^dropped or renumbered, .* for daemon beside CODEX_THREAD;/,
  );
});

test('a marker with an exception stays in MUST_DROP and in the static list, and its rescuer is in no fixture', () => {
  const { table, MUST_DROP, MUST_SURVIVE } = compiled();
  expect(MUST_DROP.claude).toContain('CLAUDE_HOSTED');
  expect(staticNames(table, 'claude', [])).toContain('CLAUDE_HOSTED');
  expect(MUST_SURVIVE.claude).not.toContain('CLAUDE_IN_CLOUD');
});

test('every agent must keep a restriction, and all but a daemon a mode switch', () => {
  const { MUST_SURVIVE } = compiled();
  for (const names of Object.values(MUST_SURVIVE)) expect(names).toContain('CLAUDE_HELD');
  expect(['claude', 'daemon'].filter((agent) => MUST_SURVIVE[agent].includes('CLAUDE_BARE'))).toEqual(['claude']);
});

test('a member of a set must survive only where the fixtures have a name that spares it', () => {
  expect(compiled().MUST_SURVIVE.claude).toEqual(expect.arrayContaining(['ANTHROPIC_BASE_URL', 'CLAUDE_MACHINE']));
  expect(compiled((file) => file.sets[0].unless.pop()).MUST_SURVIVE.claude).not.toContain('ANTHROPIC_BASE_URL');
});

test('generation refuses a set that a droppable name spares', () => {
  expect(() => compiled((file) => file.sets[0].unless.push('FORGE_KEY'))).toThrow(
    /FORGE_KEY decides whether claude keeps the names that go with CLAUDE_HOSTED/,
  );
});

test('lint warns of git settings that a run showed and no block lists', () => {
  const files = filesWithSets();
  files['shared/all'].entries.push(entry('GIT_CONFIG_COUNT', 'config'));
  const warningsFor = (...keys) => {
    const forced = Object.fromEntries(keys.map((key, at) => [`GIT_CONFIG_KEY_${at}`, key]));
    const ledgers = record([], [buildOf('codex', '0.5.0', [], { GIT_CONFIG_COUNT: String(keys.length), ...forced })]);
    return lint(classificationOf(files), ledgers).filter(({ message }) => message.includes('"gitConfig"'));
  };
  expect(warningsFor('core.hooksPath', 'core.pager')).toEqual([]);
  expect(warningsFor('core.hooksPath', 'core.editor')).toHaveLength(1);
  expect(warningsFor('core.hooksPath', 'core.pager', 'core.editor')).toHaveLength(1);
});
