import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';

export const VECTORS = JSON.parse(readFileSync(new URL('vectors.json', import.meta.url), 'utf8'));
export const OVERRIDES = JSON.parse(readFileSync(new URL('override-vectors.json', import.meta.url), 'utf8'));

/** The whole environment that a vector states: what it keeps, and all of `set`. */
export function expectedEnv({ env, mustKeep, moved = {}, set = {} }) {
  return Object.fromEntries([...mustKeep.map((name) => [name, { ...env, ...moved }[name]]), ...Object.entries(set)]);
}

/** A vector as a question for an implementation: `env` and `set` as lists of pairs. */
function questionOf({ env, set = {}, agent, policies = [], platform = 'linux' }) {
  return { env: Object.entries(env), set: Object.entries(set), agent, policies, platform };
}

/**
 * Runs every vector against one implementation. `ask` takes a list of questions, and gives for each `{ argv }` an
 * agent, and for each other `{ kept: pairs, dropped: [{ name, class, reason }] }`. With `keep` and `drop`, that
 * also has `unset`, or with `scrub` is about the process's own environment. `{ classify: name }` gives
 * `[class, harness, reason]` or `[]`, and `{ releases: true }` sorted pairs.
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

    test.each(OVERRIDES.sanitize)('$id', (vector) => {
      const { keep = [], drop = [], mustDrop, classes = {}, unset = mustDrop } = vector;
      const question = { ...questionOf(vector), keep, drop };
      const [answer, scrubbed] = ask([question, { ...question, scrub: true }]);
      for (const { kept, dropped } of [answer, scrubbed]) {
        expect(kept.toSorted()).toEqual(Object.entries(expectedEnv(vector)).sort());
        expect(dropped.map(({ name }) => name)).toEqual(mustDrop);
        expect(Object.fromEntries(dropped.map((one) => [one.name, one.class]))).toMatchObject(classes);
        expect(dropped.filter(({ reason }) => !reason)).toEqual([]);
      }
      expect(answer.unset).toEqual(unset.flatMap((name) => ['-u', name]));
    });

    test.each(OVERRIDES.badItems)('refuses the item %j, and shows no value', (item) => {
      for (const lists of [
        { keep: [item], drop: [] },
        { keep: [], drop: ['A', item] },
      ]) {
        const refused = () => ask([{ ...questionOf({ env: {} }), ...lists }]);
        expect(refused).toThrow(/(keep|drop) takes names, or prefixes/i);
        expect(refused).not.toThrow('hunter2');
      }
    });

    test('classifies', () => {
      const answers = ask(OVERRIDES.classify.map(({ name }) => ({ classify: name })));
      expect(answers.map((answer) => answer.slice(0, 2))).toEqual(OVERRIDES.classify.map(({ is }) => is));
    });

    test('names the releases behind the rules', () => {
      const { releases } = JSON.parse(readFileSync(new URL('../../generated/rules.json', import.meta.url), 'utf8'));
      expect(Object.keys(releases)).toContain('claude');
      expect(ask([{ releases: true }])).toEqual([Object.entries(releases).sort()]);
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

function scrubbed(rules, env, options) {
  const own = process.env;
  process.env = { ...env };
  try {
    const dropped = rules.scrubProcessEnv(options);
    return { kept: Object.entries(process.env), dropped };
  } finally {
    process.env = own;
  }
}

/** `ask` for the npm package, or anything with its functions. */
export function askPackage(rules) {
  return (questions) =>
    questions.map(({ argv, classify, releases, scrub, env, set, ...options }) => {
      if (argv) return rules.detectAgent(argv);
      if (releases) return Object.entries(rules.RELEASES).sort();
      if (classify !== undefined) {
        const known = rules.classify(classify);
        return known ? [known.class, known.harness ?? '', known.reason ?? ''] : [];
      }
      const call = [Object.fromEntries(env), { ...options, set: Object.fromEntries(set) }];
      if (scrub) return scrubbed(rules, ...call);
      const answer = { kept: Object.entries(rules.sanitizeEnv(...call)), dropped: rules.explainEnv(...call) };
      return options.keep ? { ...answer, unset: rules.unsetArgs(...call) } : answer;
    });
}
