import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { extractFromJavaScript, MAX_MODULE_MB } from '../../../src/scan/javascript/index.js';
import { Refusal } from '../../../src/support/errors.js';
import { SILENT } from '../../../src/support/progress.js';
import { extractionOf, modulesOf, provenIn } from './extraction.js';

const padded = (source, size) => `${source}\n//${'-'.repeat(size)}`;
const repeated = (length, piece) => Array.from({ length }, (_, index) => piece(index)).join('');
const gapsIn = async (sources) =>
  Object.fromEntries((await extractionOf(sources)).gaps.map((gap) => [gap.kind, gap.count]));

it('takes whole strings and property names for literals, and no prose', async () => {
  const { literals } = await extractionOf(
    '"I_I"; f("A_A", `B_`, x.C_C, { D_D: 1 }, "set E_E first", /F_F/); let G_G // H_H',
  );
  expect(literals.toSorted()).toEqual(['A_A', 'B_', 'C_C', 'D_D']);
});

it.each([
  ['a BOM, a shebang and CRLF', '\ufeff#!/usr/bin/env node\r\nprocess.env.A_A;\r\n'],
  ['sloppy code', 'with (x) { var let_ = 010 } process.env.A_A; return'],
  ['a CommonJS wrapper', '(function (exports, require, module) { process.env.A_A })'],
  ['decorators and an accessor field', '@f class C { @g accessor x = process.env.A_A }'],
  ['a regular expression that this Node lacks', '/(?i:a)(?<n>b)|(?<n>c)/v.test(process.env.A_A)'],
  ['a name that is declared twice, and an export of none', 'let a; let a; export { b }; process.env.A_A'],
  ['a call in parentheses through `?.`', 'const o = { f: (e) => e.A_A }; (o?.f)(process.env)'],
  [
    'recent syntax',
    'import x from "y" with { type: "json" }; await using z = f(); class C { static { process.env.A_A } }',
  ],
])('reads a module with %s', async (_, source) => {
  expect(await provenIn(source)).toEqual({ read: 'A_A' });
});

it('reads UTF-16', async () => {
  const bytes = Buffer.from('"→"; process.env.A_A', 'utf16le');
  const { proven } = await extractFromJavaScript([{ name: 'a.js', bytes, encoding: 'utf16le' }], SILENT);
  expect(proven.read).toEqual(['A_A']);
});

it('gives the same in threads as without', async () => {
  const [a, b] = ['export const e = process.env', 'import { e } from "./a.js"; delete e.A_A; e.B_B = "1"'];
  const threaded = await extractionOf({ 'a.js': padded(a, 300_000), 'b.js': padded(b, 400_000) });
  expect(threaded).toEqual(await extractionOf({ 'a.js': a, 'b.js': b }));
  expect(threaded.proven.removed).toEqual(['A_A']);
});

describe('a gap for an unread module', () => {
  const good = padded('process.env.A_A', 300_000);

  it('names one that does not parse, with none of its code', async () => {
    const { proven, gaps } = await extractionOf({ 'good.js': good, 'bad.js': 'function secret( {' });
    expect(proven.read).toEqual(['A_A']);
    expect(gaps).toEqual([
      { kind: 'unparsed-module', detail: expect.not.stringContaining('secret'), count: 1, items: ['bad.js'] },
    ]);
  });

  it('counts one that nests too deep', async () => {
    expect(await gapsIn({ 'good.js': good, 'deep.js': '('.repeat(50_000) })).toEqual({ 'too-deep': 1 });
  });
});

describe('refuses', () => {
  it('a build whose bulk does not parse', async () => {
    const extraction = extractionOf({ 'good.js': 'process.env.A_A', 'bad.js': padded('function (', 100) });
    await expect(extraction).rejects.toThrow(Refusal);
    await expect(extraction).rejects.toThrow('bad.js does not parse');
  });

  it('a build with many modules that do not parse', async () => {
    const bad = Object.fromEntries(Array.from({ length: 30 }, (_, index) => [`${index}.js`, ')']));
    await expect(extractionOf({ ...bad, 'good.js': padded('', 300_000) })).rejects.toThrow('20 other modules failed');
  });

  it("source that exhausts the linker's budget, and not half as much of it", async () => {
    const names = repeated(4000, (index) => `"N_${index}",`);
    const tangle = (uses) => `for (const k of [${names}]) { ${repeated(uses, (index) => `k.p${index}.A_A;`)} }`;
    expect(await provenIn(tangle(750))).toEqual({});
    const extraction = extractionOf(tangle(1500));
    await expect(extraction).rejects.toThrow(Refusal);
    await expect(extraction).rejects.toThrow('more tangled than any known release');
  });

  it('a module over the limit', async () => {
    const [module] = modulesOf('');
    const huge = { ...module, bytes: Buffer.alloc(MAX_MODULE_MB * 2 ** 20 + 1) };
    await expect(extractFromJavaScript([huge], SILENT)).rejects.toThrow(`limit of ${MAX_MODULE_MB} MB`);
  });
});

it('ends on any tangle of definitions, and proves nothing without an environment', async () => {
  const name = fc.constantFrom('a', 'b', 'c');
  const forms =
    'X|X.A_A|X[Y]|X(Y)|({...X, B_B: Y})|[...X, "C_C"]|((a) => X(Y))|Object.keys(X)|X.map(Y)|Object.assign(X, Y)|X + "_D"|new Proxy(X, Y)|Object.fromEntries(X)';
  const expression = fc
    .tuple(fc.constantFrom(...forms.split('|')), name, name)
    .map(([form, x, y]) => form.replaceAll(/\bX\b/g, x).replaceAll(/\bY\b/g, y));
  const statement = fc
    .tuple(name, fc.constantFrom('', '.A_A', '[b]'), expression)
    .map(([to, key, value]) => `${to}${key} = ${value};`);
  const holds = fc.asyncProperty(fc.array(statement, { maxLength: 25, size: 'max' }), async (statements) => {
    expect(await provenIn(`var a, b, c; ${statements.join('')}`)).toEqual({});
    expect((await provenIn(`var a = process.env, b, c; a.Z_Z; ${statements.join('')}`)).read).toContain('Z_Z');
  });
  await fc.assert(holds, { seed: 4, numRuns: 200 });
});
