import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { MUST_DROP } from '../../generated/typescript/fixtures.mjs';
import { sanitizeEnv } from '../../generated/typescript/index.mjs';
import facts from '../../scripts/score-facts.json';
import { loadClassification } from '../../src/classify/load.js';
import { effectEver } from '../../src/ledger/effects.js';
import { loadLedgers } from '../../src/ledger/store.js';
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

describe('the comparison with hand-kept lists', () => {
  const printed = execFileSync(process.execPath, [join(PROJECT, 'scripts/score-lists.mjs')], {
    env: {},
    encoding: 'utf8',
  });
  const ledgers = loadLedgers(rootAt(PROJECT));
  const ledgerOf = (harness) => ledgers.find((ledger) => ledger.harness === harness);
  const { documented, traced, otherTraced } = facts.restrictions;

  test.each([
    // Five of Claude Code's twelve markers, and no prefix.
    '| manaflow-ai/cmux | 7 | 21 | 0 | 0 |',
    // Its prefix CLAUDE_CODE_BRIDGE_ takes one restriction, CLAUDE_CODE_BRIDGE_CHILD_HELD_TO_AUTO.
    '| cluesmith/codev | 3 | 21 | 0 | 1 |',
    // Its suffix _TOKEN catches a marker in each of the first two columns. Beside Bedrock's switch it keeps AWS's token.
    '| rysh-ai/rysh-cli-code | 5 | 20 | 3 | 0 |',
    '| **harness-env-rules** | 0 | 0 | 0 | 0 |',
  ])('has the row %s', (row) => {
    expect(printed).toContain(row);
  });

  test('counts a restriction once, and as lost where a list drops its prefix', () => {
    const all = [...new Set([...documented, ...traced])];
    const underPrefix = all.filter((name) => name.startsWith('CLAUDE_'));
    expect(printed).toContain(`restrictions lost, of ${all.length} |`);
    expect(printed).toMatch(new RegExp(`munder-difflin .* ${underPrefix.length} \\|\n`));
  });

  test('says which restricting names the rules drop', () => {
    expect(printed).toMatch(/drop them: CLAUDE_CODE_HOST_AUTH_ENV_VAR, CLAUDE_CODE_PROVIDER_MANAGED_BY_HOST\n$/);
  });

  test('takes its restrictions from the classification, the documented names and the traces', () => {
    const { entries } = loadClassification(rootAt(PROJECT));
    const isRestriction = (name) => entries.get(name)?.class === 'restriction';
    expect(facts.settings.names.filter(isRestriction)).toEqual(documented);
    expect([traced.filter(isRestriction), otherTraced.filter(isRestriction)]).toEqual([traced, []]);
    expect([...traced, ...otherTraced].filter((name) => !effectEver(ledgerOf('claude'), name).restricts)).toEqual([]);
  });

  test.each(Object.entries(facts.markers.byRelease))('takes the markers of %s from its runs', (release, names) => {
    const { variables } = ledgerOf(release.split('@')[0]);
    expect(names.filter((name) => !variables.get(name)?.observed)).toEqual([]);
  });
});

test('every shipped marker, restriction and set says how its harm is known', () => {
  const { entries, families, sets, gitBlocks } = loadClassification(rootAt(PROJECT));
  const named = [...entries.values()].filter((entry) => ['identity', 'host', 'restriction'].includes(entry.class));
  expect([...named, ...families, ...sets, ...gitBlocks].filter(({ harm }) => !harm).map(({ place }) => place)).toEqual(
    [],
  );
});
