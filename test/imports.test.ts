import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import glob from 'fast-glob';
import { expect, it } from 'vitest';
import { PROJECT } from './support/cli.js';

/** A stage imports only from itself and from the stages after it. */
const STAGES =
  'cli report launch doctor emit classify ledger trace observe targets scan unpack table harnesses support runtime'.split(
    ' ',
  );

const source = join(PROJECT, 'src');
const stageOf = (file) => file.split('/')[0];
const imports = glob.sync('**/*.ts', { cwd: source }).flatMap((file) => {
  const specifiers = readFileSync(join(source, file), 'utf8').matchAll(
    /(?:^(?:import|export|\}).* from |^import |\bimport\()'([^']+)'/gm,
  );
  return [...specifiers].map(([, to]) => ({
    file,
    to: to.startsWith('.') ? posix.join(posix.dirname(file), to) : `package:${to}`,
  }));
});

it('has a place in the order for every folder of src/', () => {
  expect([...new Set(imports.map(({ file }) => stageOf(file)))].sort()).toEqual(STAGES.toSorted());
});

it('imports one way between stages', () => {
  const own = imports.filter(({ to }) => !to.startsWith('package:'));
  expect(own.filter(({ file, to }) => STAGES.indexOf(stageOf(to)) < STAGES.indexOf(stageOf(file)))).toEqual([]);
});

it('has no circle of imports, not even of types', () => {
  const done = new Set();
  const circles = [];
  function visit(file, above) {
    if (above.includes(file)) circles.push([...above.slice(above.indexOf(file)), file].join(' > '));
    if (above.includes(file) || done.has(file)) return;
    for (const { to } of imports.filter((one) => one.file === file))
      visit(to.replace(/\.js$/, '.ts'), [...above, file]);
    done.add(file);
  }
  for (const { file } of imports) visit(file, []);
  expect(circles).toEqual([]);
});

it('only joins and stores in ledger/: it takes the shapes of results, and runs nothing', () => {
  const reached = imports.filter(
    ({ file, to }) => stageOf(file) === 'ledger' && /^(observe|trace|scan|targets|unpack)\/|cache|lock/.test(to),
  );
  expect([...new Set(reached.map(({ to }) => to))].sort()).toEqual([
    'observe/observation.js',
    'scan/extraction.js',
    'scan/scan.js',
    'trace/effects.js',
  ]);
});

it('imports nothing into the evaluator that ships', () => {
  expect(imports.filter(({ file, to }) => stageOf(file) === 'runtime' && stageOf(to) !== 'runtime')).toEqual([]);
});

it('reaches a harness only through the list of descriptors', () => {
  const outside = imports.filter(({ file }) => stageOf(file) !== 'harnesses');
  expect(outside.filter(({ to }) => /^harnesses\/(claude|codex|gemini|opencode)\//.test(to))).toEqual([]);
});
