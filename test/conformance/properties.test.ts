import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { explainEnv, sanitizeEnv } from '../../src/runtime/index.js';
import { filesWithSets, smallTable } from '../support/small-rules.js';
import { sanitizeQuestions } from './random.js';

const shipped = JSON.parse(readFileSync(new URL('../../generated/rules.json', import.meta.url), 'utf8'));

const isGitSetting = (name) => /^GIT_CONFIG_(COUNT|KEY_|VALUE_)/i.test(name);

describe.each([
  ['the shipped rules', shipped],
  ['small rules', smallTable(filesWithSets())],
])('under %s', (_, table) => {
  // Frozen, so that a change to the input throws.
  const calls = sanitizeQuestions(table).map(({ env, set, ...options }) => ({
    env: Object.freeze(Object.fromEntries(env)),
    options: Object.freeze({ ...options, set: Object.freeze(Object.fromEntries(set)) }),
  }));
  const holds = (check) => fc.assert(fc.property(calls, check), { seed: 7, numRuns: 1500 });

  test('sanitizing twice changes nothing', () => {
    holds(({ env, options }) => {
      const once = sanitizeEnv(table, env, options);
      expect(Object.entries(sanitizeEnv(table, once, options))).toEqual(Object.entries(once));
    });
  });

  test('each name is either explained, or kept with its value and in its order', () => {
    holds(({ env, options }) => {
      const plain = { ...options, set: {} };
      const dropped = explainEnv(table, env, plain).map(({ name }) => name);
      const others = Object.entries(env).filter(([name]) => !dropped.includes(name));
      const comparable = ([name, value]) => (isGitSetting(name) ? name : [name, value]);
      expect(Object.entries(sanitizeEnv(table, env, plain)).map(comparable)).toEqual(others.map(comparable));
    });
  });

  test('a restriction always stays', () => {
    const restrictions = Object.keys(table.names).filter((name) => table.names[name].class === 'restriction');
    const held = Object.fromEntries(restrictions.map((name) => [name, 'https://user:password@example.com']));
    holds(({ env, options }) => {
      expect(sanitizeEnv(table, { ...env, ...held }, { ...options, set: {} })).toMatchObject(held);
    });
  });

  test('a block of settings that git can read stays one, with the same settings of the user', () => {
    const settingsOf = (env) =>
      Array.from({ length: Number(env.GIT_CONFIG_COUNT ?? 0) }, (_, at) => [
        env[`GIT_CONFIG_KEY_${at}`],
        env[`GIT_CONFIG_VALUE_${at}`],
      ]);
    const own = (env) => settingsOf(env).filter(([key]) => key === 'user.name');
    let edited = 0;
    holds(({ env, options }) => {
      if (!/^\d+$/.test(env.GIT_CONFIG_COUNT) || settingsOf(env).flat().includes(undefined)) return;
      const clean = sanitizeEnv(table, env, { ...options, set: {}, platform: 'linux' });
      expect(settingsOf(clean).flat()).not.toContain(undefined);
      expect(own(clean)).toEqual(own(env));
      if (clean.GIT_CONFIG_COUNT !== env.GIT_CONFIG_COUNT) edited++;
    });
    expect(edited).toBeGreaterThan(20);
  });

  test('without a policy, an unknown name outside the families passes', () => {
    const known = new Set(Object.keys(table.names).map((name) => name.toUpperCase()));
    const isRuled = (name) =>
      known.has(name) || isGitSetting(name) || Object.keys(table.families).some((prefix) => name.startsWith(prefix));
    holds(({ env, options }) => {
      const dropped = explainEnv(table, env, { ...options, policies: [] });
      expect(dropped.filter(({ name }) => !isRuled(name.toUpperCase()))).toEqual([]);
    });
  });

  test('a policy never rescues a name', () => {
    holds(({ env, options }) => {
      const plain = Object.keys(sanitizeEnv(table, env, { ...options, policies: [] }));
      expect(plain).toEqual(expect.arrayContaining(Object.keys(sanitizeEnv(table, env, options))));
    });
  });
});
