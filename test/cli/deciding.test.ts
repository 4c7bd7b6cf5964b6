// What `classify` guards against, and the ways of deciding other than a class with a reason.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CLASSES } from '../../src/classify/classification.js';
import { loadClassification } from '../../src/classify/load.js';
import { renderLedger } from '../../src/ledger/format.js';
import { record } from '../../src/ledger/record.js';
import { rootAt } from '../../src/support/root.js';
import { cli } from '../support/cli.js';
import { FAMILY, FILE, marker, rootWith, scanned, traced, treeOf, yaml } from '../support/roots.js';

const MEMBER = 'CLAUDE_CODE_SESSION_VOLE';
const VARIABLES = {
  CLAUDE_OTTER_DEN: 'planted',
  CLAUDE_CODE_USE_BURROW: 'read',
  CLAUDE_CODE_SESSION_ID: 'planted',
  [MEMBER]: 'read',
  CLAUDE_HERON_NEST: 'literal',
};
const SECTIONS = {
  entries: [marker('CLAUDE_OTTER_DEN'), FAMILY],
  settings: ['CLAUDE_CODE_USE_BURROW'],
  protected: [{ names: ['CLAUDE_CODE_USE_BURROW'], agents: ['claude'], reason: 'A provider switch.' }],
};
const SCAN = scanned('1.0.0', VARIABLES);

function aRoot(sections = SECTIONS, results = [SCAN]) {
  const cwd = rootWith({ [FILE]: yaml(sections) }, results);
  const run = (...args) => cli(args, { cwd });
  return {
    cwd,
    run,
    classify: (...args) => run('classify', ...args),
    explained: (name) => JSON.parse(run('explain', name, '--json').stdout),
    learn: (...more) =>
      writeFileSync(join(cwd, 'extracted/claude.json'), renderLedger(record([], [...results, ...more])[0])),
  };
}

it.each([
  [['CLAUDE_HERON_NSET', '--as', 'identity', '--reason', 'x'], 'did you mean CLAUDE_HERON_NEST?'],
  [['claude_heron_nest', '--as', 'identity', '--reason', 'x'], 'did you mean CLAUDE_HERON_NEST?'],
  [['CLAUDE_HERON_NEST', 'CLAUDE_OTER_DEN', '--undetermined'], 'did you mean CLAUDE_OTTER_DEN?'],
  [['CLAUDE_CODE_SESSION_VOL', '--as', 'identity'], `did you mean ${MEMBER}?`],
  [['CLAUDE_CODE_USE_BURROW', '--as', 'identity', '--reason', 'x'], 'claude would lose CLAUDE_CODE_USE_BURROW'],
  [['CLAUDE_CODE_USE_BURROW', '--as', 'host', '--reason', 'x', '--dry-run'], 'protects'],
  [[MEMBER, '--as', 'config'], 'give a --reason'],
  [['CLAUDE_HERON_NEST', '--forget'], 'no entry to forget'],
  [['CLAUDE_HERON_NEST', '--adopt'], 'no decision on CLAUDE_HERON_NEST'],
  [['CLAUDE_OTTER_DEN', '--forget', '--as', 'host'], 'cannot be used with'],
  [['CLAUDE_OTTER_DEN', '--undetermined', '--as', 'host'], 'cannot be used with'],
  [['--forget'], 'give NAME'],
  [['--rest'], 'goes with --undetermined'],
])('refuses %j in one line, and writes nothing', (args, cause) => {
  const { cwd, classify } = aRoot();
  const before = treeOf(cwd);
  const { status, stderr } = classify(...args);
  expect([status, stderr.trimEnd().split('\n')]).toEqual([2, [expect.stringContaining(cause)]]);
  expect(treeOf(cwd)).toEqual(before);
});

it.each([['--unseen'], ['--link', 'https://example.com/']])('takes a name that looks misspelt with %s', (...flag) => {
  expect(aRoot().classify('CLAUDE_HERON_REST', '--as', 'identity', '--reason', 'x', ...flag).status).toBe(0);
});

