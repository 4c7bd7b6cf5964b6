import { expect, it } from 'vitest';
import { provenIn } from '../extraction.js';

it.each([
  [
    'a property',
    'process.env.A_A; process.env["B_B"]; process?.env?.C_C; process["env"].D_D',
    { read: 'A_A B_B C_C D_D' },
  ],
  [
    'other spellings of the environment',
    'globalThis.process.env.A_A; Bun.env.B_B; global.process?.env.C_C; import.meta.env.D_D',
    { read: 'A_A B_B C_C D_D' },
  ],
  [
    'tests of presence',
    '"A_A" in process.env; Object.hasOwn(process.env, "B_B"); process.env.hasOwnProperty("C_C"); ({}).hasOwnProperty.call(process.env, "D_D")',
    { read: 'A_A B_B C_C D_D' },
  ],
  ['an assignment', 'process.env.A_A = "1"', { planted: 'A_A' }],
  [
    'a value that may be undefined',
    'run("x", { env: { A_A: flag ? "1" : undefined } })',
    { planted: 'A_A', removed: 'A_A' },
  ],
  ['a default', 'process.env.A_A ??= "1"', { read: 'A_A', planted: 'A_A' }],
  [
    'a chain of deletes',
    'const e = { ...process.env }; delete e.A_A, delete e["B_B"]; e.C_C = void 0',
    { removed: 'A_A B_B C_C' },
  ],
  [
    'Reflect',
    'Reflect.get(process.env, "A_A"); Reflect.set(process.env, "B_B", "1"); Reflect.deleteProperty(process.env, "C_C")',
    { read: 'A_A', planted: 'B_B', removed: 'C_C' },
  ],
  ['aliases', 'let a, b; a = process.env; b = flag ? a : {}; const p = process; b.A_A; p.env.B_B', { read: 'A_A B_B' }],
  [
    'names in lower and mixed case',
    'const e = process.env; e.http_proxy; e.windir; e.SystemRoot; e["ProgramFiles(x86)"]',
    { read: 'ProgramFiles(x86) SystemRoot http_proxy windir' },
  ],
  [
    'a value that is only handed on',
    'import { spawn } from "node:child_process"; const e = {}; e.A_A = process.env.A_A; spawn("x", [], { env: e })',
    { read: 'A_A' },
  ],
  [
    'the env of something unknown, in upper case only',
    'export function f(deps) { return [deps.env.A_A, deps.env.region, deps.env.max_size] }',
    { read: 'A_A' },
  ],
])('follows %s', async (_, source, proven) => {
  expect(await provenIn(source)).toEqual(proven);
});

it.each([
  ['methods', 'process.env.toString(); process.env.hasOwnProperty; process.env.constructor; process.env.__proto__'],
  [
    'what holds an environment',
    'const context = { env: process.env, MAX_SIZE: 1 }; context.MAX_SIZE; context.cwd; process.STDOUT_FD',
  ],
  [
    "a value's own properties",
    'const settings = { LOG_LEVEL: "info" }; settings.LOG_LEVEL.length; delete settings.LOG_LEVEL',
  ],
  ['an env that is plainly something else', 'const site = { env: { IS_LIVE: true } }; site.env.IS_LIVE'],
])('leaves alone %s', async (_, source) => {
  expect(await provenIn(source)).toEqual({});
});
