import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { cli, scratch } from '../support/cli.js';
import { smallRoot } from '../support/small-rules.js';

const root = smallRoot();
beforeAll(() => expect(cli(['generate', '--root', root.folder]).status).toBe(0));

const verify = (args, options) => cli(['verify', '--root', root.folder, ...args], options);

/** A sanitizer that starts from the package's result, edits `env`, and prints it. */
function sanitizer(edit = '', separator = '\n') {
  const script = `
    const env = require(${JSON.stringify(join(root.generated, 'typescript'))}).sanitizeEnv(process.env, { agent: 'claude' });
    ${edit};
    for (const pair of Object.entries(env)) process.stdout.write(pair.join('=') + ${JSON.stringify(separator)});`;
  return ['--', process.execPath, '-e', script];
}

function resultOf(command, options) {
  const { status, stdout } = verify(['--agent', 'claude', '--json', ...command], options);
  return { status, ...JSON.parse(stdout) };
}

test.each(['\n', '\0', '\r\n'])('passes a sanitizer built on the package that ends entries with %j', (separator) => {
  expect(resultOf(sanitizer('console.log("a banner")', separator))).toEqual({
    status: 0,
    schema: 1,
    agent: 'claude',
    checked: { mustDrop: 9, mustSurvive: 6 },
    leaked: [],
    lost: [],
    replaced: [],
  });
});

test('reports the settings that a wipe loses', () => {
  const wipe = 'for (const name in env) if (name.startsWith("CLAUDE_")) delete env[name]';
  expect(resultOf(sanitizer(wipe))).toMatchObject({
    status: 1,
    leaked: [],
    lost: ['CLAUDE_LOGIN_TOKEN', 'CLAUDE_MODEL', 'CLAUDE_USE_CLOUD'],
  });
});

test('reports the markers that one unset leaks', () => {
  const { status, stdout } = verify(['--', 'env', '-u', 'CLAUDECODE', 'env']);
  expect(status).toBe(1);
  expect(stdout).toContain('  CLAUDE_PORT\n');
  expect(stdout).not.toContain('CLAUDECODE');
  expect(stdout).toMatch(/For daemon: 5 of 6 markers leaked, 0 of \d+ settings lost/);
});

test('an emptied marker leaks and a changed setting is lost, but a marker of its own is no fault', () => {
  const edit = 'env.CLAUDECODE = ""; env.CLAUDE_MODEL = "other"; env.CLAUDE_PORT = "80"';
  expect(resultOf(sanitizer(edit))).toMatchObject({
    leaked: ['CLAUDECODE'],
    lost: ['CLAUDE_MODEL'],
    replaced: ['CLAUDE_PORT'],
  });
});

test("the command sees none of the caller's other variables", () => {
  const env = { MINE: 'hush', CLAUDE_MODEL: 'hush' };
  expect(resultOf(sanitizer('if (Object.values(process.env).includes("hush")) process.exit(9)'), { env }).status).toBe(
    0,
  );
});

test.each([
  [['--', 'no-such-program'], 'no-such-program did not start (ENOENT)'],
  [['--', 'true'], 'true printed no NAME=value entry'],
  [['--', 'sh', '-c', 'env; exit 3'], 'sh ended with exit 3'],
  [['--', 'yes'], 'yes printed more than 16 MB'],
  [['--timeout', '1', '--', 'sleep', '20'], 'sleep still ran after 1 s'],
  [['--timeout', 'soon', '--', 'env'], 'whole number of seconds'],
  [['--agent', 'cluade', '--', 'env'], 'unknown agent "cluade"; known: claude'],
  [[], "missing required argument 'command'"],
])('%j gets exit 2', (args, message) => {
  expect(verify(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});

test('fixtures that are missing, empty or damaged are refused', () => {
  const folder = scratch({ 'classification/package.yaml': 'format: 1\n' });
  const refusal = () => cli(['verify', '--root', folder, '--', 'env']).stderr;
  expect(refusal()).toContain("can't be read (ENOENT)");
  cli(['generate', '--root', folder]);
  expect(refusal()).toContain('any sanitizer would pass');
  writeFileSync(join(folder, 'generated/fixtures/fixtures.json'), '{}');
  expect(refusal()).toContain('is damaged');
});

test("gives each fault its own rule's reason, or its family's", () => {
  const { details } = resultOf(sanitizer('env.CLAUDE_RUN_NEW = ""; delete env.CLAUDE_LOGIN_TOKEN'));
  expect(details).toEqual({
    CLAUDE_RUN_NEW: { class: 'identity', harness: 'claude', reason: 'All of CLAUDE_RUN_.', observed: false },
    CLAUDE_LOGIN_TOKEN: { class: 'login', harness: 'claude', reason: expect.stringMatching(/^Why/), observed: false },
  });
});

test.each([
  ['generated/rules.json', 'The names come without reasons'],
  ['extracted/claude.json', 'Some names may wrongly count as not seen in a run'],
])('still gives its verdict where %s is damaged', (file, note) => {
  const { folder } = smallRoot();
  cli(['generate', '--root', folder]);
  writeFileSync(join(folder, file), '{');
  expect(cli(['verify', '--root', folder, '--', 'env'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('6 of 6 markers leaked'),
    stderr: expect.stringContaining(note),
  });
});
