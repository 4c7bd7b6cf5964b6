import { describe, expect, it } from 'vitest';
import { reviewBuild, reviewRest } from '../../src/classify/review/review.js';
import { compiledFor, FAMILY, marker, observed, scanned } from '../support/roots.js';

const KNOWN = { entries: [marker('CLAUDECODE'), marker('CLAUDE_PID'), FAMILY] };
const MARKERS = { CLAUDECODE: 'planted', CLAUDE_PID: 'planted' };

function findingsOf(sections, results, earlier?) {
  const { findings } = reviewBuild(
    compiledFor(sections, earlier ? [earlier, ...results] : results),
    results[0],
    earlier?.scan,
  );
  return Object.fromEntries(findings.map((finding) => [finding.name, finding]));
}

describe('ranking', () => {
  const fill = Array.from({ length: 30 }, (_, index) => `CLAUDE_CODE_FILL${index}`);
  const variables = {
    ...MARKERS,
    ...Object.fromEntries(fill.map((name) => [name, 'read removed'])),
    CLAUDE_CODE_DISABLE_OTTER: 'planted',
    CLAUDE_CODE_SESSION_BADGER: 'literal',
    CLAUDE_CODE_SESSION_VOLE: 'planted',
    CLAUDE_CODE_HERON: 'read removed',
    CLAUDE_CODE_FERRET_ID: 'literal',
    CLAUDE_CODE_MAX_STOATS: 'read',
    ACME_TOKEN: 'literal',
    VERTEX_REGION_CLAUDE_9: 'planted',
  };
  const groups = {
    plantings: [['CLAUDECODE', 'CLAUDE_CODE_DISABLE_OTTER']],
    lists: [
      ['CLAUDECODE', ...fill],
      ['CLAUDECODE', 'CLAUDE_CODE_HERON', 'CLAUDE_PID'],
    ],
  };
  const findings = findingsOf(KNOWN, [
    scanned('1.0.0', variables, groups),
    observed('1.0.0', { WALRUS: null, PAGER: 'cat' }),
  ]);

  it.each([
    ['WALRUS', 'identity', "holds the session's id"],
    ['PAGER', undefined, 'is always "cat"'],
    ['CLAUDE_CODE_DISABLE_OTTER', undefined, 'planted beside CLAUDECODE'],
    ['CLAUDE_CODE_SESSION_BADGER', undefined, 'the family CLAUDE_CODE_SESSION_'],
    ['CLAUDE_CODE_SESSION_VOLE', 'identity', 'the family CLAUDE_CODE_SESSION_'],
    ['CLAUDE_CODE_HERON', undefined, 'listed beside CLAUDECODE, CLAUDE_PID'],
    ['CLAUDE_CODE_FERRET_ID', undefined, 'named like an id'],
    ['ACME_TOKEN', undefined, 'named like a credential'],
  ])('puts %s high, and suggests %s', (name, suggested, reason) => {
    expect(findings[name]).toMatchObject({ kind: 'unclassified', risk: 'high', undecided: true, suggested });
    expect(findings[name].reasons.join('\n')).toContain(reason);
  });

  it('leaves a plain read, a planted region, and the members of a long mixed list, low', () => {
    for (const name of ['CLAUDE_CODE_MAX_STOATS', 'VERTEX_REGION_CLAUDE_9', ...fill])
      expect(findings[name]).toMatchObject({ risk: 'low', suggested: undefined });
  });

  it('says what the present rules do', () => {
    expect(findings.CLAUDE_CODE_SESSION_BADGER.verdict).toBe('dropped for every agent');
    expect(findings.WALRUS.verdict).toBe('passes for every agent');
  });
});

describe('an entry without a reason', () => {
  const accepted = (evidence) => ({ accepted: [{ name: 'A', evidence }] });

  it.each([
    [{ settings: ['A'] }, 'read planted'],
    [{ settings: ['A'] }, 'removed'],
    [accepted(['read']), 'read removed'],
    [accepted(['removed']), 'planted removed'],
  ])('comes back with strong new evidence (%#)', (sections, evidence) => {
    expect(findingsOf(sections, [scanned('1.0.0', { A: evidence })]).A).toMatchObject({
      kind: 'new-evidence',
      risk: 'high',
      undecided: true,
    });
  });

  it('comes back once it is observed', () => {
    const results = [scanned('1.0.0', { A: 'read' }), observed('1.0.0', { A: '1' })];
    expect(findingsOf(accepted(['read']), results).A.risk).toBe('high');
  });

  it.each([
    [{ settings: ['A'] }, 'read'],
    [accepted(['removed']), 'read removed'],
    [{ entries: [{ name: 'A', class: 'config', reason: 'A setting.' }] }, 'planted'],
  ])('stays settled otherwise (%#)', (sections, evidence) => {
    expect(findingsOf(sections, [scanned('1.0.0', { A: evidence })])).toEqual({});
  });
});

