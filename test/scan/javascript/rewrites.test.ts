// One program, written in many ways, must give the same evidence. Where it doesn't, there must be a gap.
import { minifySync } from 'rolldown/utils';
import { describe, expect, it } from 'vitest';
import { extractionOf } from './extraction.js';
import { BRANCHES, ENVIRONMENTS, KEYS, LISTS, LOOPS, SIEVES, TESTS, USES } from './rewrites/forms.js';

const NAMES = ['A_A', 'B_B'];

/** One pair of forms in this many is tried, which keeps the test quick. With 1, all are. */
const STRIDE = 4;

/** Each form of each table while the rest stay plain, and pairs of forms from two tables. */
function* combinationsOf(tables) {
  const plain = tables.map(([first]) => first);
  for (const [i, one] of tables.entries()) {
    for (const [j, other] of [...tables.entries()].slice(i + 1)) {
      for (const [m, a] of one.entries()) {
        for (const [n, b] of other.entries()) {
          if (m === 0 || n === 0 || (m + n) % STRIDE === 0) yield plain.with(i, a).with(j, b);
        }
      }
    }
  }
}

/** The program as it is written, and as a minifier leaves it. */
function spellingsOf(source) {
  return [source, minifySync('main.js', source, { module: false }).code];
}

/** The programs that claim what is untrue, that lose evidence without a gap, and that lose it with one. */
async function faultsOf(sources, use) {
  const faults = { untrue: [], silent: [], withGap: [] };
  for (const source of sources) {
    const { proven, gaps } = await extractionOf(source).catch((cause) => {
      throw new Error(source, { cause });
    });
    const claims = Object.entries(proven).flatMap(([kind, names]) => names.map((name) => [kind, name]));
    if (claims.some(([kind, name]) => kind !== use || !NAMES.includes(name))) faults.untrue.push(source);
    else if (claims.length < NAMES.length) faults[gaps.length > 0 ? 'withGap' : 'silent'].push(source);
  }
  return faults;
}

async function expectAlike(use, tables, programOf) {
  const sources = new Set([...combinationsOf(tables)].flatMap((forms) => spellingsOf(programOf(...forms))));
  const { untrue, silent, withGap } = await faultsOf(sources, use);
  expect({ untrue, silent }).toEqual({ untrue: [], silent: [] });
  // A gap for everything would be no reading at all.
  expect(withGap.length / sources.size).toBeLessThan(0.2);
}

describe.each(Object.entries(USES))('%s', (use, forms) => {
  it('under single names', () =>
    expectAlike(use, [ENVIRONMENTS, KEYS, forms], (environment, keys, access) =>
      environment((e) => keys((k) => access(e, k))),
    ));

  it('in a loop over a list', () =>
    expectAlike(
      use,
      [LISTS, LOOPS, forms],
      (list, loop, access) => `${list}; ${loop('L', () => access('process.env', 'k'))}`,
    ));
});

describe.each([
  ['a list of names to remove', 'removed', (test) => `!(${test})`],
  ['a list of names to keep', 'read', (test) => test],
])('%s', (_, use, stays) => {
  const writes = [
    (e, test) => [stays(test), `out[k] = ${e}[k]`],
    (e, test) => [stays(test), `Reflect.set(out, k, ${e}[k])`],
    (e, test) => [stays(test), `((n) => { out[n] = ${e}[n] })(k)`],
    (e, test) => [`!(${stays(test)})`, `delete ${e}[k]`],
    (e, test) => [`!(${stays(test)})`, `${e}[k] = void 0`],
  ];
  const filter = (e, [setup, test], loop, branch, write) =>
    `${setup}; const out = {}; ${loop(`Object.keys(${e})`, (skip) => branch(...write(e, test), skip))}`;

  it('in a loop over all keys', () =>
    expectAlike(
      use,
      [TESTS, LOOPS, BRANCHES, writes],
      (...forms) => `${LISTS[0]}; ${filter('process.env', ...forms)}`,
    ));

  it('whatever the environment and the list', () =>
    expectAlike(
      use,
      [ENVIRONMENTS, LISTS, writes],
      (environment, list, write) => `${list}; ${environment((e) => filter(e, TESTS[0], LOOPS[0], BRANCHES[0], write))}`,
    ));

  it('without a branch', () =>
    expectAlike(
      use,
      [SIEVES, TESTS],
      (sieve, [setup, test]) => `${LISTS[0]}; ${setup}; ${sieve('process.env', stays(test))}`,
    ));
});
