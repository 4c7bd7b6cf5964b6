import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { reviewBuild } from '../../src/classify/review/review.js';
import { upgradeRequest } from '../../src/cli/jobs/trace-request.js';
import { harnessById } from '../../src/harnesses/index.js';
import { parseLedger, renderLedger } from '../../src/ledger/format.js';
import { record } from '../../src/ledger/record.js';
import { cli } from '../support/cli.js';
import { compiledFor, FAMILY, FILE, marker, observed, rootWith, scanned, traced, yaml } from '../support/roots.js';

const literals = (...names) => Object.fromEntries(names.map((name) => [name, 'literal']));

function reviewOf(sections, results) {
  const review = reviewBuild(
    compiledFor(sections, results),
    results.findLast(({ scan }) => scan),
  );
  return { ...review, byName: Object.fromEntries(review.findings.map((finding) => [finding.name, finding])) };
}

describe('a name that passes', () => {
  const NAME = 'CLAUDE_CODE_OTTER';
  const findingWith = (sections, kinds) =>
    reviewOf(sections, [scanned('1.0.0', literals(NAME)), traced('1.0.0', { [NAME]: kinds })]).byName[NAME];

  it.each(['withheld', 'overwritten', 'shed'])('needs a reason once it is %s', (kind) => {
    for (const sections of [{ settings: [NAME] }, { accepted: [{ name: NAME, evidence: ['literal'] }] }]) {
      expect(findingWith(sections, kind)).toMatchObject({
        kind: 'new-evidence',
        risk: 'high',
        undecided: true,
        effects: [kind],
      });
    }
    expect(findingWith({ entries: [{ name: NAME, class: 'config', reason: 'A limit.' }] }, kind)).toBeUndefined();
    expect(findingWith({}, kind)).toMatchObject({ kind: 'unclassified', risk: 'high' });
  });

  it('needs none for its other effects', () => {
    expect(findingWith({ settings: [NAME] }, 'sent stored stops changes restricts')).toBeUndefined();
  });

  it.each([
    ['overwritten', undefined],
    ['restricts', 'restriction'],
    ['withheld overwritten shed restricts', 'restriction'],
    ['shed', undefined],
    ['withheld', undefined],
  ])('that is %s is suggested as %s', (kinds, suggested) => {
    expect(findingWith({}, kinds).suggested).toBe(suggested);
  });
});

describe('a name that restricts', () => {
  const NAME = 'CLAUDE_CODE_SESSION_ID';
  const results = [scanned('1.0.0', literals(NAME)), traced('1.0.0', { [NAME]: 'restricts' })];
  const run = (cwd, line) => cli([...line, '--root', cwd]);

  it.each([
    ['an entry', marker(NAME)],
    ['a family', FAMILY],
    ['an entry, beside a marker', { ...marker(NAME), beside: ['CLAUDECODE'] }],
    ['a policy', { name: NAME, class: 'secret', reason: 'A key.' }],
  ])('and that %s drops is a finding, and generate refuses it', (_, entry) => {
    const sections = { entries: [entry, { ...marker('CLAUDECODE'), link: 'https://example.com/' }] };
    expect(reviewOf(sections, results).byName[NAME]).toMatchObject({
      kind: 'dropped-restriction',
      risk: 'high',
      undecided: true,
    });
    const { status, stderr } = run(rootWith({ [FILE]: yaml(sections) }, results), ['generate']);
    expect(status).toBe(2);
    expect(stderr).toMatch(
      /^harness-env: classification\/claude\/all.yaml:\d+: the rules drop CLAUDE_CODE_SESSION_ID, which restricts.*hooks.*\n$/,
    );
  });

  it('is refused where a family catches it without listing it', () => {
    const unlisted = [traced('1.0.0', { CLAUDE_CODE_SESSION_FENCE: 'restricts' }), scanned('1.0.0', literals(NAME))];
    expect(run(rootWith({ [FILE]: yaml({ entries: [FAMILY] }) }, unlisted), ['generate']).stderr).toContain(
      'drop CLAUDE_CODE_SESSION_FENCE',
    );
  });

  it('may go once an entry says why, which explain shows', () => {
    const root = rootWith({ [FILE]: yaml({ entries: [marker(NAME)] }) }, results);
    const decide = ['classify', NAME, '--as', 'identity', '--reason', 'Names a session.'];
    expect(run(root, decide).stdout).toContain('"generate" will refuse');
    expect(run(root, [...decide, '--despite-restriction', 'Any id breaks hooks.']).stdout).not.toContain('refuse');
    expect(readFileSync(join(root, FILE), 'utf8')).toContain('despiteRestriction: Any id breaks hooks.');
    expect(run(root, ['generate']).status).toBe(0);
    expect(run(root, ['explain', NAME]).stdout).toMatch(
      /Any id breaks hooks.*restricts: it refuses the project's hooks \(1.0.0\)/s,
    );
    expect(JSON.parse(run(root, ['explain', NAME, '--json']).stdout)).toMatchObject({
      effects: ['restricts'],
      traces: [{ harness: 'claude', tried: ['1.0.0'], effects: [{ kind: 'restricts', releases: ['1.0.0'] }] }],
    });
  });

  it('is the only kind of name that may say so', () => {
    const lint = (entry) =>
      run(rootWith({ [FILE]: yaml({ entries: [{ ...entry, despiteRestriction: 'Why not.' }] }) }, [results[0]]), [
        'lint',
      ]).stdout;
    expect(lint(marker(NAME))).toContain('needs no "despiteRestriction"');
    expect(lint(FAMILY)).toContain('not to a family');
  });
});

