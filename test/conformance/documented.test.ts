// documented/AGENT.txt has the names that the agent's docs tell users to set. A line with a `#` names their source.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import rules from '../../generated/rules.json';
import { sanitizeEnv } from '../../generated/typescript/index.mjs';
import { PROJECT } from '../support/cli.js';

const FOLDER = join(PROJECT, 'test/conformance/documented');
const agents = readdirSync(FOLDER).map((file) => basename(file, '.txt'));

test("every agent but Claude Code, whose list is among the score's facts, has one", () => {
  expect([...agents, 'claude'].sort()).toEqual(Object.keys(rules.launch).sort());
});

describe.each(agents)('%s', (agent) => {
  const names = readFileSync(join(FOLDER, `${agent}.txt`), 'utf8').match(/^[^#\s]+/gm);
  const lost = (options) =>
    names.filter((name) => !(name in sanitizeEnv({ [name]: 'true' }, { platform: 'linux', ...options })));

  test('keeps every documented setting', () => {
    expect(lost({ agent })).toEqual([]);
  });

  // Such as a cloud's credentials, while no switch chooses that cloud.
  test('loses under strict only what somebody has classified as a secret', () => {
    expect(lost({ agent, policies: ['strict'] }).filter((name) => rules.names[name]?.class !== 'secret')).toEqual([]);
  });

  test('still has them behind a daemon', () => {
    expect(lost({ agent: 'daemon' })).toEqual([]);
  });
});
