import { expect, it } from 'vitest';
import { provenIn } from './extraction.js';

const APP = 'const app = JSON.parse(text).name || "codex";';

it.each([
  ['a constant', `${APP} const key = app.toUpperCase() + "_DIR"; process.env[key]`, { read: 'CODEX_DIR' }],
  ['a write', `${APP} process.env[app.toUpperCase() + "_DIR"] = folder`, { planted: 'CODEX_DIR' }],
])("proves a harness's name that is built from its app's name, in %s", async (_, source, proven) => {
  expect(await provenIn(source)).toEqual(proven);
});

it.each([
  ['lies in no namespace', 'const app = "other"; process.env[app.toUpperCase() + "_DIR"]'],
  ['is one of a list', 'for (const part of ["A", "B"]) process.env["CODEX_" + part]'],
  ['follows from what a caller passes', 'const get = (part) => process.env["CODEX_" + part]; get("A")'],
])('leaves out a built name that %s', async (_, source) => {
  expect(await provenIn(source)).toEqual({});
});
