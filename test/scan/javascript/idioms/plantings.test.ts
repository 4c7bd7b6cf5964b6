import { expect, it } from 'vitest';
import { extractionOf, provenIn } from '../extraction.js';

const plantingsIn = async (source) => (await extractionOf(source)).plantings.map((names) => names.join(' '));

it('groups a literal with the assignments that follow it', async () => {
  const source = `
    function markers(id) { const m = { A_A: "1", B_B: id }; if (id) m.C_C = "1"; return m }
    run("x", { env: { ...process.env, ...markers(1) } })`;
  expect(await plantingsIn(source)).toEqual(['A_A B_B C_C']);
});

it('counts what a literal spreads, but not its base', async () => {
  const source = `
    const base = () => ({ ...process.env, IN_BASE: "1" });
    const notes = () => ({ C_C: "1" });
    function child() { return { ...base(), A_A: "1", ...(flag && { B_B: "1" }), ...notes() } }`;
  expect(await plantingsIn(source)).toEqual(['A_A B_B C_C', 'C_C', 'IN_BASE']);
});

it('keeps apart what two functions add to one base', async () => {
  const source = `
    const base = () => ({ ...process.env });
    function f() { const e = base(); e.A_A = "1"; e.B_B = "1" }
    function g() { const e = base(); e.C_C = "1" }`;
  expect(await plantingsIn(source)).toEqual(['A_A B_B', 'C_C']);
});

it("groups a function's writes to the process's own environment, through a helper too", async () => {
  const source = `
    const set = (k, v) => { process.env[k] = v };
    function f() { process.env.A_A = "1"; set("B_B", "1") }
    function g() { set("C_C", "1") }`;
  expect(await plantingsIn(source)).toEqual(['A_A B_B', 'C_C']);
});

it('counts a value that a function works out, with a fallback', async () => {
  expect(await provenIn('var attempt; run("x", { env: { A_A: attempt(() => id(), "none") } })')).toEqual({
    planted: 'A_A',
  });
});

it.each([
  ['an unrelated object', 'const codes = { NOT_FOUND: "404" }; codes.GONE_AWAY = "410"; send(codes)'],
  ['functions whose names a bundler kept', 'var keep; run("x", { env: { A_A: keep((a) => a, "A_A") } })'],
  ['an export table', 'run("x", { env: { A_A: () => a } })'],
  [
    'a long list that is rewritten',
    `for (const k of ${JSON.stringify([...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `A_${letter}`))}) process.env[k] = f(k)`,
  ],
  ['a schema', 'const schema = z.object({ A_A: z.string() }); schema.parse(process.env)'],
  ['a schema of objects', 'check("x", { env: { A_A: { type: "string" } } })'],
])('takes %s for no planting', async (_, source) => {
  expect(await provenIn(source)).toEqual({});
});

it.each([
  ['a constant', (list) => `for (const k of ${list}) process.env[k] = "1"`],
  ['one value', (list) => `const id = newId(); ${list}.forEach((k) => { process.env[k] = id })`],
  ['entries', (list) => `run("x", { env: Object.fromEntries(${list}.map((k) => [k, "a b"])) })`],
  [
    'a table',
    (list) =>
      `for (const [k, v] of Object.entries({ ${JSON.parse(list).map((k) => `${k}: "1"`)} })) process.env[k] = v`,
  ],
])('plants any number of names with %s', async (_, programOf) => {
  for (const length of [20, 21, 300]) {
    const names = Array.from({ length }, (_, index) => `N_${index}`);
    expect(await provenIn(programOf(JSON.stringify(names)))).toEqual({ planted: names.toSorted().join(' ') });
  }
});
