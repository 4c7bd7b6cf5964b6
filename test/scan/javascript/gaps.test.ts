import { describe, expect, it } from 'vitest';
import { extractionOf, provenIn } from './extraction.js';

const repeated = (length, piece) => Array.from({ length }, (_, index) => piece(index)).join('');
const itemsIn = async (sources) =>
  Object.fromEntries((await extractionOf(sources)).gaps.map((gap) => [gap.kind, gap.items]));
const names = (count) => `[${repeated(count, (index) => `"N_${index}",`)}]`;

it('names places by file, line and column, sorted, and counts them', async () => {
  const { gaps } = await extractionOf({
    'lib/b.js': '\n  process.env[secret()];\r\nprocess.env[secret()]',
    'a.js': 'f(process.env[secret()])',
  });
  expect(gaps).toMatchObject([{ kind: 'computed-name', count: 3, items: ['a.js:1:3', 'b.js:2:3', 'b.js:3:1'] }]);
  expect(JSON.stringify(gaps)).not.toContain('secret');
});

it.each([
  [
    'computed-name',
    'one call of a helper',
    'const get = (k) => process.env[k]; get("A_A");\nget(ask())',
    ['main.js:2:1'],
  ],
  [
    'computed-name',
    'a part of a list',
    'for (const k of ["A_A", ..."B_B C_C".split(" ")])\nprocess.env[k]',
    ['main.js:2:1'],
  ],
  [
    'computed-name',
    "a part of a child's environment",
    'run("x", { env:\n{ ...process.env, ...load() } })',
    ['main.js:2:1'],
  ],
  [
    'escaped-environment',
    "a callback's this",
    '["A_A"].forEach(function (k) { delete this[k] },\nprocess.env)',
    [expect.stringMatching(/^main.js:/)],
  ],
  [
    'escaped-environment',
    "a function's this",
    '(function () { return this.A_A }).call(process.env)',
    [expect.stringMatching(/^main.js:/)],
  ],
  ['computed-name', 'a name that is too long', `process.env.${'A'.repeat(201)}`, ['main.js:1:1']],
  ['assembled-name', 'a prefix', 'for (const k of ["A_A"]) delete process.env["INPUT_" + k]', ['INPUT_A_A']],
  ['doubtful-name', 'a plain word in a list', 'for (const k of ["windir"]) process.env[k]', ['windir']],
  ['doubtful-name', 'a plain word on a parameter', 'function f(e) { return e.windir } f(process.env)', ['windir']],
  ['untraced-object', 'an unknown object', 'process.env.A_A; export function f(e) { delete e.A_A }', ['A_A']],
  [
    'untraced-list',
    'an addition',
    'const L = ["A_A"], more = (l) => l.push("B_B"); more(L); for (const k of L) process.env[k]',
    ['B_B'],
  ],
  ['escaped-environment', 'an unknown function', 'schema.parse(process.env)', ['main.js:1:1']],
  [
    'pattern-filter',
    'a prefix',
    'for (const k in process.env) if (k.startsWith("A_"))\ndelete process.env[k]',
    ['main.js:2:1'],
  ],
  [
    'pattern-filter',
    'a regular expression',
    'const e = {}; for (const k in process.env) if (!/^A_/.test(k))\ne[k] = process.env[k]',
    ['main.js:2:1'],
  ],
  [
    'unclear-filter',
    'a test that guards no write',
    'log(Object.keys(process.env).filter((k) => k !== "A_A"))',
    ['A_A'],
  ],
])('has %s for %s', async (kind, _, source, items) => {
  expect(await itemsIn(source)).toEqual({ [kind]: items });
});

it.each([
  ['a loop over all variables', 'for (const k in process.env) log(process.env[k])'],
  [
    'a copy of those with a value',
    'const e = {}; for (const k in process.env) if (process.env[k] !== undefined) e[k] = process.env[k]',
  ],
  ['a helper whose name is optional', 'const get = (k) => k && process.env[k]; get("A_A"); get()'],
  ['a deep property of something else', 'function f(o) { return o.a.b.c.MAX_SIZE } f({})'],
])('has none for %s', async (_, source) => {
  expect(await itemsIn(source)).toEqual({});
});

