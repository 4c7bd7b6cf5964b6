import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { describe, expect, it } from 'vitest';
import { cli, PROJECT, scratch } from '../support/cli.js';
import { FILE, rootWith, treeOf, yaml } from '../support/roots.js';
import { generateInto, smallRoot } from '../support/small-rules.js';

const commands = readdirSync(join(PROJECT, 'src/cli/commands')).map((file) => file.replace('.ts', ''));

it.each(commands)('%s has help with an example', (command) => {
  expect(cli([command, '--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(new RegExp(`Examples:\\n.*harness-env ${command}`)),
  });
});

it.each([
  [['scna', 'x'], 'Did you mean scan?'],
  [['diff'], "missing required argument 'target'"],
  [['diff', 'x', '--format', 'pdf'], 'Allowed choices'],
  [['diff', 'x', '--report', 'a.pdf'], 'must end in one of'],
  [['lint', '--root', 'nowhere'], 'has no classification/ folder'],
  [['update'], 'read-only'],
  [['scan', 'x', '--write'], 'read-only'],
  [['classify', 'A', '--as', 'config', '--reason', 'x'], 'read-only'],
])('%j is refused in one line', (args, cause) => {
  const { status, stdout, stderr } = cli(args);
  expect([status, stdout, stderr.trimEnd().split('\n')]).toEqual([2, '', [expect.stringContaining(cause)]]);
});

it('names a damaged ledger, and leaves it alone', () => {
  const root = rootWith({ [FILE]: yaml({}), 'extracted/claude.json': '{ "format": 1, "harn' });
  expect(cli(['generate'], { cwd: root })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("claude.json can't be read as a ledger"),
  });
});

describe.each([
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le'), /:1: .*UTF-16/],
  ['UTF-16 without a BOM', (text) => Buffer.from(text, 'utf16le').swap16(), /:1: .*UTF-16/],
  [
    'a Latin-1 byte',
    (text) => Buffer.from(Buffer.from(text).toString('latin1').replace('\n', '\n# caf\xe9\n'), 'latin1'),
    /:2: .*Latin-1/,
  ],
  [
    'a merge conflict',
    (text) => text.replace('\n', '\n<<<<<<< HEAD\n=======\n>>>>>>> other\n'),
    /:2: .*merge conflict/,
  ],
])('a file with %s', (_, saved, cause) => {
  const original = smallRoot();
  generateInto(original);
  writeFileSync(join(original.folder, 'masks.yaml'), 'masks:\n  m:\n    A: b\n');

  it.each([
    [FILE, 'classify A --as config --reason x', 2],
    [FILE, 'lint', 1],
    ['extracted/claude.json', 'generate', 2],
    ['generated/rules.json', 'generate', 2],
    ['generated/manifest.json', 'generate --check', 2],
    ['generated/exec.json', 'exec --root . -- true', 2],
    ['generated/fixtures/fixtures.json', 'verify -- env', 2],
    ['masks.yaml', 'masks --config masks.yaml', 2],
  ])('is named with its cause: %s, by %s', (file, line, code) => {
    const cwd = scratch();
    cpSync(original.folder, cwd, { recursive: true });
    writeFileSync(join(cwd, file), saved(readFileSync(join(cwd, file), 'utf8')));
    const before = treeOf(cwd);
    const { status, stdout, stderr } = cli(line.split(' '), { cwd });
    const said = (stdout + stderr).replaceAll(sep, '/');
    expect([status, said]).toEqual([code, expect.stringMatching(new RegExp(file + cause.source))]);
    expect(treeOf(cwd)).toEqual(before);
  });
});

describe('init', () => {
  it('starts a root with a package name of its own', () => {
    const root = join(scratch(), 'ours');
    expect(cli(['init', root, '--name', '@acme/agent-rules']).status).toBe(0);
    expect(JSON.parse(readFileSync(join(root, 'generated/typescript/package.json'), 'utf8')).name).toBe(
      '@acme/agent-rules',
    );
    expect(treeOf(join(root, 'extracted'))).toEqual(treeOf(join(PROJECT, 'extracted')));
    expect(cli(['generate', '--check'], { cwd: root }).status).toBe(0);
  });

  it.each([
    [{ 'classification/mine.yaml': 'x' }, [], 'nothing is overwritten'],
    [{ 'README.md': 'x' }, ['--name', 'Not A Name'], 'a package is named like'],
    [{ 'README.md': 'x' }, ['--name', 'fs'], 'Node has a module called fs'],
    [{ generated: 'x' }, [], 'nothing is overwritten'],
  ])('refuses, and leaves the folder as it was (%#)', (files, args, cause) => {
    const folder = scratch(files);
    expect(cli(['init', folder, ...args])).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
    expect(treeOf(folder)).toEqual(files);
  });
});
