import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MUST_DROP } from '../../generated/typescript/fixtures.mjs';
import { sanitizeEnv } from '../../generated/typescript/index.mjs';
import facts from '../../scripts/score-facts.json';
import { loadClassification } from '../../src/classify/load.js';
import { rootAt } from '../../src/support/root.js';
import { PROJECT } from '../support/cli.js';

const survivors = (names, agent) =>
  Object.keys(sanitizeEnv(Object.fromEntries(names.map((name) => [name, '1'])), { agent, platform: 'linux' }));

test.each(Object.keys(MUST_DROP))('%s inherits no observed marker', (agent) => {
  expect(
    Object.values(facts.markers.byRelease)
      .flat()
      .flatMap((name) => survivors([name], agent)),
  ).toEqual([]);
});

test('Claude Code keeps every documented setting', () => {
  expect(survivors(facts.settings.names, 'claude')).toEqual(facts.settings.names);
});

test('the score counts what a list leaks and loses', () => {
  const table = execFileSync(process.execPath, [join(PROJECT, 'scripts/score-lists.mjs')], {
    env: {},
    encoding: 'utf8',
  });
  // Its list has five of Claude Code's twelve markers, and no prefix.
  expect(table).toContain('| manaflow-ai/cmux | 7 | 7 | 0 | 0 |');
  expect(table).toContain('| **harness-env-rules** | 0 | 0 | 0 |');
});

test('every shipped marker, restriction and set says how its harm is known', () => {
  const { entries, families, sets, gitBlocks } = loadClassification(rootAt(PROJECT));
  const named = [...entries.values()].filter((entry) => ['identity', 'host', 'restriction'].includes(entry.class));
  expect([...named, ...families, ...sets, ...gitBlocks].filter(({ harm }) => !harm).map(({ place }) => place)).toEqual(
    [],
  );
});
