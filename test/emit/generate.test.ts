import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { beforeAll, describe, expect, test } from 'vitest';
import { compileRoot } from '../../src/classify/rules/compile.js';
import { planGeneration } from '../../src/emit/generate.js';
import { packageNames } from '../../src/emit/package-names.js';
import { cli, PROJECT, scratch } from '../support/cli.js';
import { treeOf } from '../support/roots.js';
import {
  classificationOf,
  entry,
  HOSTILE_NAME,
  HOSTILE_REASON,
  smallFiles,
  smallLedgers,
  smallRoot,
} from '../support/small-rules.js';

const generate = (folder, ...args) => cli(['generate', '--root', folder, ...args]);
const require = createRequire(import.meta.url);

describe('a generated root', () => {
  const root = smallRoot();
  const read = (path) => readFileSync(join(root.generated, path), 'utf8');
  beforeAll(() =>
    expect(generate(root.folder)).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('neither a build nor a link'),
    }),
  );

  test('has a rules.json that fits its schema', () => {
    const rules = JSON.parse(read('rules.json'));
    const validate = new Ajv2020().compile(JSON.parse(read('rules.schema.json')));
    expect(validate(rules), JSON.stringify(validate.errors)).toBe(true);
    expect(rules).toMatchObject({ format: 1, version: '1.0.0', releases: { claude: '1.10.0', codex: '0.5.0' } });
    expect(rules.names.TERM.evidence).toEqual(['observed']);
    expect(rules.names[HOSTILE_NAME].reason).toBe(HOSTILE_REASON);
  });

  test.each(['index.mjs', 'index.cjs'])('keeps any text mere text in %s', async (file) => {
    const path = join(root.generated, 'typescript', file);
    const rules = file.endsWith('.cjs') ? require(path) : await import(path);
    expect(rules.explainEnv({ [HOSTILE_NAME]: '1' })).toEqual([
      { name: HOSTILE_NAME, class: 'identity', reason: HOSTILE_REASON },
    ]);
    expect(['CLAUDE_MODEL', '__proto__', 'LANG', 'NEW'].map(rules.classify)).toStrictEqual([
      { class: 'config', harness: 'claude' },
      { class: 'config' },
      { class: 'config', reason: 'Why lang is config.' },
      undefined,
    ]);
    expect(Object.keys(rules).sort().join(' ')).toBe(
      'FILTER_PATH RELEASES RULES_VERSION classify composeMasks detectAgent explainEnv maskOptions paneLine sanitizeEnv scrubProcessEnv unsetArgs',
    );
    expect(read('typescript/table.cjs')).not.toContain('</script>');
  });

  test('has the same fixtures as JSON, as TypeScript and in the package', async () => {
    const fixtures = JSON.parse(read('fixtures/fixtures.json'));
    expect(fixtures.MUST_DROP.daemon).toContain(HOSTILE_NAME);
    expect({ ...(await import(join(root.generated, 'fixtures/fixtures.ts'))) }).toEqual(fixtures);
    expect(require(join(root.generated, 'typescript/fixtures.cjs'))).toEqual(fixtures);
  });

  test('lists every dropped name in the reference, each on one row', () => {
    const rows = read('REFERENCE.md').split('\n');
    const cells = (start) => rows.find((row) => row.startsWith(`| ${start}`))?.split(/(?<!\\)\|/);
    expect(cells('CLAUDE_PORT')).toEqual([
      '',
      ' CLAUDE_PORT ',
      ' claude ',
      ' dropped for every agent ',
      ' Why claude_port is host. ',
      '',
    ]);
    expect(cells('CLAUDE_RUN\\_\\*')).toHaveLength(6);
    expect(cells('TERM')).toHaveLength(6);
    expect(cells('CLAUDE_MODEL')).toBeUndefined();
    expect(cells('A"')).toHaveLength(6);
    expect(cells('A"')[4]).toMatch(
      /^[^<{\u2028]*\\\[a\\\]\(b\) ends in \\\\ \(\[source\]\(https:\/\/example.com\/a_%28b%29%7cc\)\) $/,
    );
  });
});

