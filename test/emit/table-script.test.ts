import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tableScript } from '../../src/emit/table-script.js';
import { compactTable } from '../../src/table/compact.js';

function evaluated(table) {
  const module = {};
  new Function('module', tableScript(table))(module);
  return JSON.stringify(module.exports);
}

test('the script gives back the shipped table', () => {
  const table = compactTable(JSON.parse(readFileSync(new URL('../../generated/rules.json', import.meta.url), 'utf8')));
  expect(evaluated(table)).toBe(JSON.stringify(table));
});

test('any text stays text, and each list keeps its order', () => {
  const piece = fc.constantFrom('', 'A', '_', 'B_', '`', '$', '{', '\\', '\n', ' ', '"', '</script>', 'é');
  const text = fc.tuple(fc.constantFrom('', 'A_', 'A_', 'A_B_'), piece, piece).map((parts) => parts.join(''));
  const word = fc.constantFrom('', 'A', 'B', 'API', 'KEY');
  const name = fc.array(word, { minLength: 1, maxLength: 4 }).map((words) => words.join('_'));
  const sorted = fc.array(name, { minLength: 5, maxLength: 30 }).map((names) => names.filter(Boolean).sort());
  const keys = sorted.map((names) => names.map((one, at) => (at % 7 ? `${one}_API_KEY` : one)));
  const list = fc.oneof(fc.array(fc.oneof(text, fc.constantFrom('A_', 'A_B', 'A_B_C', 'A_B_'))), sorted, keys);
  const tables = fc.dictionary(fc.oneof(text, fc.constant('__proto__')), list).map((lists) => ({
    agents: ['A_', 'A_B', 'A_B_C'],
    lists,
    again: lists,
    shaped: Object.values(lists).map((names) => ({ names })),
  }));
  fc.assert(
    fc.property(tables, (table) => {
      expect(evaluated(table)).toBe(JSON.stringify(table));
    }),
    { seed: 7, numRuns: 300 },
  );
});