it('lets two protected names be mended one by one, and lint names them', () => {
  const names = ['CLAUDE_OTTER_DEN', 'CLAUDE_HERON_NEST'];
  const { run, classify } = aRoot({
    entries: names.map(marker),
    protected: [{ names, agents: ['claude'], reason: 'x' }],
  });
  expect(run('lint').stdout.match(/error: claude would lose \w+, which \S+ protects/g)).toHaveLength(2);
  expect(names.map((name) => classify(name, '--as', 'config', '--reason', `For ${name}.`).status)).toEqual([0, 0]);
});

it('says when a verdict flips, and when none does', () => {
  const { classify } = aRoot();
  expect(classify('CLAUDE_OTTER_DEN', '--as', 'host', '--reason', 'x').stdout).toContain('No verdict changes.');
  expect(classify('CLAUDE_OTTER_DEN', '--as', 'config', '--reason', 'x').stdout).toContain(
    '1 verdict changes:\n  CLAUDE_OTTER_DEN\n    before: dropped for every agent\n    after:  passes for every agent',
  );
});

it.each([
  ['CLAUDE_HERON_NEST', '--as', 'identity', '--reason', 'x'],
  ['CLAUDE_OTTER_DEN', '--forget'],
  [MEMBER, '--undetermined'],
  ['--accept-low'],
])('--dry-run shows what %s %s would do, and writes nothing', (...args) => {
  const { cwd, classify } = aRoot();
  const before = treeOf(cwd);
  const dry = classify(...args, '--dry-run');
  expect([dry.status, treeOf(cwd)]).toEqual([0, before]);
  expect(dry.stdout).toContain(classify(...args).stdout);
  expect(treeOf(cwd)).not.toEqual(before);
});

it('tries a decision on the rules that ship with the tool', () => {
  expect(cli(['classify', 'CLAUDE_PID', '--undetermined', '--dry-run']).stdout).toContain('after:  passes');
});

it("confirms a family's member with no entry of its own, and forgets it again", () => {
  const { cwd, classify, explained } = aRoot();
  const before = treeOf(cwd);
  expect(classify(MEMBER, '--as', 'identity').stdout).toContain('as a member of CLAUDE_CODE_SESSION_*');
  const { entries, families } = loadClassification(rootAt(cwd));
  expect([entries.has(MEMBER), families[0].matches, explained(MEMBER).finding]).toEqual([
    false,
    [...FAMILY.matches, MEMBER],
    undefined,
  ]);
  classify(MEMBER, '--forget');
  expect(treeOf(cwd)).toEqual(before);
});

it('gives a forgotten exception back to its family', () => {
  const { classify, explained } = aRoot();
  classify(MEMBER, '--as', 'identity');
  classify(MEMBER, '--as', 'config', '--reason', 'A switch.');
  expect(classify(MEMBER, '--forget').stdout).toContain('after:  dropped for every agent');
  expect(explained(MEMBER)).toMatchObject({ family: FAMILY.family, finding: { kind: 'unclassified' } });
});

it('makes a forgotten name a finding again', () => {
  const { classify, explained } = aRoot();
  expect(classify('CLAUDE_OTTER_DEN', '--forget').stdout).toContain('now unclassified');
  expect(explained('CLAUDE_OTTER_DEN').finding).toMatchObject({ kind: 'unclassified' });
});