describe('a limit', () => {
  const chain = (count, link) => repeated(count, (index) => link(`a${index + 1}`, `a${index}`));
  const aliases = (count, first) => `var a0 = ${first}; ${chain(count, (to, from) => `var ${to} = ${from};`)}`;
  const helpers = (count, body) =>
    `const a0 = (x) => ${body}; ${chain(count, (to, from) => `const ${to} = (x) => ${from}(x);`)}`;
  const nested = (count, inner) => `${'{ a: '.repeat(count)}${inner}${' }'.repeat(count)}`;

  // Each program uses N_0, within the limit at the first size and beyond it at the second.
  it.each([
    ['aliases of an environment', 100, 500, 'long-chain', (n) => `${aliases(n, 'process.env')} a${n}.N_0`],
    ['aliases of a name', 100, 500, 'long-chain', (n) => `${aliases(n, '"N_0"')} process.env[flag ? "A_A" : a${n}]`],
    [
      'aliases of a helper',
      100,
      500,
      'long-chain',
      (n) => `const get = (k) => process.env[k]; get("A_A"); ${aliases(n, 'get')} a${n}("N_0")`,
    ],
    [
      'properties before a name',
      2,
      3,
      'long-chain',
      (n) => `const get = (o) => process.env[o${'.a'.repeat(n)}]; get(${nested(n, '"N_0"')})`,
    ],
    [
      'properties before an environment',
      1,
      2,
      'long-chain',
      (n) => `const get = (o) => o${'.a'.repeat(n)}.vars.N_0; get(${nested(n, '{ vars: process.env }')})`,
    ],
    [
      'changes to a name',
      6,
      7,
      'long-chain',
      (n) => `const get = (k) => process.env[k${'.toUpperCase()'.repeat(n)}]; get("N_0")`,
    ],
    [
      'names',
      4999,
      5000,
      'many-values',
      (n) => `for (const k of [${repeated(n, (i) => `"M_${i}",`)} "N_0"]) process.env[k]`,
    ],
    [
      'records',
      199,
      200,
      'many-values',
      (n) => `for (const { k } of [${'{ k: "A_A" },'.repeat(n)} { k: "N_0" }]) process.env[k]`,
    ],
    [
      'properties of an argument',
      11,
      12,
      'many-values',
      (n) => `const get = (o) => process.env[${repeated(n, (i) => `o.p${i} ?? `)} o.last]; get({ last: "N_0" })`,
    ],
    [
      'spreads',
      100,
      400,
      'many-values',
      (n) => `const a0 = { k: "N_0" }; ${chain(n, (to, from) => `const ${to} = { ...${from} };`)} process.env[a${n}.k]`,
    ],
    [
      'methods of one name',
      4,
      5,
      'many-values',
      (n) =>
        `${repeated(n, (i) => `class C${i} { readFlag(k) { return process.env[k] } }`)} new C0().readFlag("A_A"); unknown.readFlag("N_0")`,
    ],
    ['helpers around a name', 5, 6, 'many-helpers', (n) => `${helpers(n, 'process.env[x]')} a${n}("N_0")`],
    [
      'calls of a helper',
      5000,
      5100,
      'many-helpers',
      (n) => `const get = (k) => process.env[k]; ${'get("A_A");'.repeat(n)} get("N_0")`,
    ],
    [
      'wrappers around a spawn',
      5,
      6,
      'many-helpers',
      (n) => `${helpers(n, 'run("x", { env: x })')} a${n}({ N_0: "1" })`,
    ],
    [
      'copies before a filter',
      3,
      4,
      'unclear-filter',
      (n) =>
        `const a0 = process.env; ${chain(n, (to, from) => `const ${to} = { ...${from} };`)} for (const k in a${n}) if (k === "N_0") delete a${n}[k]`,
    ],
    [
      "helpers around a filter's list",
      1,
      2,
      'long-chain',
      (n) =>
        `${helpers(n, '{ for (const k in process.env) if (x.includes(k)) delete process.env[k] }')} a${n}(["N_0"])`,
    ],
    [
      'names that get a value each',
      20,
      21,
      'bulk-write',
      (n) => `for (const k of ${names(n)}) process.env[k] = saved(k)`,
    ],
  ])('on %s is a gap', async (_, within, beyond, kind, programOf) => {
    expect(Object.values(await provenIn(programOf(within))).join(' ')).toMatch(/\bN_0\b/);
    expect(await itemsIn(programOf(within))).not.toHaveProperty(kind);
    expect(await itemsIn(programOf(beyond))).toHaveProperty(kind);
  });

  it('is none where no environment is near', async () => {
    expect(await itemsIn(`${helpers(9, 'table[x]')} a9("A_A")`)).toEqual({});
  });
});