it('ranks with --since on evidence alone, whatever was decided of the new names', () => {
  const variables = { ...MARKERS, OTTER: 'planted', HERON: 'planted', STOAT: 'planted' };
  const later = scanned('2.0.0', variables, {
    plantings: [
      ['CLAUDECODE', 'OTTER'],
      ['HERON', 'STOAT'],
    ],
  });
  const decided = { entries: [...KNOWN.entries, { name: 'OTTER', class: 'config', reason: 'x' }, marker('HERON')] };
  const findings = findingsOf(decided, [later], scanned('1.0.0', MARKERS));
  expect(Object.values(findings).map(({ name, risk, undecided }) => [name, risk, undecided])).toEqual([
    ['OTTER', 'high', false],
    ['HERON', 'low', false],
    ['STOAT', 'low', true],
  ]);
});

it('does not forget an undecided name of a build that is not under review', () => {
  const [older, newer] = [scanned('1.0.0', { OLD: 'read' }), scanned('2.0.0', { NEW: 'read' })];
  const compiled = compiledFor({}, [older, newer]);
  expect(reviewRest(compiled, [reviewBuild(compiled, newer)])).toMatchObject([{ findings: [{ name: 'OLD' }] }]);
});

describe('a name of which nothing is proven', () => {
  const rank = (name, others = [], evidence = 'literal') => {
    const entries = [...KNOWN.entries, marker('CLAUDE_CODE_OTTER_DEN')];
    const variables = {
      ...MARKERS,
      ...Object.fromEntries(others.map((other) => [other, 'literal'])),
      [name]: evidence,
    };
    return findingsOf({ entries }, [scanned('1.0.0', variables)])[name];
  };
  const kin = (count) => Array.from({ length: count }, (_, index) => `CLAUDE_CODE_OTTER_FISH${index}`);

  it.each([
    ['__CLAUDE_BURROW', 'private'],
    ['CLAUDE_CODE_RESTARTED_FROM', 'its origin'],
    ['CLAUDE_CODE_BURROW_KEY', 'a handle'],
    ['CLAUDE_CODE_DESKTOP_URL', 'a host app'],
  ])('%s ranks high by its words', (name, reason) => {
    expect(rank(name)).toMatchObject({ risk: 'high', reasons: [expect.stringContaining(reason)] });
  });

  it.each(['_BURROW', 'CLAUDE_CODE_BURROW_URL', '__CLAUDE_DISABLE_BURROW'])('%s ranks low', (name) => {
    expect(rank(name).risk).toBe('low');
  });

  it('ranks high where a quarter of the names that start like it are markers', () => {
    expect(rank('CLAUDE_CODE_OTTER_PUP', ['CLAUDE_CODE_OTTER_DEN', ...kin(3)])).toMatchObject({
      risk: 'high',
      reasons: ['named like CLAUDE_CODE_OTTER_DEN'],
    });
    expect(rank('CLAUDE_CODE_OTTER_PUP', ['CLAUDE_CODE_OTTER_DEN', ...kin(4)]).risk).toBe('low');
  });

  it('goes by its kin even where a use is proven, but not where it is named like a setting', () => {
    expect(rank('CLAUDE_CODE_OTTER_TIMEOUT', ['CLAUDE_CODE_OTTER_DEN']).risk).toBe('low');
    expect(rank('CLAUDE_CODE_OTTER_PUP', ['CLAUDE_CODE_OTTER_DEN'], 'read').risk).toBe('high');
  });

  it('ranks high where a marker only adds a word to it', () => {
    expect(rank('CLAUDE_CODE_OTTER', ['CLAUDE_CODE_OTTER_DEN'], 'read').risk).toBe('high');
  });
});