test('--check reports drift with exit 1, and writes nothing', () => {
  const root = smallRoot();
  expect(generate(root.folder, '--check').status).toBe(1);
  expect(existsSync(root.generated)).toBe(false);
  generate(root.folder);
  expect(generate(root.folder, '--check')).toMatchObject({ status: 0, stdout: expect.stringContaining('up to date') });
  appendFileSync(join(root.generated, 'go/table.go'), '\n');
  writeFileSync(join(root.generated, 'notes.txt'), '');
  const drift = generate(root.folder, '--check');
  expect(drift.status).toBe(1);
  expect(drift.stdout).toContain('generated/go/table.go: differs\ngenerated/notes.txt: stray\n');
  expect(generate(root.folder).stdout).toContain(
    'Left generated/notes.txt, which harness-env did not write.\nWrote 1 file',
  );
  expect(generate(root.folder, '--check')).toMatchObject({
    status: 1,
    stdout: expect.not.stringContaining('run "harness-env generate"'),
  });
});

test("a renamed package loses its old files, and keeps those that are somebody else's", () => {
  const root = smallRoot();
  generate(root.folder);
  const old = join(root.generated, 'python/team_agent_rules');
  writeFileSync(join(old, 'mine.py'), 'mine');
  appendFileSync(join(old, '_rule.py'), '# edited');
  writeFileSync(join(root.classification, 'package.yaml'), 'format: 1\npackage: { name: other }\n');
  expect(generate(root.folder).stdout).toContain('Removed generated/python/team_agent_rules/_table.py.');
  expect(readdirSync(old).sort()).toEqual(['_rule.py', 'mine.py']);
});

test.each(['REFERENCE.md', 'go', 'go/go.mod', 'manifest.json', 'rules.json', 'exec.json/a'])(
  "somebody else's generated/%s is a refusal, and stays",
  (path) => {
    const folder = scratch({ 'classification/package.yaml': 'format: 1\n', [`generated/${path}`]: 'mine' });
    const before = treeOf(folder);
    expect(generate(folder)).toMatchObject({ status: 2, stderr: expect.stringMatching(/^[^\n]+\n$/) });
    expect(treeOf(folder)).toEqual(before);
  },
);

test('a rule that drops a protected name gets one line and exit 2, and nothing is written', () => {
  const files = smallFiles();
  files['shared/all'].entries.push(entry('HTTPS_PROXY', 'identity'));
  const root = smallRoot(files);
  expect(generate(root.folder)).toMatchObject({ status: 2, stderr: expect.stringMatching(/^.*HTTPS_PROXY.*\n$/) });
  expect(existsSync(root.generated)).toBe(false);
});

test('a root with no entries and no ledgers generates a package that drops nothing', () => {
  const folder = scratch({ 'classification/package.yaml': 'format: 1\n' });
  expect(generate(folder).status).toBe(0);
  expect(require(join(folder, 'generated/typescript')).sanitizeEnv({ CLAUDECODE: '1' })).toEqual({ CLAUDECODE: '1' });
});

test('the bytes depend on no path', () => {
  const [first, second] = [smallRoot(), smallRoot()].map((root) =>
    planGeneration(root, compileRoot(classificationOf(), smallLedgers())),
  );
  expect(first.files).toEqual(second.files);
  expect([...first.files.values()].join('')).not.toContain(PROJECT);
});

test('the committed generated/ is up to date', () => {
  expect(generate(PROJECT, '--check')).toMatchObject({ status: 0 });
});

test.each([
  ['agent-rules', 'agent-rules', 'agent_rules'],
  ['@a.team/rules_2', 'a-team-rules-2', 'a_team_rules_2'],
  ['@3m/env', 'rules-3m-env', 'rules_3m_env'],
])('the ports of %s are %s', (name, distribution, identifier) => {
  expect(packageNames({ name })).toMatchObject({
    npm: name,
    distribution,
    pythonModule: identifier,
    rustLibrary: identifier,
    goModule: distribution,
  });
});

test.each([
  ['class', 'class_rules class class'],
  ['json', 'json_rules json json'],
  ['fn', 'fn fn_rules fn'],
  ['time', 'time_rules time time-rules'],
])('%s is lengthened only in the languages that reserve it', (name, expected) => {
  const { pythonModule, rustLibrary, goModule } = packageNames({ name });
  expect([pythonModule, rustLibrary, goModule].join(' ')).toBe(expected);
});
