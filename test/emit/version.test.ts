import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { record } from '../../src/ledger/record.js';
import { Refusal } from '../../src/support/errors.js';
import { PROJECT, scratch } from '../support/cli.js';
import { treeOf } from '../support/roots.js';
import {
  buildOf,
  entry,
  generateInto as generate,
  smallFiles,
  smallLedgers,
  smallRoot,
} from '../support/small-rules.js';

function generatedRoot() {
  const root = smallRoot();
  expect(generate(root)).toMatchObject({ version: '1.0.0', bump: 'first' });
  return root;
}

const adding = (item) => (file) => file.entries.push(item);

test.each([
  ['nothing', () => {}, '1.0.0', []],
  ['a reason', (file) => Object.assign(file.entries[0], { reason: 'Other words.' }), '1.0.1', []],
  ['a class with the same verdict', (file) => Object.assign(file.entries[0], { class: 'host' }), '1.0.1', []],
  ['a new setting', (file) => file.settings.push('CLAUDE_NEW'), '1.0.1', []],
  ['an entry for what a family drops', adding(entry('CLAUDE_RUN_X_TOKEN', 'identity')), '1.0.1', []],
  ['a new marker', adding(entry('CLAUDE_NEW', 'identity')), '1.1.0', ['CLAUDE_NEW']],
  ['a removed marker', (file) => file.entries.splice(1, 1), '1.1.0', ['CLAUDE_PORT']],
  ['a setting inside a family', adding(entry('CLAUDE_RUN_X', 'config')), '1.1.0', ['CLAUDE_RUN_X']],
  ['a setting that strict dropped', (file) => file.settings.push('CLAUDE_N_TOKEN'), '1.1.0', ['CLAUDE_N_TOKEN']],
  ['a removed family', (file) => file.entries.splice(4, 1), '1.1.0', ['CLAUDE_RUN_*']],
  [
    'a condition',
    (file) => file.profile.subscription[0].unless.pop(),
    '1.1.0',
    ['values with a password', 'ANTHROPIC_API_KEY'],
  ],
  [
    'a set',
    (file) => Object.assign(file, { sets: [{ lead: 'CLAUDE_PORT', names: ['CLAUDE_MODEL'], reason: 'x' }] }),
    '1.1.0',
    ['CLAUDE_MODEL'],
  ],
  [
    'a git block',
    (file) => Object.assign(file, { gitConfig: [{ entries: ['a.b=c'], beside: ['CLAUDECODE'], reason: 'x' }] }),
    '1.1.0',
    ["git's settings"],
  ],
  ['a default', adding(entry('CLAUDE_URL', 'config', { defaults: ['none'] })), '1.1.0', ['values that count as unset']],
])('%s moves the version once, as the policy says', (_, edit, version, changed) => {
  const root = generatedRoot();
  const files = smallFiles();
  edit(files['claude/all']);
  const plan = generate(root, files);
  expect([plan.version, plan.changes.map(({ name }) => name)]).toEqual([version, changed]);
  expect(generate(root, files)).toMatchObject({ version, bump: 'none', changes: [] });
});

test('new evidence is a patch, and a new constant of residue a verdict', () => {
  const root = generatedRoot();
  const withEvidence = record(smallLedgers(), [buildOf('claude', '1.9.0', ['CLAUDE_PORT'])]);
  expect(generate(root, smallFiles(), withEvidence).version).toBe('1.0.1');
  const withConstant = record(withEvidence, [buildOf('codex', '0.6.0', [], { TERM: 'plain' })]);
  expect(generate(root, smallFiles(), withConstant)).toMatchObject({
    version: '1.1.0',
    previousVersion: '1.0.1',
    changes: [{ name: 'TERM', before: expect.stringMatching(/"dumb"$/), after: expect.stringMatching(/or "plain"$/) }],
  });
});

test.each([
  ['another package name', (files) => Object.assign(files.package.package, { name: 'other' }), '1.0.1'],
  ['a fixture alone', (files) => files.protected.protected[0].agents.push('daemon'), '1.0.1'],
  [
    'a link, which no package holds',
    (files) => Object.assign(files['claude/all'].entries[0], { link: 'https://example.com/' }),
    '1.0.0',
  ],
])('with the same rules, %s is versioned by what ships', (_, edit, version) => {
  const root = generatedRoot();
  const files = smallFiles();
  edit(files);
  expect([generate(root, files).version, generate(root, files).version]).toEqual([version, version]);
});

