import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';

export const VECTORS = JSON.parse(readFileSync(new URL('vectors.json', import.meta.url), 'utf8'));

/** The whole environment that a vector states: what it keeps, and all of `set`. */
export function expectedEnv({ env, mustKeep, moved = {}, set = {} }) {
  return Object.fromEntries([...mustKeep.map((name) => [name, { ...env, ...moved }[name]]), ...Object.entries(set)]);
}

/** A vector as a question for an implementation: `env` and `set` as lists of pairs. */
function questionOf({ env, set = {}, agent, policies, platform }) {
  return { env: Object.entries(env), set: Object.entries(set), agent, policies, platform };
}

/**
 * Runs every vector against one implementation. `ask` takes a list of questions, and gives for each `{ argv }` an
 * agent, and for each other `{ kept: pairs, dropped: [{ name, class, reason }] }`.
 */
export function conformance(language, ask) {
  describe(`${language} conforms`, () => {
    test.each(VECTORS.sanitize)('$id', (vector) => {
      const [{ kept, dropped }] = ask([questionOf(vector)]);
      expect(kept.toSorted()).toEqual(Object.entries(expectedEnv(vector)).sort());
      const untouched = (name) => vector.mustKeep.includes(name);
      expect(kept.map(([name]) => name).filter(untouched)).toEqual(Object.keys(vector.env).filter(untouched));
      expect(dropped.map(({ name }) => name)).toEqual(vector.mustDrop);
      expect(dropped.filter(({ reason }) => !reason)).toEqual([]);
    });

    test('detects agents', () => {
      const agents = ask(VECTORS.detect.map(({ argv }) => ({ argv })));
      expect(VECTORS.detect.map(({ argv }, index) => ({ argv, agent: agents[index] }))).toEqual(VECTORS.detect);
    });

    const fixtures = JSON.parse(
      readFileSync(new URL('../../generated/fixtures/fixtures.json', import.meta.url), 'utf8'),
    );
    test.each(Object.keys(fixtures.MUST_DROP))('holds the fixtures of %s', (agent) => {
      const env = [...fixtures.MUST_DROP[agent], ...fixtures.MUST_SURVIVE[agent]].map((name) => [name, 'x']);
      const answers = ask(['linux', 'win32'].map((platform) => ({ env, set: [], agent, policies: [], platform })));
      for (const { kept } of answers) expect(kept.map(([name]) => name)).toEqual(fixtures.MUST_SURVIVE[agent]);
    });
  });
}

/** `ask` for the npm package, or anything with its functions. */
export function askPackage(rules) {
  return (questions) =>
    questions.map(({ argv, env, set, ...options }) => {
      if (argv) return rules.detectAgent(argv);
      const call = [Object.fromEntries(env), { ...options, set: Object.fromEntries(set) }];
      return { kept: Object.entries(rules.sanitizeEnv(...call)), dropped: rules.explainEnv(...call) };
    });
}
