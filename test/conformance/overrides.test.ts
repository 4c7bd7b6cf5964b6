import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { explainEnv, sanitizeEnv, scrubInPlace, unsetArgs } from '../../src/runtime/index.js';
import { filesWithSets, smallTable } from '../support/small-rules.js';
import { overrideQuestions } from './random.js';

const shipped = JSON.parse(readFileSync(new URL('../../generated/rules.json', import.meta.url), 'utf8'));

const isAmong = (items, name) =>
  items.some((item) => (item.endsWith('*') ? name.startsWith(item.slice(0, -1)) : name === item));
const isGitSetting = (name) => /^GIT_CONFIG_(COUNT|KEY_|VALUE_)/.test(name);

describe.each([
  ['the shipped rules', shipped],
  ['small rules', smallTable(filesWithSets())],
])('under %s', (_, table) => {
  const calls = fc.sample(overrideQuestions(table), { seed: 7, numRuns: 1500 }).map(({ env, set, ...options }) => ({
    env: Object.freeze(Object.fromEntries(env)),
    options: Object.freeze({ ...options, set: Object.fromEntries(set) }),
  }));
  const onLinux = calls.map(({ env, options }) => ({ env, options: { ...options, platform: 'linux' } }));

  test('set beats keep, and keep beats drop and the rules', () => {
    for (const { env, options } of onLinux) {
      const clean = new Map(Object.entries(sanitizeEnv(table, env, options)));
      for (const [name, value] of Object.entries({ ...env, ...options.set })) {
        if (Object.hasOwn(options.set, name) || isAmong(options.keep, name)) expect(clean.get(name)).toBe(value);
        else if (isAmong(options.drop, name)) expect(clean.has(name)).toBe(false);
      }
    }
  });

  test('to keep a name is to set it to the value that it has', () => {
    for (const { env, options } of onLinux) {
      const kept = Object.fromEntries(Object.entries(env).filter(([name]) => isAmong(options.keep, name)));
      const bySet = { ...options, keep: [], set: { ...kept, ...options.set } };
      expect(sanitizeEnv(table, env, options)).toEqual(sanitizeEnv(table, env, bySet));
    }
  });

  test('sanitizing twice changes nothing', () => {
    for (const { env, options } of calls) {
      const once = sanitizeEnv(table, env, options);
      expect(sanitizeEnv(table, once, options)).toEqual(once);
    }
  });

  test('scrubbing leaves what sanitizing gives, and says what explaining says', () => {
    for (const { env, options } of calls.filter(
      (call) => !Object.hasOwn({ ...call.env, ...call.options.set }, '__proto__'),
    )) {
      const own = { ...env };
      expect(scrubInPlace(table, own, options)).toEqual(explainEnv(table, env, options));
      expect(own).toEqual(sanitizeEnv(table, env, options));
    }
  });

  test("unsetArgs names what is explained, but never makes a gap in git's block", () => {
    let spared = 0;
    for (const { env, options } of onLinux.filter((call) => !call.options.drop.some((item) => /^(G|\*)/.test(item)))) {
      const dropped = explainEnv(table, env, options).map(({ name }) => name);
      const count = sanitizeEnv(table, env, options).GIT_CONFIG_COUNT;
      const renumbered = count !== undefined && count !== { ...env, ...options.set }.GIT_CONFIG_COUNT;
      if (renumbered) spared++;
      const names = dropped.filter((name) => !(renumbered && isGitSetting(name)));
      expect(unsetArgs(table, env, options)).toEqual(names.flatMap((name) => ['-u', name]));
    }
    expect(spared).toBeGreaterThan(5);
  });
});

test('unsetArgs has what set removes, and nothing that env would refuse', () => {
  const env = { A: '1', B: '1', C: undefined, '=C:': 'x', '': 'x' };
  expect(unsetArgs(shipped, env, { drop: ['*'], set: { A: undefined, B: '2' } })).toEqual(['-u', 'A']);
});

test.each([[{ keep: 'AWS_*' }], [{ drop: [/A/] }], [{ drop: null }]])(
  '%j is refused, and nothing is scrubbed',
  (options) => {
    const env = { CLAUDECODE: '1' };
    expect(() => scrubInPlace(shipped, env, options)).toThrow(TypeError);
    expect(env).toEqual({ CLAUDECODE: '1' });
  },
);
