import { expect, it } from 'vitest';
import { provenIn } from '../extraction.js';

it.each([
  [
    'a spread',
    'const e = { ...process.env, A_A: "1", no_proxy: "*" }; e.B_B',
    { read: 'B_B', planted: 'A_A no_proxy' },
  ],
  [
    'Object.assign',
    'const e = Object.assign({}, process.env, { A_A: "1" }); Object.assign(process.env, { B_B: "1" })',
    { planted: 'A_A B_B' },
  ],
  [
    'a loop that copies',
    'const e = {}; for (const [k, v] of Object.entries(process.env)) e[k] = v; e.A_A = "1"',
    { planted: 'A_A' },
  ],
  [
    'entries put together again',
    'const e = Object.fromEntries(Object.entries(process.env).filter(([, v]) => v)); e.A_A = "1"',
    { planted: 'A_A' },
  ],
  [
    'defaults that a loop sets',
    'for (const [k, v] of Object.entries({ A_A: "1" })) if (flag) process.env[k] = String(v)',
    { planted: 'A_A' },
  ],
  [
    'entries that a loop hands on',
    'const e = {}; for (const [k, v] of Object.entries({ A_A: process.env.A_A, B_B: "1" })) e[k] = v; run("x", { env: e })',
    { read: 'A_A', planted: 'B_B' },
  ],
  [
    'objects that all spread one another',
    `var ${[...'abcdefghijklmnop'].map((name) => `${name} = { ${[...'abcdefghijklmnop'].map((other) => `...${other}`)} }`)}; a = { ...process }; p.env.a_a; p.other.B_B`,
    { read: 'a_a' },
  ],
])('follows %s', async (_, source, proven) => {
  expect(await provenIn(source)).toEqual(proven);
});

it.each([
  ['a copy of something else', 'const o = Object.assign({ ...defaults }, { A_A: "1" }); o.B_B'],
  ['a local Object', 'function f(Object) { return Object.assign({}, process.env).A_A }'],
])('leaves alone %s', async (_, source) => {
  expect(await provenIn(source)).toEqual({});
});
