import { expect, test } from 'vitest';
import { composeMasks, maskOptions, sanitizeEnv } from '../../src/runtime/index.js';
import { smallTable } from '../support/small-rules.js';

const masks = { base: { A: '$HOME', Path: 'base' }, loud: { PATH: 'loud', A: '' }, last: { Path: 'last' } };

test('a later mask wins, and values are literal', () => {
  expect(composeMasks(masks, ['base', 'last'])).toEqual({ A: '$HOME', Path: 'last' });
  expect(composeMasks(masks, ['base', 'loud']).A).toBe('');
  expect(composeMasks(masks, [])).toEqual({});
});

test('on Windows a later mask wins over any spelling', () => {
  const set = composeMasks(masks, ['base', 'loud', 'last']);
  expect(sanitizeEnv(smallTable(), {}, { set, platform: 'win32' })).toEqual({ A: '', Path: 'last' });
});

test.each(['bsae', 'constructor', '__proto__'])('the unknown mask %s lists the known ones', (name) => {
  expect(() => composeMasks(masks, [name])).toThrow(`unknown mask "${name}"; known: base, loud, last`);
});

test('__proto__ is a name', () => {
  expect(Object.keys(composeMasks(JSON.parse('{"m":{"__proto__":"p"}}'), ['m']))).toEqual(['__proto__']);
});

test('the lists of masks add up, and are never taken for values', () => {
  const masks = { a: { keep: ['A'], TZ: 'UTC' }, b: { keep: ['B*'], drop: ['C'] }, c: { drop: 'a value' } };
  expect(maskOptions(masks, ['a', 'b', 'c'])).toEqual({
    keep: ['A', 'B*'],
    drop: ['C'],
    set: { TZ: 'UTC', drop: 'a value' },
  });
  expect(() => composeMasks(masks, ['a'])).toThrow('use maskOptions');
  expect(() => maskOptions({ a: { keep: ['*A'] } }, ['a'])).toThrow('keep takes names');
});
