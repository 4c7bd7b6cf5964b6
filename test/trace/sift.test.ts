import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { partitionsOf } from '../../src/trace/partitions.js';
import { sift } from '../../src/trace/sift.js';

const namesUpTo = (count) => Array.from({ length: count }, (_, index) => `NAME_${index}`);
const STOP = { kind: 'stops', detail: 'exited', early: true };
const WITHHELD = { kind: 'withheld', detail: 'tool' };
const offers = (tool) => ({ kind: 'changes', detail: `offers ${tool}`, early: true });
const REFUSES = { kind: 'restricts', detail: 'hooks' };

/** A made-up harness. `behave` gets a test for the names of a run, and gives the run's signs and the withheld names. */
function harness(behave) {
  const log = [];
  const read = (names, brief) => {
    log.push(names);
    const { signs = [], withheld = [] } = behave((name) => names.includes(name));
    const stopped = signs.includes(STOP);
    return {
      signs: stopped ? [STOP] : signs.filter((sign) => sign && (!brief || sign.early)),
      fates: new Map(stopped ? [] : names.map((name) => [name, withheld.includes(name) ? [WITHHELD] : []])),
    };
  };
  return { log, together: async (names, brief) => read(names, brief), alone: async (name) => read([name], false) };
}

async function sifted(names, experiment, options = {}) {
  const results = await sift(names, experiment, { largestGroup: 150, ...options });
  const words = [...results].map(([name, { signs }]) => [
    name,
    signs
      .map(({ detail }) => detail)
      .sort()
      .join(),
  ]);
  return Object.fromEntries(words.filter(([, details]) => details));
}

it('parts any two names at least once, in groups of at most the size asked for', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 300 }), fc.integer({ min: 1, max: 200 }), (count, size) => {
      const names = namesUpTo(count);
      const partitions = partitionsOf(names, size);
      for (const groups of partitions) expect(groups.flat().sort()).toEqual(names.toSorted());
      expect(Math.max(...partitions.flat().map(({ length }) => length))).toBeLessThanOrEqual(size);
      const addresses = names.map((name) =>
        partitions.map((groups) => groups.findIndex((one) => one.includes(name))).join(),
      );
      expect(new Set(addresses).size).toBe(count);
    }),
    { seed: 14, numRuns: 60 },
  );
});

describe('gives each name what it does alone, at any group size', () => {
  const everyOther = namesUpTo(200).filter((_, index) => index % 2);
  it.each([
    [
      'two names stop it',
      (has) => ({ signs: [(has('NAME_3') || has('NAME_90')) && STOP] }),
      { NAME_3: 'exited', NAME_90: 'exited' },
    ],
    [
      'a name that stops it hides a restriction',
      (has) => ({ signs: [has('NAME_3') && STOP, has('NAME_4') && REFUSES] }),
      { NAME_3: 'exited', NAME_4: 'hooks' },
    ],
    [
      'a name with no effect of its own cancels a restriction',
      (has) => ({ signs: [has('NAME_4') && !has('NAME_5') && REFUSES] }),
      { NAME_4: 'hooks' },
    ],
    [
      'two names have an effect only together',
      (has) => ({ signs: [has('NAME_1') && everyOther.slice(9).some(has) && offers('Wand')] }),
      {},
    ],
    [
      'any of four names switches on a scrub',
      (has) => ({ withheld: ['NAME_0', 'NAME_2', 'NAME_4', 'NAME_6'].some(has) ? everyOther : ['NAME_7'] }),
      { NAME_7: 'tool' },
    ],
    [
      'a name switches a scrub off',
      (has) => ({ withheld: has('NAME_0') ? [] : ['NAME_7', 'NAME_8'] }),
      { NAME_7: 'tool', NAME_8: 'tool' },
    ],
    [
      'several names offer the same tool, and others their own',
      (has) => ({
        signs: [
          ['NAME_1', 'NAME_2', 'NAME_3'].some(has) && offers('A'),
          has('NAME_4') && offers('B'),
          has('NAME_5') && offers('C'),
        ],
      }),
      { NAME_1: 'offers A', NAME_2: 'offers A', NAME_3: 'offers A', NAME_4: 'offers B', NAME_5: 'offers C' },
    ],
  ])('%s', async (_, behave, expected) => {
    for (const largestGroup of [1, 2, 7, 20, 150]) {
      expect(await sifted(namesUpTo(200), harness(behave), { largestGroup })).toEqual(expected);
    }
  });

  it('in random harnesses, where each effect has a name that cancels it and one that brings it about for others', async () => {
    const rule = fc.record({
      names: fc.uniqueArray(fc.nat(119), { minLength: 4, maxLength: 4 }),
      kind: fc.constantFrom('stop', 'tool', 'refusal', 'withheld'),
    });
    await fc.assert(
      fc.asyncProperty(
        fc.array(rule, { maxLength: 8 }),
        fc.integer({ min: 2, max: 60 }),
        async (rules, largestGroup) => {
          const behave = (has) => {
            const facts = rules.map(({ names, kind }, index) => {
              const [cause, canceller, gate, gated] = names.map((number) => `NAME_${number}`);
              const isOn = has(cause) && !has(canceller);
              const sign = { stop: STOP, tool: offers(index), refusal: REFUSES }[kind];
              return sign
                ? { signs: [(isOn || (has(gate) && has(gated))) && sign] }
                : { withheld: [isOn && cause, has(gate) && gated] };
            });
            return {
              signs: [...new Set(facts.flatMap(({ signs = [] }) => signs))],
              withheld: facts.flatMap(({ withheld = [] }) => withheld),
            };
          };
          const names = namesUpTo(120);
          expect(await sifted(names, harness(behave), { largestGroup })).toEqual(
            await sifted(names, harness(behave), { largestGroup: 1 }),
          );
        },
      ),
      { seed: 14, numRuns: 100 },
    );
  });
});

it('confirms a sign with the name alone, and needs few runs for many quiet names', async () => {
  const experiment = harness((has) => ({ signs: [has('NAME_500') && REFUSES] }));
  expect(await sifted(namesUpTo(1500), experiment)).toEqual({ NAME_500: 'hooks' });
  expect(experiment.log).toContainEqual(['NAME_500']);
  expect(experiment.log.length).toBeLessThan(50);
});

it('records nothing of a sign that one run of the name alone showed and the next did not', async () => {
  let runs = 0;
  const flaky = harness((has) => ({ signs: [has('NAME_0') && ++runs % 2 === 1 && STOP] }));
  expect((await sift(['NAME_0'], flaky, { largestGroup: 10 })).get('NAME_0')).toEqual({ signs: [], unsteady: true });
});

it('takes a wrong hint for a hint', async () => {
  const experiment = harness((has) => ({ signs: [has('NAME_2') && STOP], withheld: ['NAME_8'] }));
  const names = namesUpTo(100);
  const earlier = new Map(names.map((name) => [name, name === 'NAME_9' ? [WITHHELD] : []]));
  const options = { loners: new Map([['NAME_1', [STOP]]]), earlier };
  expect(await sifted(names, experiment, options)).toEqual({ NAME_2: 'exited', NAME_8: 'tool' });
});

it('looks once at a name whose fate is as it was', async () => {
  const experiment = harness(() => ({ withheld: ['NAME_8'] }));
  const names = namesUpTo(1000);
  const earlier = new Map(names.map((name) => [name, name === 'NAME_8' ? [WITHHELD] : []]));
  expect(await sifted(names, experiment, { earlier })).toEqual({ NAME_8: 'tool' });
  expect(experiment.log.flat().sort()).toEqual(names.toSorted());
});
