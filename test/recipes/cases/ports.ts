// Each port is installed by the command that leads up to its example, outside the sandbox and offline.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import glob from 'fast-glob';
import { expect, test } from 'vitest';
import { run } from '../../ports/install.js';
import { PROJECT, scratch } from '../../support/cli.js';
import { readme, recipe, recipes } from '../pages.js';
import { copyGenerated } from '../project.js';
import { play, startedBy, startedByShell } from '../sandbox.js';
import { expectCleanFor, ONLY_CLOUD } from '../session.js';

const example = (language) => readme('Other languages', language);

/** A new project with `files`, in which `before`, the example's command and `after` have run. */
function built(language, files, before, after = '') {
  const [, command] = /after `(.*)`:$/.exec(example(language).lead);
  const cwd = scratch(files);
  copyGenerated(cwd);
  run(['/bin/sh', '-ec', [before, command, after].join('\n')], { cwd });
  return cwd;
}

function expectStrictCodex({ argv, env }) {
  expect(argv).toEqual(['codex', 'exec', 'hello']);
  expectCleanFor('codex', env, ONLY_CLOUD);
}

let withVenv: string | undefined;
function inPython(code) {
  withVenv ??= built('python', {}, '/usr/bin/python3 -m venv venv; . venv/bin/activate; export PIP_NO_INDEX=1');
  return ['/opt/built/venv/bin/python recipe.py', { files: { 'recipe.py': code }, mounts: { '/opt/built': withVenv } }];
}

recipe('Python', example('python'), async (code) => {
  expectStrictCodex(await startedBy(...inPython(code)));
});

// That SDK is on PyPI alone, which the tests don't use. This shows what any child gets of os.environ.
recipe("Python, scrubbed for Claude's SDK", recipes("Claude's Agent SDK in Python", 'python'), async (code) => {
  const [command, setup] = inPython(`${code}
import subprocess
from harness_env_rules import sanitize_env
subprocess.run("claude", env=os.environ)
subprocess.run("codex", env=sanitize_env(with_every_login, agent="codex"))`);
  const { starts } = await play(`in_session ${command}`, { ...setup, session: { CLAUDE_CODE_SIMPLE: '1' } });
  expectCleanFor('claude', starts[0].env, { CLAUDE_CODE_SIMPLE: undefined });
  expectCleanFor('codex', starts[1].env);
});

recipe('Rust', example('rust'), async (code) => {
  const files = {
    'Cargo.toml': '[package]\nname = "daemon"\nedition = "2021"\nversion = "0.0.0"\n',
    'src/main.rs': code,
  };
  const folder = built('rust', files, 'export CARGO_NET_OFFLINE=true', 'cargo build --quiet');
  expectStrictCodex(await startedBy('/opt/built/target/debug/daemon', { mounts: { '/opt/built': folder } }));
});

recipe('Go', example('go'), async (code) => {
  const main = `package main\nimport ("os"; "os/exec")\n${code}func main() { if err := runCodex(); err != nil { panic(err) } }`;
  const folder = built('go', { 'main.go': main }, 'go mod init daemon', 'go build');
  expectStrictCodex(await startedBy('/opt/built/daemon', { mounts: { '/opt/built': folder } }));
});

recipe('a shell', example('sh'), async (code) => {
  expectStrictCodex(await startedByShell(code));
});

test.each([
  ['Python', 'python/*/__init__.py', 'NAME'],
  ['Rust', 'rust/src/lib.rs', 'NAME'],
  ['Go', 'go/*.go', '^(func|var) NAME'],
])('%s has the names that the README lists for it', (language, files, declaration) => {
  const paths = glob.sync(files, { cwd: join(PROJECT, 'generated'), absolute: true });
  const source = paths.map((path) => readFileSync(path, 'utf8')).join('\n');
  const row = readme.text.split('\n').find((line) => line.startsWith(`| ${language} |`));
  const isDeclared = (name) => new RegExp(`\\b${declaration.replace('NAME', name)}\\b`, 'm').test(source);
  expect(row.match(/(?<=`)\w+(?=`)/g).filter((name) => !isDeclared(name))).toEqual([]);
});
