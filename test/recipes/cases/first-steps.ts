import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { changed, control, projectReadme, readme, recipe, recipes } from '../pages.js';
import { installation, project } from '../project.js';
import { startedByNode } from '../sandbox.js';
import { expectCleanFor, ONLY_CLOUD } from '../session.js';

const first = readme('harness-env-rules', 'js');
const SPAWN = "import { spawn } from 'node:child_process';\n";
const wrapper = { programs: { 'my-wrapper': '#!/bin/sh\nexec codex "$@"\n' } };
const throughWrapper = changed(first.code, "spawn('codex'", "spawn('my-wrapper'");

// `installProject` has run it.
recipe('the installed package has both pages', installation, () => {
  for (const page of ['README.md', 'RECIPES.md'])
    expect(existsSync(join(project, 'node_modules/harness-env-rules', page)), page).toBe(true);
});

recipe('the first example starts a clean Codex', first, async (code) => {
  const { argv, env } = await startedByNode(code);
  expect(argv).toEqual(['codex', 'exec', 'hello']);
  expectCleanFor('codex', env);
});

test('behind a wrapper script, a named agent keeps its login', async () => {
  expectCleanFor('codex', (await startedByNode(throughWrapper, wrapper)).env);
});

control('behind a wrapper script, a detected agent loses its login', async () => {
  const detecting = changed(throughWrapper, "agent: 'codex'", "agent: detectAgent(['my-wrapper'])");
  const { env } = await startedByNode(`import { detectAgent } from 'harness-env-rules';\n${detecting}`, wrapper);
  expectCleanFor('unknown', env);
});

const cloud = readme('Reference', 'js');
const startingClaude = (code) =>
  `${SPAWN}import { sanitizeEnv } from 'harness-env-rules';\n${code}spawn('claude', { env });`;

recipe("keep saves a cloud's credentials from strict", cloud, async (code) => {
  expectCleanFor('claude', (await startedByNode(startingClaude(code))).env, ONLY_CLOUD);
});

control('strict alone takes them', async () => {
  const { env } = await startedByNode(startingClaude(changed(cloud.code, /, keep: \[.*\]/, '')));
  expect(env).not.toHaveProperty('AWS_SECRET_ACCESS_KEY');
});

recipe("the project's README starts a clean Codex", projectReadme('Use it', 'js'), async (code) => {
  const { env } = await startedByNode(code);
  expectCleanFor('codex', env);
});

test('the table of exports has every export, and no other name', () => {
  const require = createRequire(join(project, 'package.json'));
  const exported = Object.keys({ ...require('harness-env-rules'), ...require('harness-env-rules/fixtures') });
  const [table] = /^\| export \|[\s\S]*?\n\n/m.exec(readme.text);
  const listed = table.split('\n').flatMap((row) => row.split('|')[1]?.match(/(?<=`)\w+/g) ?? []);
  expect(listed.sort()).toEqual(exported.sort());
});

test('the versions that the page names are the pinned ones', () => {
  const { dependencies } = createRequire(import.meta.url)('../libraries/package.json');
  for (const [name, version] of Object.entries(dependencies)) expect(recipes.text).toContain(`${name} ${version}`);
});
