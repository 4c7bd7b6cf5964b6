// The packages' names are nobody's in the registries. A command that asks a registry for one would get a stranger's code.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import glob from 'fast-glob';
import { expect, it } from 'vitest';
import { PROJECT } from './support/cli.js';

const RUNNERS = 'npx|pnpx|bunx|uvx|(?:npm|bun) (?:exec|x)|(?:pnpm|yarn) dlx|pipx run';
const INSTALLERS = '(?:npm|pnpm|yarn|bun|pip3?|pipx|uv|poetry|cargo) (?:install|add|i)';
const NAMES = String.raw`harness[-_]env(?:[-_](?:rules|exec))?|\{\{package\.(?:npm|distribution)\}\}`;
const FETCH = new RegExp(
  String.raw`\b(?:${RUNNERS}|${INSTALLERS})((?:\s+-[\w=-]*)*)[\s=]+['"]?(?:${NAMES})(?![\w./-]*[\w/])`,
  'g',
);

/** With `--no`, npx runs what is installed, or fails. */
const fetchesIn = (text) =>
  [...text.matchAll(FETCH)].filter(([, options]) => !/\s--no(\s|$)/.test(options)).map(([command]) => command);

it.each([
  ['`npx harness-env doctor`', 1],
  ['Run npx harness-env.', 1],
  ['npx\nharness-env', 1],
  ['npx -y harness-env@latest', 1],
  ['npx --package=harness-env x', 1],
  ['npx --no-audit harness-env-exec -- codex', 1],
  ['npm exec -- harness-env', 1],
  ['npm install --save-dev harness-env-rules', 1],
  ['pip install {{package.distribution}}', 1],
  ['cargo add harness-env-rules', 1],
  ['npx --no -- harness-env doctor', 0],
  ['npm install harness-env-rules-1.0.0.tgz', 0],
  ['npm install harness-env/generated/typescript', 0],
  ['npx @openai/codex', 0],
])('counts the fetches in %j', (text, count) => {
  expect(fetchesIn(text)).toHaveLength(count);
});

it('nothing that we write or print asks a registry for one of our names', () => {
  const patterns = ['*.{md,yml,json}', '{docs,templates,src,scripts,.github,.ci}/**', 'generated/**/*.md'];
  const files = glob.sync(patterns, { cwd: PROJECT, dot: true });
  expect(files).toEqual(expect.arrayContaining(['README.md', 'action.yml', '.github/workflows/upgrade.yml']));
  const found = files.flatMap((file) =>
    fetchesIn(readFileSync(join(PROJECT, file), 'utf8')).map((command) => `${file}: ${command}`),
  );
  expect(found).toEqual([]);
});