describe('an undetermined name', () => {
  const NAME = 'CLAUDE_HERON_NEST';

  it('passes, even in a family, and is in no fixture', () => {
    const { cwd, run, classify, explained } = aRoot();
    classify(NAME, MEMBER, '--undetermined');
    expect([run('lint').status, run('generate').status]).toEqual([0, 0]);
    expect(explained(MEMBER)).toMatchObject({ undetermined: true, verdict: 'passes for every agent' });
    expect(readFileSync(join(cwd, 'generated/fixtures/fixtures.json'), 'utf8')).not.toContain(NAME);
  });

  it('still goes under strict if it is named like a credential', () => {
    const { classify, explained } = aRoot({}, [scanned('1.0.0', { HERON_TOKEN: 'read' })]);
    classify('HERON_TOKEN', '--undetermined');
    expect(explained('HERON_TOKEN').verdict).toBe('dropped for every agent under strict');
  });

  it.each([
    ['a use', scanned('1.1.0', { [NAME]: 'read' }), 'read'],
    ['an effect', traced('1.0.0', { [NAME]: 'sent' }), 'sent'],
  ])('returns with %s, until it is put off again', (_, result, news) => {
    const { classify, explained, learn } = aRoot();
    classify(NAME, '--undetermined', '--reason', 'Only its name is known.');
    learn(scanned('1.0.1', VARIABLES), traced('1.0.1', { [NAME]: '' }));
    expect(explained(NAME).finding).toBeUndefined();
    learn(result);
    expect(explained(NAME).finding.reasons[0]).toBe(`it was left undetermined, and this is new: ${news}`);
    classify(NAME, '--undetermined');
    expect([explained(NAME).finding, explained(NAME).reason]).toEqual([undefined, 'Only its name is known.']);
  });

  it('can be given a class later', () => {
    const { run, classify, explained } = aRoot();
    classify(NAME, 'CLAUDE_CODE_USE_BURROW', MEMBER, '--undetermined');
    classify(MEMBER, '--as', 'identity');
    classify(NAME, '--as', 'config', '--reason', 'A switch.');
    expect([MEMBER, NAME].map(explained)).toMatchObject([
      { class: 'identity', undetermined: false },
      { class: 'config', undetermined: false },
    ]);
    expect(run('lint').status).toBe(0);
  });
});

it("--accept-low lists what it takes, and leaves a new marker's sibling", () => {
  const variables = { CODEX_OTTER_BINDING: 'read', CODEX_OTTER_BINDING_ID: 'read', CODEX_MAX_STOATS: 'read' };
  const { classify } = aRoot({}, [scanned('1.0.0', variables, { harness: 'codex' })]);
  expect(classify('CODEX_OTTER_BINDING_ID', '--as', 'identity', '--reason', 'x').stdout).toContain(
    'Now of high risk, beside what you decided: CODEX_OTTER_BINDING\n',
  );
  expect(classify('--accept-low').stdout).toMatch(
    /^Accepted 1 low-risk name as settings.\n {2}CODEX_MAX_STOATS .*\nLeft 1 high-risk name for you: CODEX_OTTER_BINDING\./,
  );
});

it('--rest puts off only what is still undecided and of high risk', () => {
  const { classify, explained } = aRoot({}, [
    scanned('1.0.0', { CLAUDE_A_ID: 'read', CLAUDE_B_ID: 'read', CLAUDE_MAX: 'read' }),
  ]);
  classify('CLAUDE_A_ID', '--as', 'identity', '--reason', 'x');
  classify('--undetermined', '--rest');
  expect(['CLAUDE_A_ID', 'CLAUDE_B_ID', 'CLAUDE_MAX'].map(explained)).toMatchObject([
    { class: 'identity' },
    { undetermined: true },
    { class: null },
  ]);
});

it("raises a new login's kin, and names only that login among the spared passwords", () => {
  const variables = { CLAUDE_OLD_SIGN_IN: 'read', CLAUDE_OTTER_SUBJECT: 'read', CLAUDE_OTTER_AUDIENCE: 'read' };
  const { classify } = aRoot({ entries: [{ name: 'CLAUDE_OLD_SIGN_IN', class: 'login', reason: 'x' }] }, [
    scanned('1.0.0', variables),
  ]);
  const { stdout } = classify('CLAUDE_OTTER_SUBJECT', '--as', 'login', '--reason', 'y');
  expect(stdout).toMatch(
    /spared is also CLAUDE_OTTER_SUBJECT for claude[\s\S]*Now of high risk.*: CLAUDE_OTTER_AUDIENCE/,
  );
  expect(stdout).not.toContain('CLAUDE_OLD_SIGN_IN');
});

it('defines each class in its help', () => {
  const { stdout } = cli(['classify', '--help']);
  for (const kind of CLASSES) expect(stdout).toMatch(new RegExp(`^  ${kind} +\\S+ \\S+`, 'm'));
});
