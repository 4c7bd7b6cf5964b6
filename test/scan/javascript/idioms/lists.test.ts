import { expect, it } from 'vitest';
import { provenIn } from '../extraction.js';

it.each([
  [
    'a loop that reads',
    'for (const k of ["A_A", "no_proxy"]) process.env[k]; ["C_C"].some((k) => process.env[k])',
    { read: 'A_A C_C no_proxy' },
  ],
  [
    'a loop that deletes',
    'const L = ["A_A"], M = new Set([...L, "B_B"]); const e = { ...process.env }; M.forEach((k) => delete e[k])',
    { removed: 'A_A B_B' },
  ],
  [
    'a list that grows',
    'const L = ["A_A"].concat(["B_B"]); L.push("C_C"); for (let i = 0; i < 3; i++) delete process.env[L[i]]',
    { removed: 'A_A B_B C_C' },
  ],
  [
    "a helper whose methods are called like a Set's",
    `const K = "A_A", L = "B_B", M = "C_C", N = "D_D";
    function early() { flags.add(L); flags.add(M) }
    var flags = { has: (k) => k in process.env, add(k) { process.env[k] = "1" } };
    flags.has(K); ((given) => given.has(N))(flags)`,
    { read: 'A_A D_D', planted: 'B_B C_C' },
  ],
  ['a table of records', 'for (const { key } of [{ key: "A_A", label: "B_B" }]) process.env[key]', { read: 'A_A' }],
  [
    'names mapped to undefined',
    'use({ ...process.env, ...Object.fromEntries(["A_A"].map((k) => [k, undefined])) })',
    { removed: 'A_A' },
  ],
  [
    'a list from a helper, call by call',
    'const unique = (xs) => [...new Set(xs)]; unique(["B_B"]); for (const k of unique(["A_A"])) process.env[k]',
    { read: 'A_A' },
  ],
])('follows %s', async (_, source, proven) => {
  expect(await provenIn(source)).toEqual(proven);
});

it.each([['a list that indexes another object', 'for (const k of ["A_A", "B_B"]) delete table[k]']])(
  'leaves alone %s',
  async (_, source) => {
    expect(await provenIn(source)).toEqual({});
  },
);
