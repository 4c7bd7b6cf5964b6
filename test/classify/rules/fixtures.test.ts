import { describe, expect, test } from 'vitest';
import { requireSafe } from '../../../src/classify/rules/check.js';
import { compileRules } from '../../../src/classify/rules/compile.js';
import { fixturesOf } from '../../../src/classify/rules/fixtures.js';
import { classificationOf, entry, smallFiles, smallLedgers } from '../../support/small-rules.js';

function checkedFixtures(edit = (_files) => {}) {
  const files = smallFiles();
  edit(files);
  const classification = classificationOf(files);
  const table = compileRules(classification, smallLedgers());
  const fixtures = fixturesOf(table, classification, smallLedgers());
  requireSafe({ table, classification, ledgers: smallLedgers() }, fixtures);
  return fixtures;
}

describe('the fixtures', () => {
  const { MUST_SURVIVE, MUST_DROP, SEEN_IN } = checkedFixtures();

  test('keep what the builds of a harness have and it depends on', () => {
    expect(MUST_SURVIVE.claude.join(' ')).toBe(
      'ANTHROPIC_API_KEY CLAUDE_LOGIN_TOKEN CLAUDE_MODEL CLAUDE_USE_CLOUD CLOUD_KEY HTTPS_PROXY',
    );
    expect(MUST_SURVIVE.codex).toEqual(['CODEX_API_KEY', 'OPENAI_API_KEY']);
    expect(MUST_SURVIVE.gemini).toEqual([]);
    expect(MUST_SURVIVE.daemon.filter((name) => !MUST_SURVIVE.unknown.includes(name))).toEqual([
      'CLAUDE_LOGIN_TOKEN',
      'CODEX_API_KEY',
    ]);
  });

  test('say which build has each name', () => {
    expect(SEEN_IN.ANTHROPIC_API_KEY).toEqual(['claude@1.9.0', 'codex@0.5.0']);
    expect(SEEN_IN.CLOUD_KEY).toEqual(['claude@1.10.0']);
  });

  test('drop markers, members of families and foreign logins, but no conditional name', () => {
    expect(MUST_DROP.claude.slice(1).join(' ')).toBe(
      'CLAUDECODE CLAUDE_PORT CLAUDE_RUN_ID CLAUDE_RUN_NEW CODEX_API_KEY CODEX_THREAD CURSOR_API_KEY OPENAI_API_KEY',
    );
  });
});

describe('generation refuses', () => {
  const adding = (item) => (files) => files['shared/all'].entries.push(item);
  const runFamily = (files) => files['claude/all'].entries.find(({ family }) => family);

  test.each([
    [
      'a dropped protection',
      adding(entry('HTTPS_PROXY', 'host')),
      /shared\/all.yaml:\d+: claude would lose HTTPS_PROXY/,
    ],
    [
      'a protection that goes beside a marker',
      adding(entry('HTTPS_PROXY', 'host', { beside: ['CLAUDECODE'] })),
      /protected.yaml:\d+ protects/,
    ],
    [
      'a protection that a family catches',
      (files) => files.protected.protected[0].names.push('CLAUDE_RUN_MODE'),
      /would lose CLAUDE_RUN_MODE/,
    ],
    [
      'a dropped name of MUST_SURVIVE',
      (files) => files['claude/all'].profile.clouds[0].needs.push('OPENAI_API_KEY'),
      /claude would lose OPENAI_API_KEY, which is in its MUST_SURVIVE/,
    ],
    ['a match that passes', (files) => runFamily(files).matches.push('CLAUDE_RUN_QUIETLY'), /QUIETLY is no match/],
    ['a near miss in the family', (files) => runFamily(files).nearMisses.push('CLAUDE_RUN_X'), /X is no near miss/],
    ['a near miss that another rule drops', adding(entry('CLAUDE_RUNNER', 'host')), /RUNNER is no near miss/],
    [
      'a switch that a policy drops',
      (files) => files['claude/all'].profile.subscription[0].unless.push('FORGE_KEY'),
      /FORGE_KEY decides whether claude keeps ANTHROPIC_API_KEY/,
    ],
  ])('%s', (_, edit, message) => {
    expect(() => checkedFixtures(edit)).toThrow(message);
  });

  test('but not a credential that is its own switch', () => {
    expect(() =>
      checkedFixtures((files) => files['claude/all'].profile.clouds[0].switches.push('CLOUD_KEY')),
    ).not.toThrow();
  });
});