it('makes a finding of a candidate that has an effect', () => {
  const method = 'string-table';
  const { byName, news } = reviewOf({}, [
    scanned('1.0.0', {}, { method }),
    scanned('1.0.1', {}, { method, constants: ['PANE_ID', 'SOME_ENUM'] }),
    traced('1.0.1', { PANE_ID: 'withheld', SOME_ENUM: '' }),
  ]);
  expect(Object.keys(byName)).toEqual(['PANE_ID']);
  expect(news.candidates).toEqual(['SOME_ENUM']);
});

it('tells which names have another role, but not of what only one trace looked for', () => {
  const names = literals('CLAUDE_A', 'CLAUDE_B', 'CLAUDE_C', 'CLAUDE_D');
  const { roles } = reviewOf({}, [
    scanned('1.0.0', names),
    traced('1.0.0', { CLAUDE_A: 'sent', CLAUDE_B: 'restricts stops', CLAUDE_C: 'shed' }),
    scanned('1.0.1', names),
    traced('1.0.1', { CLAUDE_A: 'withheld', CLAUDE_B: '', CLAUDE_C: 'shed', CLAUDE_D: 'shed' }, { switched: [] }),
  ]);
  expect(roles).toEqual({ since: '1.0.0', changes: [{ name: 'CLAUDE_A', gained: ['withheld'], lost: ['sent'] }] });
});

describe('an upgrade', () => {
  const old = literals('CLAUDE_SETTING', 'CLAUDE_PID', 'GIT_PAGER');
  function requestAfter(...between) {
    const latest = scanned(
      '1.0.2',
      { ...old, ...literals('CLAUDE_MIDDLE', 'CLAUDE_NEW') },
      { constants: ['OLD_ENUM', 'NEW_ENUM'] },
    );
    const compiled = compiledFor({ entries: [marker('CLAUDE_PID')] }, [
      scanned('1.0.0', old, { constants: ['OLD_ENUM'] }),
      traced('1.0.0', { CLAUDE_SETTING: 'stops', CLAUDE_PID: 'overwritten' }),
      ...between,
      latest,
    ]);
    return upgradeRequest(compiled, compiled.ledgers[0], harnessById('claude'), latest.scan);
  }

  it('gives every name its tracer, and the value 1 to new names, candidates and dropped names', () => {
    expect(requestAfter()).toMatchObject({
      names: ['CLAUDE_MIDDLE', 'CLAUDE_NEW', 'CLAUDE_PID', 'CLAUDE_SETTING', 'NEW_ENUM'],
      switched: ['CLAUDE_MIDDLE', 'CLAUDE_NEW', 'CLAUDE_PID', 'NEW_ENUM'],
      unproven: ['NEW_ENUM'],
      settled: { tried: ['CLAUDE_SETTING', 'CLAUDE_PID'], switched: ['CLAUDE_SETTING', 'CLAUDE_PID'] },
    });
  });

  it('still takes a name for new that came with a release which was only scanned', () => {
    expect(requestAfter(scanned('1.0.1', { ...old, CLAUDE_MIDDLE: 'literal' })).switched).toContain('CLAUDE_MIDDLE');
  });
});

describe('a ledger with traces', () => {
  const results = [
    scanned('1.0.0', literals('CLAUDE_A', 'CLAUDE_B')),
    observed('1.0.0', { CLAUDE_A: null }),
    traced('1.0.0', { CLAUDE_A: 'overwritten shed', CLAUDE_B: '' }),
    traced('1.0.2', { CLAUDE_A: 'overwritten', CLAUDE_B: 'sent' }, { switched: ['CLAUDE_B'] }),
  ];
  const textOf = (all) => renderLedger(record([], all)[0]);

  it('is the same in any order, after recording twice, and after being read', () => {
    const text = textOf(results);
    expect(textOf([...results, ...results].reverse())).toBe(text);
    expect(renderLedger(parseLedger(text))).toBe(text);
    expect(text).toContain('{"name":"CLAUDE_A","kind":"shed","details":["daemon"],"seen":["1.0.0"]}');
  });

  it('keeps the lines of its traces when a release is only scanned', () => {
    const traces = (text) => text.slice(text.indexOf('"effects"'), text.indexOf('"tokens"'));
    expect(traces(textOf([...results, scanned('1.0.1', {}), scanned('1.0.3', {})]))).toBe(traces(textOf(results)));
  });

  it('does not take some chosen names for the trace of a release', () => {
    const sample = { ...traced('1.0.0', { CLAUDE_A: '' }), isSample: true };
    expect(record([], [sample])[0].builds[0].traced).toBe('names');
    expect(record([], [results[2], sample])[0].builds[0].traced).toBe('release');
  });
});
