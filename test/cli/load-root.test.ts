import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { rootLoader } from '../../src/cli/load-root.js';
import { rootAt } from '../../src/support/root.js';
import { FILE, rootWith, scanned, yaml } from '../support/roots.js';

it('parses a root again only once its classification or a ledger has changed', () => {
  const folder = rootWith({ [FILE]: yaml({ settings: ['CLAUDE_A'] }) }, [scanned('1.0.0', { CLAUDE_A: 'read' })]);
  const load = rootLoader(rootAt(folder));
  expect(load()).toBe(load());

  writeFileSync(join(folder, FILE), yaml({ settings: ['CLAUDE_B'] }));
  expect([[...load().classification.entries.keys()], load().ledgers.length]).toEqual([['CLAUDE_B'], 1]);
  rmSync(join(folder, 'extracted/claude.json'));
  expect(load().ledgers).toEqual([]);
});
