import fc from 'fast-check';
import { minifySync } from 'rolldown/utils';
import { describe, expect, it } from 'vitest';
import { bodiesIn } from '../../../../src/scan/javascript/parse/outline.js';
import { readInPieces, readModule } from '../../../../src/scan/javascript/read-module.js';
import { extractionOf, modulesOf, provenIn } from '../extraction.js';
import { ENVIRONMENTS, KEYS, LISTS, LOOPS, USES } from '../rewrites/forms.js';

const EVERY_BODY = { least: 0, whole: 0 };
const inPieces = (source) => readInPieces(source, bodiesIn(source, EVERY_BODY));
const whole = (source) => readInPieces(source, []);
/** Makes a module, or a body, large enough to be cut up. */
const PADDING = `/*${'-'.repeat(200_000)}*/`;

describe('a module in pieces gives the same terms at the same places as whole', () => {
  function expectSame(source) {
    expect(whole(source)).toBeDefined();
    expect(inPieces(source)).toEqual(whole(source));
  }

  it.each([
    ['a variable that is declared further down', 'function f() { delete e.A_A } var e = process.env'],
    ['a `var` that hides another', 'var e = process.env; function f() { e.A_A; if (g) { var e } }'],
    ['await and yield', 'async function* f() { yield await process.env.A_A; g(async () => { await x }) }'],
    ['await and yield as names', 'function f() { var await = process.env, yield = await; yield.A_A }'],
    ['sloppy code', 'function f() { with (x) { g(010) } } return'],
    ['what only a module has', 'export function f() { return import.meta.env.A_A }'],
    ['private names and `new.target`', 'class A { #e = process.env; m() { f(() => { this.#e.A_A; new.target }) } }'],
    ['a function as a default value', 'function f(a = () => { x.A_A }, { [g(() => { x.B_B })]: b }) { a().C_C }'],
    ['a directive', 'function f() { "A_A"; process.env.B_B }'],
    ['characters of two code units', '"😀"; function f() { "😀"; x[y] } function g() { x[z] }'],
  ])('with %s', (_, source) => expectSame(source));

  it('in any form, as written and minified', () => {
    const pick = (forms) => fc.constantFrom(...forms);
    const forms = fc.tuple(...[ENVIRONMENTS, KEYS, LISTS, LOOPS, Object.values(USES).flat()].map(pick));
    const holds = fc.property(forms, ([environment, keys, list, loop, access]) => {
      const source = `${environment((e) => keys((k) => access(e, k)))};
        f(function () { ${list}; ${loop('L', () => access('process.env', 'k'))} })`;
      expectSame(source);
      expectSame(minifySync('main.js', source, { module: false }).code);
    });
    fc.assert(holds, { seed: 19, numRuns: 150 });
  });
});

describe('where the outline is wrong', () => {
  const body = `{ process.env.A_A /*${'-'.repeat(500)}*/ }`;

  it.each([
    ['a block that looks like a body', `f()\n${body}`],
    ['a division that looks like a regular expression', `x = {} / 2 + "/() => ${body}"; process.env.A_A`],
  ])('about %s, the module is parsed whole', async (_, source) => {
    expect(inPieces(source)).toBeUndefined();
    expect(await provenIn(`${PADDING}${source}`)).toEqual({ read: 'A_A' });
  });

  it.each(['{ a } function g() { b }', '{ a } // }', '{ a }; // }', '{ a'])('the parser refuses the body %j', (cut) => {
    const head = 'function f() ';
    const bodies = [{ start: head.length, end: head.length + cut.length, inner: [] }];
    expect(readInPieces(`${head}${cut}\n`, bodies)).toBeUndefined();
  });

  it('no text gives other terms in pieces than whole', () => {
    const scraps = [
      ...['x = () => {', 'function f() {', 'if (x) {', 'f()\n{', 'x = {', '}', '}', '}', '});', 'f(() => {'],
      ...['/', '"', '`', '${', '//', '/*', '*/', '\n', ';', 'x.A_A', 'x.A_A;', 'x++', '<!--', 'x = {} / 2'],
    ];
    let compared = 0;
    const holds = fc.property(fc.array(fc.constantFrom(...scraps), { minLength: 2, maxLength: 7 }), (parts) => {
      const source = parts.join(' ');
      const facts = bodiesIn(source, EVERY_BODY).length > 0 ? inPieces(source) : undefined;
      if (!facts) return;
      compared++;
      expect(facts).toEqual(whole(source));
    });
    fc.assert(holds, { seed: 19, numRuns: 20_000 });
    expect(compared).toBeGreaterThan(100);
  });
});

it('a fault inside a piece leaves the whole module unread', () => {
  const [module] = modulesOf(`process.env.A_A; function f() { ${PADDING} let = = }`);
  expect(readModule(module)).toBe('unparsed-module');
});

it("a gap inside a piece has the module's line and column", async () => {
  const source = `function f() { ${PADDING} }\r\nfunction g() {\r\n  h(() => { ${PADDING}\r\n  "é"; process.env[key] }) }`;
  const { gaps } = await extractionOf(source);
  expect(gaps).toMatchObject([{ kind: 'computed-name', items: ['main.js:4:8'] }]);
});
