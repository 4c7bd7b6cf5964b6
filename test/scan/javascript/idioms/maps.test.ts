import { expect, it } from 'vitest';
import { provenIn } from '../extraction.js';

it.each([
  [
    'a copy of the environment',
    'const m = new Map(Object.entries(process.env)); m.get("A_A"); m.set("B_B", "1"); m.delete("C_C")',
    { read: 'A_A', planted: 'B_B', removed: 'C_C' },
  ],
  [
    "a child's variables",
    'const m = new Map([["A_A", "1"]]); m.set("B_B", "1"); run("x", { env: Object.fromEntries(m) })',
    { planted: 'A_A B_B' },
  ],
  [
    'a table of keys',
    'const m = new Map([["home", "A_A"], ["other", "B_B"]]); process.env[m.get("home")]',
    { read: 'A_A' },
  ],
  [
    'the keys of one from another module',
    {
      'main.js': 'import { m } from "./a.js"; for (const k in process.env) if (m.has(k)) delete process.env[k]',
      'a.js': 'export const m = new Map([["A_A", "B_B"]])',
    },
    { removed: 'A_A' },
  ],
])('follows %s', async (_, source, proven) => {
  expect(await provenIn(source)).toEqual(proven);
});

it('leaves alone any other Map', async () => {
  expect(await provenIn('const m = new Map([["A_A", 1]]); m.set("B_B", 2); m.get("A_A"); m.delete("B_B")')).toEqual({});
});
