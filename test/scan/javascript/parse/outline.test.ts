import { describe, expect, it } from 'vitest';
import { bodiesIn } from '../../../../src/scan/javascript/parse/outline.js';
import { readInPieces } from '../../../../src/scan/javascript/read-module.js';

const EVERY_BODY = { least: 0, whole: 0 };
const textsOf = (source, bodies) =>
  bodies.flatMap(({ start, end, inner }) => [source.slice(start, end), ...textsOf(source, inner)]);
const bodiesOf = (source, sizes = EVERY_BODY) => textsOf(source, bodiesIn(source, sizes));

/** The outline finds `{ here }` and nothing else, and the parser agrees. */
function expectOnlyHere(source) {
  expect(bodiesOf(source)).toEqual(['{ here }']);
  expect(readInPieces(source, bodiesIn(source, EVERY_BODY))).toBeDefined();
}

it.each([
  'function f(a = (1)) { here }',
  'x = async function* () /* ) */ { here }',
  'x = (a) => { here }',
  'x = a =>\r\n{ here }',
  'x = { get [key]() { here } }',
  'x = { if: 1, m() { here } }',
  'class A extends mixin(B) { static async #m() { here } }',
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is source text
  'x = `a${`${() => { here }}`}b`',
  'x = a.if(() => { here })',
])('finds the body in %j', expectOnlyHere);

it.each([
  'if (a) {} else if (b) {}',
  'for (;;) {} for await (a of b) {} while (a) {} do {} while (a);',
  'switch (a) {} try {} catch (e) {}',
  'x = a > {}; x = () => ({});',
  '#!/usr/bin/env node {\n',
  '// () => {\n /* () => { */',
  "x = \"() => {\\\"\" + '\\\\' + '}';",
  'x = `) { \\` \\${ $ {`;',
  'x = /[/]\\/{"/g;',
  'x = typeof /"/;',
  'if (a) /"/.test(b);',
  '{} /"/.test(b);',
  'x = [.../"/.exec(a)];',
  'x = a / "/";',
  'x = a.return / "/";',
  'x = f(a) / "/";',
  'x = a[0] / "/";',
  'x = a++ / "/";',
  'x = 1. / "/";',
  'x = é / "/";',
  'x = "a" /* b */ / "/";',
])('is not misled by %j', (before) => expectOnlyHere(`${before} x = () => { here }`));

it('leaves in what needs the `super` of its class', () => {
  expectOnlyHere('class A extends B { constructor() { f(() => { super() }, () => { here }) } }');
  expect(bodiesOf('f(() => { x = { m() { super.m() } } })')).toEqual(['{ x = { m() { super.m() } } }']);
});

describe('by size', () => {
  const source = 'f(() => { g(() => { a + b }, () => {}) }); /* and a little more */';

  it('cuts nothing out of a small module', () => {
    expect(bodiesOf(source, { least: 0, whole: source.length })).toEqual([]);
  });

  it('cuts nothing out of a small body', () => {
    expect(bodiesOf(source, { least: 0, whole: 40 })).toEqual(['{ g(() => { a + b }, () => {}) }']);
  });

  it('leaves in a body that is not worth a piece', () => {
    expect(bodiesOf(source, { least: 3, whole: 0 })).toEqual(['{ g(() => { a + b }, () => {}) }', '{ a + b }']);
  });
});
