import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { expandTable } from '../../src/runtime/compact.js';
import { sanitizeEnv } from '../../src/runtime/index.js';
import { POLICIES } from '../../src/runtime/table.js';
import { compactTable, dropsAlone, passingGroups, withoutShapedSecrets } from '../../src/table/compact.js';
import { PROJECT } from '../support/cli.js';
import { RULES } from '../support/launch-root.js';

it.each([
  ['a rule of each kind', RULES],
  ['the shipped rules', JSON.parse(readFileSync(join(PROJECT, 'generated/rules.json'), 'utf8'))],
])('keeps every verdict of %s', (_, table) => {
  const expanded = expandTable(JSON.parse(JSON.stringify(compactTable(withoutShapedSecrets(dropsAlone(table))))));
  expect(expandTable(compactTable(table), passingGroups(table)).names).toEqual(table.names);
  const names = [...Object.keys(table.names), ...Object.keys(table.families), 'NEW_TOKEN_OF_MY_SECRET'];
  const env = Object.fromEntries(names.map((name) => [name, '']));
  for (const agent of table.agents) {
    for (const options of [
      { agent },
      { agent, policies: POLICIES },
      { agent, policies: POLICIES, platform: 'win32' },
    ]) {
      expect(sanitizeEnv(expanded, env, options)).toEqual(sanitizeEnv(table, env, options));
    }
  }
});

it('keeps a setting that decides for another spelling on Windows', () => {
  const table = { ...RULES, names: { MARK: RULES.names.CLAUDE_EFFORT, mark: RULES.names.CLAUDECODE } };
  expect(sanitizeEnv(expandTable(compactTable(table)), { mark: '1' }, { platform: 'win32' })).toEqual({ mark: '1' });
});
