import { describe, expect, it } from 'vitest';
import { lint } from '../../src/classify/lint/index.js';
import { parseClassification } from '../../src/classify/load.js';
import { problemText } from '../../src/classify/problem.js';
import { renderLedger } from '../../src/ledger/format.js';
import { record } from '../../src/ledger/record.js';
import { FAMILY, FILE, marker, scanned, yaml } from '../support/roots.js';

function problemsOf(text, variables = {}) {
  const { classification, problems } = parseClassification(new Map([[FILE, text]]));
  const ledgers = record([], [scanned('1.0.0', variables)]);
  return [...problems, ...lint(classification, ledgers)].map(
    (problem) => `${problem.severity} ${problemText(problem)}`,
  );
}

const READ = { A: 'read' };
const SET = { lead: 'A', names: ['B'], reason: 'x' };
const MEMBER = { CLAUDE_CODE_SESSION_ID: 'read' };

describe('lint', () => {
  it('finds nothing in a sound classification', () => {
    const sections = {
      entries: [FAMILY, marker('A'), { ...marker('APP'), link: 'https://example.com/a' }],
      settings: ['B'],
    };
    expect(problemsOf(yaml(sections), { ...READ, ...MEMBER, B: 'read' })).toEqual([]);
  });

  it.each([
    [{ entries: [{ ...marker('A'), class: 'identiy' }] }, {}, 'error', 4, 'unknown class "identiy"'],
    [{ entries: [{ name: 'A', class: 'secret' }] }, READ, 'error', 3, 'A is secret and needs a reason'],
    [{ entries: [{ name: 'A', reason: 'x' }] }, {}, 'error', 3, '"class" is missing'],
    [{ entries: [{ ...marker('A'), resaon: 'x' }] }, {}, 'error', 6, 'unknown key "resaon"'],
    [{ settings: ['A'] }, { A: 'planted' }, 'warning', 3, 'A is planted'],
    [{ settings: ['A', 'A'] }, READ, 'error', 4, `A is a duplicate of ${FILE}:3`],
    [{ entries: [marker('A')], settings: ['A'] }, READ, 'error', 7, 'A is config here, but identity at'],
    [
      { entries: [marker('A')], settings: ['a'] },
      { ...READ, a: 'read' },
      'error',
      7,
      'on Windows they are one variable',
    ],
    [{ entries: [{ ...FAMILY, nearMisses: [] }] }, MEMBER, 'error', 3, 'needs "nearMisses"'],
    [{ entries: [{ ...FAMILY, matches: [], link: 'https://example.com' }] }, {}, 'error', 3, 'needs "matches"'],
    [{ entries: [{ ...FAMILY, nearMisses: ['CLAUDE_CODE_SESSION_X'] }] }, MEMBER, 'error', 3, 'is no near miss'],
    [
      {
        entries: [
          {
            ...FAMILY,
            family: 'CLAUDE_CODE_SESSION_ID_',
            matches: ['CLAUDE_CODE_SESSION_ID_A'],
            link: 'https://example.com',
          },
          FAMILY,
        ],
      },
      MEMBER,
      'error',
      3,
      'is shadowed by CLAUDE_CODE_SESSION_',
    ],
    [
      { settings: ['CLAUDE_CODE_SESSION_X'], entries: [FAMILY] },
      { ...MEMBER, CLAUDE_CODE_SESSION_X: 'read' },
      'warning',
      3,
      'shadows the family',
    ],
    [{ entries: [marker('A')] }, {}, 'warning', 3, 'neither a build nor a link'],
    [
      { entries: [marker('A'), { ...marker('A'), name: 'B' }] },
      { ...READ, B: 'read' },
      'warning',
      6,
      'B has the reason of A',
    ],
    [{ entries: [{ ...marker('A'), beside: ['TYPO'] }] }, READ, 'error', 3, 'TYPO stands here as a marker'],
    [{ entries: [{ ...marker('A'), class: 'config', beside: ['A'] }] }, READ, 'error', 3, '"beside" belongs to'],
    [{ settings: ['CLAUDE_*'] }, {}, 'error', 3, 'a prefix is written as a family'],
    [{ settings: ['A_PRIVATE_KEY'] }, { A_PRIVATE_KEY: 'read' }, 'warning', 3, 'is named like a credential'],
    [{ entries: [{ ...marker('A'), harm: 'guessed' }] }, READ, 'error', 6, 'unknown harm "guessed"'],
    [{ entries: [{ ...marker('A'), staysWith: ['TYPO'] }] }, READ, 'error', 3, 'TYPO, which has no entry'],
    [{ entries: [{ ...marker('A'), class: 'config', modeSwitch: true }] }, READ, 'error', 3, 'profile has "markers"'],
    [{ entries: [{ ...marker('A'), guardsServer: true }] }, READ, 'error', 3, 'belongs to class login'],
    [{ entries: [{ ...marker('A'), class: 'restriction', residue: true }] }, READ, 'error', 3, 'always stays'],
    [{ entries: [{ ...marker('A'), class: 'config', residue: true, values: ['1'] }] }, READ, 'error', 3, 'takes both'],
    [{ sets: [SET], entries: [marker('A')] }, READ, 'error', 3, 'names B, which has no entry'],
    [{ sets: [SET], settings: ['A', 'B'] }, READ, 'error', 3, 'A leads a set, so it must be'],
    [{ sets: [SET], entries: [marker('A'), marker('B')] }, READ, 'error', 3, 'goes by its own rule'],
    [
      { sets: [SET], entries: [marker('A'), { ...marker('B'), class: 'restriction' }] },
      READ,
      'error',
      3,
      'B is a restriction',
    ],
    [
      { sets: [{ ...SET, unless: ['B'] }], entries: [marker('A')], settings: ['B'] },
      READ,
      'error',
      3,
      'B decides whether',
    ],
    [{ gitConfig: [{ entries: ['a.b'], beside: ['A'], reason: 'x' }] }, {}, 'error', 4, 'written as key=value'],
    [{ gitConfig: [{ entries: ['a.b='], beside: ['A'], reason: 'x' }] }, {}, 'error', 3, 'A stands here as a marker'],
    [{ format: 6 }, {}, 'error', 1, 'needs a later harness-env'],
    [{ protected: [{ names: ['A'], agents: ['cluade'], reason: 'x' }] }, {}, 'error', 4, '"cluade" is none of'],
  ])('reports case %# with its file and line', (sections, variables, severity, line, message) => {
    const start = `${severity} ${FILE}:${line}: `;
    expect(
      problemsOf(yaml(sections), variables)
        .filter((text) => text.startsWith(start))
        .join('\n'),
    ).toContain(message);
  });

  describe("a marker outside its harness's namespaces", () => {
    const link = 'https://example.com/a';
    const problemsIn = (folder, ...entries) => {
      const file = `classification/${folder}/all.yaml`;
      const text = yaml({ entries: entries.map((entry) => ({ ...entry, link })) });
      return lint(parseClassification(new Map([[file, text]])).classification, []).map(
        (problem) => `${problem.severity} ${problemText(problem)}`,
      );
    };

    it.each([
      [marker('ZORP_SESSION_ID')],
      [marker('AI_AGENT_SESSION')],
      [marker('CODEX_THREAD')],
      [{ ...marker('ZORP_PORT'), class: 'host' }],
      [{ ...marker('ZORP_URL'), beside: ['CLAUDECODE'] }, marker('CLAUDECODE')],
      [{ ...FAMILY, family: 'ZORP_', matches: ['ZORP_ID'] }],
    ])('gets a warning: %j', (...entries) => {
      expect(problemsIn('claude', ...entries)).toEqual([
        expect.stringMatching(/^warning classification\/claude\/all\.yaml:3: .* outside the namespaces of Claude Code/),
      ]);
    });

    it.each([
      ['claude', marker('__CLAUDE_NEW')],
      ['claude', marker('AI_AGENT')],
      ['claude', marker('TRACEPARENT')],
      ['claude', { ...marker('ZORP_TOKEN'), class: 'secret' }],
      ['opencode', marker('OPENCODE')],
      ['shared', marker('ZORP_SESSION_ID')],
      ['some-app', marker('ZORP_SESSION_ID')],
    ])('is told from what needs none, in %s: %j', (folder, entry) => {
      expect(problemsIn(folder, entry)).toEqual([]);
    });
  });

  it('names the line of broken YAML', () => {
    expect(problemsOf('format: 1\nsettings:\n  - A\n\t- B\n')).toEqual([
      expect.stringMatching(/all\.yaml:4: this is not valid YAML/),
    ]);
  });

  it("points at an undecided name's line in its ledger", () => {
    const variables = { A: 'read', B: 'read' };
    const [problem] = problemsOf(yaml({ settings: ['A'] }), variables);
    const line = Number(/claude\.json:(\d+): B is not classified/.exec(problem)[1]);
    expect(renderLedger(record([], [scanned('1.0.0', variables)])[0]).split('\n')[line - 1]).toContain('"B"');
  });

  it('keeps the rule of a name that has vanished', () => {
    const { classification } = parseClassification(new Map([[FILE, yaml({ entries: [marker('A')] })]]));
    expect(lint(classification, record([], [scanned('1.0.0', READ), scanned('2.0.0', {})]))).toEqual([]);
  });
});

it('reads TRUE and NULL as names, and a key with nothing after it as empty', () => {
  const { classification, problems } = parseClassification(
    new Map([[FILE, 'format: 1\nentries:\nsettings: [TRUE, NULL]\n']]),
  );
  expect([problems, [...classification.entries.keys()]]).toEqual([[], ['TRUE', 'NULL']]);
});
