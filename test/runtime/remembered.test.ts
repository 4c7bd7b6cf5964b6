import { expect, test, vi } from 'vitest';
import { remembered } from '../../src/runtime/remembered.js';

function counting() {
  const find = vi.fn((name) => name.toLowerCase());
  const lowerCase = remembered(find);
  const isRemembered = (name) => {
    lowerCase(name);
    find.mockClear();
    expect(lowerCase(name)).toBe(name.toLowerCase());
    return find.mock.calls.length === 0;
  };
  return { lowerCase, isRemembered };
}

test('it remembers a name, unless that is very long', () => {
  expect(['A', '', 'A'.repeat(1000)].map(counting().isRemembered)).toEqual([true, true, false]);
});

test('it stops at a bound', () => {
  const { lowerCase, isRemembered } = counting();
  for (let index = 0; index < 5000; index++) lowerCase(`NAME_${index}`);
  expect(['NAME_0', 'NAME_4999'].map(isRemembered)).toEqual([true, false]);
});