test.each([
  ['a template', 'templates/go/sanitize.go', 'package envrules', 'package envrules // mended'],
  ['the evaluator', 'dist/runtime/package.bundle.cjs', 'must be an array', 'has to be an array'],
  ['the shell filter', 'templates/sh/main.awk', 'no command to run', 'nothing to run'],
  ['the code that quotes', 'dist/emit/quote.js', "padStart(8, '0')", "padStart(8, '0').toUpperCase()"],
])('a fix to %s is a patch, once', (_, file, before, after) => {
  const root = generatedRoot();
  const tool = scratch();
  for (const part of ['dist', 'templates', 'package.json'])
    cpSync(join(PROJECT, part), join(tool, part), { recursive: true });
  symlinkSync(join(PROJECT, 'node_modules'), join(tool, 'node_modules'));
  writeFileSync(join(tool, file), readFileSync(join(tool, file), 'utf8').replace(before, after));
  const args = [join(tool, 'dist/cli/bin.cjs'), 'generate', '--root', root.folder];
  const generateWithFix = () => spawnSync(process.execPath, args, { env: {}, encoding: 'utf8' }).stdout;
  expect(generateWithFix()).toContain('from 1.0.0 to 1.0.1');
  expect(generateWithFix()).toBe('The rules are at version 1.0.1.\ngenerated/ is up to date.\n');
});

test.each([
  ['a damaged file', (folder) => writeFileSync(join(folder, 'go/table.go'), '')],
  ['a deleted port', (folder) => rmSync(join(folder, 'rust'), { recursive: true })],
  ['an edited changelog', (folder) => writeFileSync(join(folder, 'typescript/CHANGELOG.md'), '## 9\n')],
  ['a deleted manifest', (folder) => rmSync(join(folder, 'manifest.json'))],
  ['a deleted rules.json', (folder) => rmSync(join(folder, 'rules.json'))],
])('mending %s needs no version', (_, damage) => {
  const root = generatedRoot();
  const before = treeOf(root.generated);
  damage(root.generated);
  generate(root);
  expect(treeOf(root.generated)).toEqual(before);
});

test('the changelog gains a section with each version, and outlives the loss of either file that holds it', () => {
  const root = generatedRoot();
  const files = smallFiles();
  files['claude/all'].entries.push(entry('CLAUDE_NEW', 'identity', { reason: 'Names | a <run>.' }));
  generate(root, files);
  files['claude/all'].settings.push('CLAUDE_PLAIN');
  for (const lost of ['typescript/CHANGELOG.md', 'manifest.json']) {
    rmSync(join(root.generated, lost));
    generate(root, files);
  }
  const text = readFileSync(join(root.generated, 'typescript/CHANGELOG.md'), 'utf8');
  expect(text.match(/^## .*/gm)).toEqual(['## 1.1.1', '## 1.1.0', '## 1.0.0']);
  expect(text).toContain(
    '| CLAUDE_NEW | passes for every agent | dropped for every agent | Names \\| a &#60;run&#62;. |',
  );
});

test('one new setting changes at most 15 generated files', () => {
  const root = generatedRoot();
  const before = treeOf(root.generated);
  const files = smallFiles();
  files['claude/all'].settings.push('CLAUDE_NEW');
  generate(root, files, record(smallLedgers(), [buildOf('claude', '1.11.0', ['CLAUDE_NEW'])]));
  const changed = Object.entries(treeOf(root.generated)).filter(([path, text]) => text !== before[path]);
  expect(changed.length).toBeLessThanOrEqual(15);
  expect(
    changed
      .filter(([, text]) => text.includes('CLAUDE_NEW'))
      .map(([path]) => path)
      .sort(),
  ).toEqual([
    'fixtures/fixtures.json',
    'go/table.go',
    expect.stringMatching(/^python.*_table.py$/),
    'rules.json',
    'rust/src/table.rs',
    'typescript/fixtures.json',
    'typescript/table.cjs',
  ]);
});

function editRules(root, edit) {
  const path = join(root.generated, 'rules.json');
  writeFileSync(path, edit(readFileSync(path, 'utf8')));
}

test('CRLF and a BOM in rules.json change nothing', () => {
  const root = generatedRoot();
  editRules(root, (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`);
  expect(generate(root).bump).toBe('none');
});

test.each([
  ['cut short', (text) => text.slice(0, 500), /is damaged \(it is not JSON\); restore it/],
  ['in a merge', (text) => `<<<<<<< HEAD\n${text}`, /rules.json:1: this is a merge conflict marker/],
  ['null', () => 'null', /is damaged \(top level/],
  ['without a version', (text) => text.replace('"1.0.0"', '"one"'), /is damaged \(version/],
  ['with a broken rule', (text) => text.replace('"drops":[]', '"drops":7'), /is damaged \(names\./],
  ['of a later format', (text) => text.replace('"format": 1', '"format": 2'), /has format 2.*upgrade harness-env/],
])('a rules.json %s is refused', (_, edit, message) => {
  const root = generatedRoot();
  editRules(root, edit);
  expect(() => generate(root)).toThrow(message);
  expect(() => generate(root)).toThrow(Refusal);
});
