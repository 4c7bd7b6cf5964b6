import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { extract } from '../../src/scan/extract.js';
import { sourcesIn } from '../../src/scan/sources.js';
import { SILENT } from '../../src/support/progress.js';
import { buildOf, fileOf } from '../support/builds.js';
import { bunExecutable } from '../support/bun.js';
import { executable } from '../support/executables.js';

const READ = 'console.log(process.env.CLAUDE_CODE_READ);';
const BULK = `// ${'.'.repeat(2 ** 20)}\n`;

const executableBuild = (spec) => buildOf(fileOf(bunExecutable(spec)));
const scriptBuild = (source) => buildOf(fileOf(source, 'cli.js'), 'script');

test('reads a script as source, and hashes it', async () => {
  expect(await extract(scriptBuild(READ), SILENT)).toMatchObject({
    sha256: createHash('sha256').update(READ).digest('hex'),
    extraction: { method: 'source', proven: { read: ['CLAUDE_CODE_READ'] } },
  });
});

test('reads the modules of a Bun executable as source, and not its assets', async () => {
  const modules = [
    { source: READ },
    { source: 'console.log("→", process.env.CLAUDE_CODE_WIDE)', encoding: 'utf16le' },
    { source: 'console.log(process.env.CLAUDE_CODE_ASSET)', kind: 'asset' },
  ];
  const { extraction } = await extract(executableBuild({ modules }), SILENT);
  expect(extraction.proven.read.toSorted()).toEqual(['CLAUDE_CODE_READ', 'CLAUDE_CODE_WIDE']);
  expect(extraction.literals).not.toContain('CLAUDE_CODE_ASSET');
});

test('joins source and string table where only some modules have source', async () => {
  const build = executableBuild({ modules: [{}, { source: READ }], strings: { atoms: ['CLAUDE_CODE_COMPILED'] } });
  const { extraction } = await extract(build, SILENT);
  expect(extraction).toMatchObject({ method: 'string-table', proven: { read: ['CLAUDE_CODE_READ'] } });
  expect(extraction.literals).toContain('CLAUDE_CODE_COMPILED');
  expect(extraction.gaps.map(({ kind }) => kind)).toContain('no-source');
});

test('names the assets of a build without source as a gap', async () => {
  const modules = [{}, { name: 'SKILL.md.zst', source: 'x', kind: 'asset' }];
  const { extraction } = await extract(executableBuild({ modules, strings: { atoms: ['CLAUDE_CODE_A'] } }), SILENT);
  expect(extraction.gaps).toContainEqual(expect.objectContaining({ kind: 'unread-asset', items: ['SKILL.md.zst'] }));
});

test('refuses where some modules have no source and there is no table', async () => {
  const build = executableBuild({ modules: [{ source: READ }, {}] });
  await expect(extract(build, SILENT)).rejects.toThrow(/modules without source.*no compiled image/);
});

test.each([
  ['a script with no variable', () => scriptBuild('console.log(1)'), /yields no variable/],
  ['a table with no variable', () => executableBuild({ strings: { atoms: ['length'] } }), /yields no variable/],
  ['a large program of another kind', () => scriptBuild(`${BULK}console.log(process.env.HOME)`), /yields 0 names/],
])('refuses %s', async (_, build, cause) => {
  await expect(extract(build(), SILENT)).rejects.toThrow(cause);
});

test('a build without source has no source modules', async () => {
  expect((await sourcesIn(executableBuild({ strings: { atoms: ['CLAUDE_CODE_A'] } }))).modules).toEqual([]);
  expect((await sourcesIn(buildOf(fileOf(executable('linux-x64'))))).modules).toEqual([]);
});
