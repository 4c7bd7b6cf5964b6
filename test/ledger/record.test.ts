import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseLedger, renderLedger } from '../../src/ledger/format.js';
import { knownNames } from '../../src/ledger/known.js';
import { releasesWith } from '../../src/ledger/ledger.js';
import { record } from '../../src/ledger/record.js';
import { observed, scanned } from '../support/roots.js';

const textOf = (results) => renderLedger(record([], results)[0]);
const lineOf = (text, name) => JSON.parse(text).variables.find((variable) => variable.name === name);

describe('a ledger', () => {
  it('keeps what source proved when a later release has none', () => {
    const text = textOf([scanned('1.0.0', { A: 'read planted' }), scanned('1.1.0', { A: 'literal', B: 'literal' })]);
    expect(lineOf(text, 'A')).toEqual({ name: 'A', evidence: ['read', 'planted'], seen: ['1.0.0..'] });
    expect(lineOf(text, 'B')).toEqual({ name: 'B', evidence: ['literal'], seen: ['1.1.0..'] });
  });

  it('changes only the lines of what an upgrade changed', () => {
    const first = scanned('1.9.0', { A: 'read', GONE: 'read', Z: 'read' });
    const before = textOf([first]).split('\n');
    const after = textOf([first, scanned('1.10.0', { A: 'read', NEW: 'read', Z: 'read' })]).split('\n');
    const changed = after.filter((line) => !before.includes(line) && line.includes('"name"'));
    expect(changed.map((line) => line.trim())).toEqual([
      '{"name":"GONE","evidence":["read"],"seen":["1.9.0"]},',
      '{"name":"NEW","evidence":["read"],"seen":["1.10.0.."]},',
    ]);
  });

  it('joins platforms, and says where a name was seen', () => {
    const text = textOf([
      scanned('1.0.0', { A: 'read' }),
      scanned('1.0.0', { A: 'read', WIN: 'read' }, { platform: 'win32-x64' }),
    ]);
    expect(lineOf(text, 'A').on).toBeUndefined();
    expect(lineOf(text, 'WIN').on).toEqual({ 'win32-x64': ['1.0.0..'] });
  });

  it('keeps a value only while it is a constant', () => {
    const constant = observed('1.0.0', { A: 'dumb' });
    expect(lineOf(textOf([constant]), 'A').observed.toolValues).toEqual(['dumb']);
    expect(textOf([constant, observed('1.1.0', { A: null })])).not.toContain('dumb');
  });

  it('keeps an observation through a later scan of the same build', () => {
    const [ledger] = record([], [observed('1.0.0', { A: '1' }), scanned('1.0.0', { B: 'read' })]);
    expect(ledger.builds).toMatchObject([{ method: 'source', observed: true }]);
    expect(releasesWith(ledger, 'A')).toEqual(['1.0.0']);
  });

  it('drops a list that a longer one contains', () => {
    const names = { A: 'read', B: 'read', C: 'read' };
    const [ledger] = record(
      [],
      [scanned('1.0.0', names, { lists: [['B', 'A']] }), scanned('1.1.0', names, { lists: [['B', 'C', 'A']] })],
    );
    expect(ledger.lists).toEqual([['B', 'C', 'A']]);
  });

  it('depends on neither order nor repetition, and reads back whole', () => {
    const name = fc.constantFrom('A', 'B', 'C', '__proto__', 'constructor');
    const result = fc
      .tuple(
        fc.constantFrom('1.0.0', '1.2.0', '1.10.0', '2.0.0-alpha.1', '2.0.0'),
        fc.array(fc.tuple(name, fc.constantFrom('read', 'planted', 'literal'))),
        fc.constantFrom('linux-x64', 'win32-x64'),
        fc.array(fc.uniqueArray(name), { maxLength: 2 }),
        fc.uniqueArray(name),
        fc.uniqueArray(name),
      )
      .map(([version, variables, platform, lists, constants, tokens]) =>
        scanned(version, Object.fromEntries(variables), { platform, lists, constants, tokens }),
      );
    const property = fc.property(fc.array(result, { minLength: 1 }), (results) => {
      const text = textOf(results);
      expect(textOf([...results.toReversed(), ...results])).toBe(text);
      expect(renderLedger(results.reduce((ledgers, one) => record(ledgers, [one]), [])[0])).toBe(text);
      expect(parseLedger(text).variables).toEqual(record([], results)[0].variables);
      expect(renderLedger(record([parseLedger(text)], results)[0])).toBe(text);
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it.each([
    ['a later format', (text) => text.replace('"format": 2', '"format": 99'), 'needs a later harness-env'],
    ['a release that it does not list', (text) => text.replace('1.0.0..', '0.1.0..'), 'no run of the listed builds'],
    ['a name twice', (text) => text.replace('"name":"B"', '"name":"A"'), 'A has two lines'],
  ])('is refused with %s', (_, damage, cause) => {
    expect(() => parseLedger(damage(textOf([scanned('1.0.0', { A: 'read', B: 'read' })])))).toThrow(cause);
  });
});

it('takes a constant for a variable once any ledger proves it, in the builds recorded before too', () => {
  const mentions = scanned('1.0.0', {}, { constants: ['DEBUG', 'NO_COLOR', 'OTHER_WORD'] });
  const [claude] = record(record([], [mentions]), [
    scanned('1.0.0', { DEBUG: 'read', NO_COLOR: 'read' }, { harness: 'codex' }),
  ]);
  expect(JSON.parse(renderLedger(claude))).toMatchObject({
    variables: [{ name: 'NO_COLOR', evidence: ['literal'], seen: ['1.0.0..'] }],
    constants: [{ seen: ['1.0.0..'], names: ['DEBUG', 'OTHER_WORD'] }],
  });
});

it("knows a harness's own variables, and another's only where they are no plain words", () => {
  const ledgers = record([], [scanned('1.0.0', { DEBUG: 'read', NO_COLOR: 'read', MERE_TOKEN: 'literal' })]);
  expect([...knownNames('claude', ledgers)]).toEqual(['DEBUG', 'NO_COLOR']);
  expect([...knownNames('codex', ledgers)]).toEqual(['NO_COLOR']);
});
