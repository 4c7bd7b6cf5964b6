import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { CutOff, StepsApart } from '../../src/cli/jobs/steps-apart.js';
import { HARNESSES } from '../../src/harnesses/index.js';
import { SILENT } from '../../src/support/progress.js';
import { CLI, scratch, withHome } from '../support/cli.js';
import { claudeScript, geminiBundle, inFolder, isolate, packageOf } from '../support/packages.js';
import { mockRegistry } from '../support/registry.js';
import { FILE, rootWith, scanned, treeOf, yaml } from '../support/roots.js';

const CLAUDE = packageOf('@anthropic-ai/claude-code', '1.1.0', { 'cli.js': claudeScript('1.1.0') });
const GEMINI = packageOf('@google/gemini-cli', '0.50.0', inFolder('bundle', geminiBundle('0.50.0')));
const LATER = HARNESSES.map(({ id }) => id).filter((id) => !['claude', 'codex', 'gemini', 'opencode'].includes(id));

const serve = (...packages) => mockRegistry(packages, { tags: (_, versions) => ({ latest: versions.at(-1) }) });

function newRoot(results = [scanned('1.0.0', { CLAUDE_CODE_A: 'read' }, { platform: 'any' })]) {
  return rootWith({ [FILE]: yaml({ settings: ['CLAUDE_CODE_A', 'GEMINI_A'] }) }, results);
}

function update(cwd, registry, args, more = {}) {
  const env = withHome({ HOME: scratch(), npm_config_registry: registry.url, npm_config_fetch_retries: '0', ...more });
  return new Promise((resolve) =>
    execFile(process.execPath, [CLI, 'update', '--no-observe', ...args], { cwd, env }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );
}

/** Options for Node with which reading Gemini CLI's first chunk does this. */
function onReadingGemini(statement) {
  const source = `const fs = require('node:fs'), { readFileSync } = fs;
    fs.readFileSync = (path, ...rest) => { if (/releases.gemini.*chunk-A/.test(path)) { ${statement} } return readFileSync(path, ...rest); };
    require('node:module').syncBuiltinESMExports();`;
  return `--require ${JSON.stringify(join(scratch({ 'fault.cjs': source }), 'fault.cjs'))}`;
}

it('records and generates for the others, says in each format what failed, and exits 2', async () => {
  const unreadable = packageOf('@openai/codex', '0.1.1', { 'dist/cli.js': 'log(1)' });
  const [root, registry] = [newRoot(), await serve(CLAUDE, unreadable, GEMINI)];
  const files = ['r.md', 'r.html', 'r.json'];
  const { status, stdout, stderr } = await update(root, registry, [
    '--latest',
    ...files.flatMap((file) => ['--report', file]),
  ]);
  const [markdown, html, json] = files.map((file) => readFileSync(join(root, file), 'utf8'));

  expect([status, stderr]).toEqual([
    2,
    'harness-env: could not scan codex@0.1.1, or fetch opencode@latest; the report says why, and the rest is recorded\n',
  ]);
  expect(JSON.parse(json)).toMatchObject({
    status: { state: 'failure', description: 'Codex, OpenCode failed. Of the rest: nothing needs a decision' },
    reviewState: 'success',
    failures: [
      { harness: 'codex', version: '0.1.1', step: 'scan', cause: expect.stringContaining('yields no variable') },
      { harness: 'opencode', target: 'opencode@latest', step: 'fetch', cause: expect.stringContaining('E404') },
    ],
    builds: [{ version: '1.1.0' }, { version: '0.50.0' }],
    written: ['extracted/claude.json', 'extracted/gemini.json', expect.stringContaining('generated/')],
    notFollowed: LATER,
  });
  for (const report of [stdout, markdown, html]) {
    expect(report.replaceAll('\\', '')).toMatch(
      /Codex 0\.1\.1 could not be scanned[\s\S]*OpenCode could not be fetched/,
    );
    expect(report.replaceAll('\\', '')).toContain(`update ${LATER.map((id) => `${id}@latest`).join(' ')}`);
  }
  expect(existsSync(join(root, 'extracted/codex.json'))).toBe(false);
});

it.each([
  ['throws', 'throw new TypeError("a slip")', /unexpected error \(a slip\)/],
  ['dies', 'process.kill(process.pid, "SIGKILL")', /its process ended with/],
])('goes on where the scan of one harness %s', async (_, statement, cause) => {
  const args = ['gemini@latest', 'claude@latest', '--time-limit', '5', '--json'];
  const env = { NODE_OPTIONS: onReadingGemini(statement) };
  const { status, stdout } = await update(newRoot(), await serve(CLAUDE, GEMINI), args, env);
  expect([status, JSON.parse(stdout)]).toMatchObject([
    2,
    { failures: [{ harness: 'gemini', cause: expect.stringMatching(cause) }], builds: [{ harness: 'claude' }] },
  ]);
});

it('cuts off a step that never ends, and does the next', async () => {
  isolate({ npm_config_registry: (await serve(CLAUDE, GEMINI)).url });
  vi.stubEnv('NODE_OPTIONS', onReadingGemini('for (;;);'));
  const apart = new StepsApart(SILENT);
  onTestFinished(() => apart.stop());
  const build = await apart.within(5).open('gemini@latest', undefined);
  await expect(apart.within(0.02).extract(build)).rejects.toThrow(CutOff);
  expect((await apart.within(5).open('claude@latest', undefined)).harness.title).toBe('Claude Code');
});

it.each([
  ['its one target', ['codex@latest'], 1],
  ['every target', ['--latest'], 4],
])('writes nothing where %s fails', async (_, args, lines) => {
  const root = newRoot();
  const before = treeOf(root);
  const { status, stdout, stderr } = await update(root, await serve(), [...args, '--report', 'r.json']);
  expect([status, stdout, stderr.match(/^harness-env: .*E404/gm).length, treeOf(root)]).toEqual([2, '', lines, before]);
});

it('follows every harness in a root that has no ledger yet', async () => {
  const { stdout } = await update(newRoot([]), await serve(CLAUDE), ['--latest', '--dry-run', '--json']);
  const { failures, notFollowed, status } = JSON.parse(stdout);
  expect([failures.length, notFollowed]).toEqual([HARNESSES.length - 1, []]);
  // GitHub's limit for a status.
  expect(status.description.length).toBeLessThanOrEqual(140);
});
