import { expect, it } from 'vitest';
import { provenIn } from '../extraction.js';

it.each([
  [
    'an env option',
    'import { spawn } from "node:child_process"; spawn("x", [], { env: { A_A: "1", B_B: undefined } })',
    { planted: 'A_A', removed: 'B_B' },
  ],
  [
    'options that are made beforehand',
    'const options = { env: { A_A: "1" } }; require("child_process").execFile("x", options)',
    { planted: 'A_A' },
  ],
  [
    "a bundled library's options",
    'q({ cwd: "/", env: { A_A: "1" } }); r("x", { env: { B_B: "1" } })',
    { planted: 'A_A B_B' },
  ],
  [
    'a wrapper',
    'import { spawn } from "node:child_process"; const run = (extra) => spawn("x", [], { env: { ...process.env, ...extra } }); run({ A_A: "1" })',
    { planted: 'A_A' },
  ],
  [
    'an env that goes into a queue, by its names',
    'queue.push({ id, env: { A_A: "1", B_B: "1", C_C: "1" } }); process.env.A_A; process.env.B_B',
    { read: 'A_A B_B', planted: 'A_A B_B C_C' },
  ],
])('follows %s', async (_, source, proven) => {
  expect(await provenIn(source)).toEqual(proven);
});

it.each([
  ['an env that is a setting of something else', 'export default { name: "site", env: { IS_LIVE: "yes" } }'],
  ["a WebAssembly instance's imports", 'new WebAssembly.Instance(code, { env: { on_data: f, TABLE_BASE: 0 } })'],
  ['imports that are made beforehand', 'const i = { env: {} }; i.env.table_base = 0; WebAssembly.instantiate(code, i)'],
])('leaves alone %s', async (_, source) => {
  expect(await provenIn(source)).toEqual({});
});
