import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parseClassification } from '../../src/classify/load.js';
import { licenseLine } from '../../src/emit/license.js';
import { cli, PROJECT, scratch } from '../support/cli.js';
import { releasedRoot } from '../support/released.js';
import { yaml } from '../support/roots.js';
import { generateInto, smallFiles, smallRoot } from '../support/small-rules.js';

const read = (...path) => readFileSync(join(...path), 'utf8');
const MIT = read(PROJECT, 'LICENSE');

/** What the manifests of a root say, and the one text that all of its packages carry. */
function termsOf(folder) {
  const file = (path) => read(folder, 'generated', path);
  const [text, ...others] = ['typescript', 'python', 'rust', 'go'].map((port) => file(`${port}/LICENSE`));
  expect(others).toEqual([text, text, text]);
  const inToml = (path) => /^license = "(.*)"$/m.exec(file(path))?.[1];
  const fields = [
    JSON.parse(file('typescript/package.json')).license,
    /^License-Expression: (.*)$/m.exec(file('python/metadata.txt'))?.[1],
    inToml('python/pyproject.toml'),
    inToml('rust/Cargo.toml'),
  ];
  return { text, fields };
}

function generatedWith(settings) {
  const files = { ...smallFiles(), package: { format: 4, package: { name: 'acme-rules', ...settings } } };
  const root = smallRoot(files);
  generateInto(root, files);
  return root.folder;
}

function started(...options) {
  const folder = scratch();
  expect(cli(['init', folder, ...options]).status).toBe(0);
  return folder;
}

function regenerated(cwd) {
  expect(cli(['generate'], { cwd }).status).toBe(0);
  return cwd;
}

it('the tool and every package of its own are under MIT', () => {
  expect(MIT).toMatch(/^MIT License\n\nCopyright \(c\) the harness-env authors\n\nPermission is hereby granted/);
  expect(termsOf(PROJECT)).toEqual({ text: MIT, fields: Array(4).fill('MIT') });
  const manifests = [
    JSON.parse(read(PROJECT, 'package.json')),
    JSON.parse(read(PROJECT, 'package-lock.json')).packages[''],
  ];
  expect(manifests.map(({ license }) => license)).toEqual(['MIT', 'MIT']);
});

it.each([
  ['an overlay', () => started('--overlay')],
  ['a copy', () => started()],
  ['a root of the first release', () => regenerated(releasedRoot())],
  ['a root with an empty key', () => generatedWith({ license: '' })],
  ["a root that says npm's UNLICENSED", () => generatedWith({ license: 'UNLICENSED' })],
])('%s gets no licence, and carries our notice', (_, rootOf) => {
  const { text, fields } = termsOf(rootOf());
  expect(fields).toEqual(['UNLICENSED', undefined, undefined, undefined]);
  expect([text.split('\n')[0], text.endsWith(MIT)]).toEqual(['The owner of this package has not licensed it.', true]);
});

it("an owner's licence is in every manifest, and comes before our notice", () => {
  const license = '(LicenseRef-Acme OR GPL-2.0-or-later WITH Classpath-exception-2.0) AND MIT';
  const licenseText = '  For "Acme" & {{friends}}.\n\n\tNobody else.';
  const { text, fields } = termsOf(generatedWith({ license, licenseText, holder: 'Ærø <Acme>' }));
  expect(fields).toEqual(Array(4).fill(license));
  const own = `Copyright (c) Ærø <Acme>\n\nThis package is licensed under ${license}.\n\n${licenseText}\n\n`;
  expect([text.slice(0, own.length), text.endsWith(MIT)]).toEqual([own, true]);
});

it('init writes a licence in the format that has the key, and MIT then names both holders', () => {
  const folder = started('--empty', '--license', 'MIT', '--holder', 'Acme, Inc.');
  expect(read(folder, 'classification/package.yaml')).toMatch(/^format: 4\n/);
  expect(termsOf(folder).text).toBe(MIT.replace('Copyright', 'Copyright (c) Acme, Inc.\nCopyright'));
  expect(cli(['generate', '--check'], { cwd: folder }).status).toBe(0);
});

it.each([
  [
    { license: 'MIT', holder: 'the harness-env authors' },
    'Copyright (c) the harness-env authors, under the MIT License.',
  ],
  [{ license: 'MIT', holder: 'Acme' }, 'Copyright (c) Acme and the harness-env authors, under the MIT License.'],
  [
    { license: 'ISC', holder: 'Acme, Inc.' },
    /^Copyright \(c\) Acme, Inc\. Licensed under ISC\. .*harness-env authors.*MIT/,
  ],
  [{}, /^Not licensed by its owner\. .*harness-env authors.*MIT/],
])('one line says the same of %o', (settings, line) => {
  expect(licenseLine({ name: 'rules', ...settings })).toMatch(line);
});

describe('a bad value', () => {
  const notSpdx = [
    'mit',
    'Apache 2',
    'MIT or ISC',
    'MIT ORISC',
    'MIT OR',
    '(MIT',
    'MIT\nName: x',
    'MIT"',
    'LicenseRef-',
    ' ',
  ];
  it.each([
    ...[...notSpdx, 'DocumentRef-a:LicenseRef-b'].map((license) => [{ license }, 'an SPDX expression']),
    [{ license: MIT }, 'goes into "licenseText"'],
    [{ license: ['MIT'] }, 'license: expected text'],
    [{ licence: 'MIT' }, 'unknown key "licence"'],
    [{ licenseText: 'Ours.' }, 'needs a "license"'],
    [{ license: 'ISC', licenseText: 'a\0b' }, 'no control characters'],
    ...['Acme\nexit 1', 'Acme\rexit 1', 'Acme\u2028x'].map((holder) => [{ holder }, 'on one line']),
    ...['acme/rules', 'git@example.com:a/b', 'https://me:hunter2@example.com/a', 'https://example.com/a?t=hunter2'].map(
      (repository) => [{ repository }, 'a repository is written like'],
    ),
  ])('is one problem, on its line: case %#', (settings, message) => {
    const text = yaml({ format: 4, package: { name: 'rules', ...settings } });
    const { problems } = parseClassification(new Map([['classification/package.yaml', text]]));
    expect(problems).toEqual([expect.objectContaining({ message: expect.stringContaining(message) })]);
    expect(problems[0].place.line).toBeGreaterThan(3);
    expect(problems[0].message).not.toContain('hunter2');
  });

  it('stops init with one line', () => {
    expect(cli(['init', 'ours', '--empty', '--license', 'Apache 2'])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^.*an SPDX expression.*\n$/),
    });
  });
});
