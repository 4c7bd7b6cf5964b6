// What a review says of a build beside the release before it.
import { describe, expect, it } from 'vitest';
import { reviewBuild } from '../../src/classify/review/review.js';
import { cautionsOf } from '../../src/report/report.js';
import { RECORDED } from '../support/reports.js';
import { compiledFor, observed, scanned } from '../support/roots.js';

const sections = { settings: ['A', 'B', 'DISABLE_X', 'DECIDED_WORD'] };
const review = (build, others, since?) => reviewBuild(compiledFor(sections, [build, ...others]), build, since?.scan);
const windows = { platform: 'win32-x64' };

describe('no longer seen', () => {
  const gone = (...args) => review(...args).findings.map(({ name, kind, undecided }) => `${name} ${kind} ${undecided}`);
  const [older, newer] = [scanned('1.0.0', { A: 'read', B: 'read' }), scanned('2.0.0', { B: 'read' })];

  it('is what the previous release had and this one lacks, whoever else has it', () => {
    const elsewhere = [scanned('1.0.0', { A: 'read' }, { harness: 'codex' }), scanned('3.0.0', { A: 'read' })];
    expect(gone(newer, [older, ...elsewhere])).toEqual(['A vanished false']);
    expect(gone(newer, [scanned('1.0.0', { A: 'read' }, { platform: 'any' })])).toEqual(['A vanished false']);
    expect(gone(newer, [older, scanned('1.5.0', { B: 'read' }, windows)])).toEqual(['A vanished false']);
  });

  it.each([
    ['left earlier', newer, [older, scanned('1.5.0', { B: 'read' })]],
    ['came later', scanned('0.1.0', { B: 'read' }), [older]],
    ["is another platform's", newer, [scanned('1.0.0', { A: 'read' }, windows)]],
    [
      'left before this platform was scanned',
      newer,
      [scanned('1.0.0', { A: 'read' }, { platform: 'any' }), scanned('1.5.0', {}, windows)],
    ],
    ['is still a string of the build', { ...newer, literals: ['A'] }, [older]],
    ['still stands in longer text', scanned('2.0.0', { B: 'read' }, { tokens: ['A'] }), [older]],
    ['only a run can show', newer, [scanned('1.0.0', { B: 'read' }), observed('1.0.0', { A: '1' })]],
  ])('is not a name that %s', (_, build, others) => expect(gone(build, others)).toEqual([]));

  it('is a name that a new run no longer shows', () => {
    const runs = [observed('1.0.0', { A: '1' }), observed('2.0.0', {})];
    expect(gone(newer, [scanned('1.0.0', { B: 'read' }), ...runs])).toEqual(['A vanished false']);
  });
});

describe('candidates and tokens', () => {
  const table = { method: 'string-table' };
  const before = { ...table, constants: ['OLD_WORD'], tokens: ['CLAUDE_OLD'] };
  const older = scanned('1.0.0', { DISABLE_X: 'read', WAS_LISTED: 'literal', CLAUDE_WHOLE: 'literal' }, before);
  const constants = ['ABC', 'BAD_REQUEST', 'ANOTHER', 'DECIDED_WORD', 'DISABLE_OTTERS', 'OLD_WORD', 'WAS_LISTED'];
  const newer = scanned(
    '2.0.0',
    { DISABLE_X: 'literal' },
    { ...table, constants, tokens: ['CLAUDE_NEW', 'CLAUDE_OLD', 'CLAUDE_WHOLE'] },
  );
  const expected = { candidates: ['DISABLE_OTTERS', 'BAD_REQUEST', 'ANOTHER'], tokens: ['CLAUDE_NEW'] };

  it('are what is new since the previous release, the likeliest first, and are no findings', () => {
    const ancient = scanned('0.1.0', {}, { constants: ['ANOTHER'], tokens: ['CLAUDE_NEW'] });
    expect(review(newer, [older, ancient])).toMatchObject({ news: expected, findings: [] });
  });

  it('count from --since, or from another platform where this one is new', () => {
    const between = scanned('1.5.0', {}, { constants });
    expect(review(newer, [older, between], older).news).toEqual(expected);
    const elsewhere = { scan: { ...older.scan, ...windows } };
    expect(review(newer, [elsewhere])).toMatchObject({ news: expected, build: { previous: windows } });
  });

  it('become a finding once a run shows one', () => {
    const { news, findings } = review(newer, [older, observed('2.0.0', { DISABLE_OTTERS: '1' })]);
    expect([news.candidates[0], findings]).toMatchObject([
      'BAD_REQUEST',
      [{ name: 'DISABLE_OTTERS', undecided: true }],
    ]);
  });

  it('are said to be missing where nothing can be compared', () => {
    expect(cautionsOf(review(newer, []), RECORDED).join()).toContain('no earlier release');
    const compiled = compiledFor(sections, [older, newer]);
    compiled.ledgers[0].builds[0].listsConstants = undefined;
    expect(cautionsOf(reviewBuild(compiled, newer), RECORDED).join()).toContain(
      'harness-env scan claude@1.0.0 --platform linux-x64 --write',
    );
  });
});
