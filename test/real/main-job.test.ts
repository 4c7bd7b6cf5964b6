import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Editor } from '../../src/classify/edit/editor.js';
import { readTexts } from '../../src/classify/files/source-file.js';
import { loadClassification } from '../../src/classify/load.js';
import { releasesWith } from '../../src/ledger/ledger.js';
import { loadLedgers } from '../../src/ledger/store.js';
import { rootAt } from '../../src/support/root.js';
import { writeTogether } from '../../src/support/write.js';
import { commandsIn, followAdvice, inShell } from '../support/advice.js';
import { cli, npmAccess, PROJECT, SYSTEM_PATH, scratch } from '../support/cli.js';
import { copyOfRoot, treeOf } from '../support/roots.js';
import { observedOnce } from './observed-once.js';

const run = (cwd, ...args) => cli(args, { cwd, env: npmAccess() });
const ledgers = loadLedgers(rootAt(PROJECT));

describe('the committed root', () => {
  it('is what update makes of the newest release in each ledger', () => {
    const root = copyOfRoot();
    const before = treeOf(root);
    const { status, stdout } = run(root, 'update', '--require-observe');
    expect([status, stdout.match(/\d +\d+ modes? /g)?.length]).toEqual([0, ledgers.length]);
    expect(stdout.split('\n').length).toBeLessThan(50);
    expect(treeOf(root)).toEqual(before);
  });

  it.each(ledgers.map(({ harness, builds }) => `${harness}@${builds.at(-1).version}`))(
    'already holds all that a new run of %s shows',
    async (target) => {
      expect(await observedOnce(target)).toMatchObject({
        status: 0,
        stderr: expect.stringContaining('already had this'),
      });
    },
  );

  it.each(['claude@2.1.261', 'claude@2.1.337'])('already holds all that a new scan of %s shows', (target) => {
    expect(run(copyOfRoot(), 'scan', target, '--write').stderr).toContain('already had this');
  });
});

it.each([
  ['claude@2.1.358', 'CLAUDE_CODE_USE_BEDROCK'],
  ['codex@0.177.3', 'CODEX_EXEC_SERVER_URL'],
])('explain shows what %s, which has no source, says of %s', (target, name) => {
  const { status, stdout } = run(scratch(), 'explain', name, '--source', target, '--json');
  const texts = JSON.parse(stdout).uses.map(({ text }) => text);
  expect([status, texts.some((text) => /\w+ \w+ \w+/.test(text) && text.includes(`«${name}»`))]).toEqual([0, true]);
});

describe('a copy of 2.1.358 with one name overwritten', () => {
  async function overwritten(from, to) {
    const { openBuild } = await import('../../dist/targets/open.js');
    const { SILENT } = await import('../../dist/support/progress.js');
    const bytes = readFileSync((await openBuild('claude@2.1.358', { progress: SILENT })).entry);
    for (let at = bytes.indexOf(from); at >= 0; at = bytes.indexOf(from, at + 1)) bytes.write(to, at, 'latin1');
    const file = join(scratch(), 'claude');
    writeFileSync(file, bytes, { mode: 0o755 });
    return file;
  }

  it('makes diff name it, and exit 1; explain then knows it from that copy', async () => {
    const copy = await overwritten('CLAUDE_CODE_USE_FOUNDRY', 'CLAUDE_CODE_OTTER_HERON');
    const { status, stdout } = run(scratch(), 'diff', copy, '--json');
    const undecided = JSON.parse(stdout).findings.filter((finding) => finding.undecided);
    expect([status, undecided.map(({ name }) => name)]).toEqual([1, ['CLAUDE_CODE_OTTER_HERON']]);
    const explained = run(scratch(), 'explain', 'CLAUDE_CODE_OTTER_HERON', '--source', copy, '--json');
    expect([explained.status, JSON.parse(explained.stdout).sightings.length]).toEqual([0, 1]);
  });

  it("fails the action, where that name is a marker's that only a run gives away", async () => {
    const summary = join(scratch(), 'summary.md');
    const TARGETS = await overwritten('CLAUDE_CODE_EXECPATH', 'CLAUDE_CODE_OTTERDEN');
    const env = {
      ...npmAccess(),
      PATH: SYSTEM_PATH,
      TARGETS,
      ROOT: '',
      FAIL_ON: 'high',
      GITHUB_STEP_SUMMARY: summary,
      RUNNER_TEMP: scratch(),
    };
    const summaryIn = (cwd, more = {}) => {
      writeFileSync(summary, '');
      expect(spawnSync(join(PROJECT, 'scripts/check-upgrade.sh'), { cwd, env: { ...env, ...more } }).status).toBe(1);
      return readFileSync(summary, 'utf8');
    };
    const report = summaryIn(scratch());
    expect(report).toMatch(/CLAUDE_CODE_OTTERDEN \| a run gave it/);
    // A fork runs the action in the tool's own folder, whose path on the runner means nothing to a reviewer.
    // The runs would show nothing new the second time, so this Node leaves them out.
    const script = `#!/bin/bash\nexec '${process.execPath}' "\${@/--require-observe/--no-observe}"\n`;
    const NODE_PROGRAM = join(scratch(), 'node');
    writeFileSync(NODE_PROGRAM, script, { mode: 0o755 });
    expect(commandsIn(summaryIn(PROJECT, { NODE_PROGRAM, FAIL_ON: 'any' })).at(-1)).toMatch(
      /^npx --no -- harness-env update --root \. /,
    );

    // Its advice is for a checkout that has no root yet, and must not speak of what the action did not keep.
    const advice = commandsIn(report).map((line) => line.replace(/^npx --no -- /, ''));
    expect(advice.map((line) => line.split(' ')[1])).toEqual(['init', 'update']);
    const cwd = scratch();
    expect(inShell(advice[0], cwd).status).toBe(0);
    const { failed, last } = followAdvice(advice.at(-1), cwd, { env: npmAccess() });
    expect([failed, last.stdout]).toEqual([[], expect.stringContaining('Wrote generated/')]);
  });
});

it('ranks the new markers of 2.1.337 high on its source alone, and most other names low', () => {
  const root = copyOfRoot();
  rmSync(join(root, 'extracted'), { recursive: true });
  const { findings } = JSON.parse(run(root, 'diff', 'claude@2.1.337', '--since', 'claude@2.1.261', '--json').stdout);
  const high = findings.filter(({ risk }) => risk === 'high').map(({ name }) => name);
  expect(high).toEqual(
    expect.arrayContaining([
      'CLAUDE_CODE_CHILD_NOTES_DIR',
      'CLAUDE_CODE_LAUNCHED_BY_SESSION_IDS',
      'CLAUDE_CODE_SESSION_ATTENDED',
    ]),
  );
  expect(high.length).toBeLessThanOrEqual(findings.filter(({ kind }) => kind !== 'vanished').length / 3);
});

it('plays the upgrade to 2.1.358 in a root that knows only 2.1.337', () => {
  const folder = copyOfRoot();
  const root = rootAt(folder);
  const claude = ledgers.find(({ harness }) => harness === 'claude');
  const { entries } = loadClassification(root);
  const editor = new Editor(readTexts(root).texts);
  for (const { name, place } of entries.values()) {
    if (releasesWith(claude, name)[0] === '2.1.358') editor.remove(place.file, name);
  }
  writeTogether(editor.changes(root));
  for (const made of [root.extracted, join(root.generated, 'rules.json')]) rmSync(made, { recursive: true });
  expect(run(folder, 'update', 'claude@2.1.337', '--no-trace').stdout).toContain('The rules start at 1.0.0');

  const stopped = run(folder, 'update', 'claude@2.1.358', '--require-observe', '--no-trace', '--json');
  expect(stopped.status).toBe(1);
  const high = JSON.parse(stopped.stdout).findings.filter(({ risk }) => risk === 'high');
  expect(high.length).toBeGreaterThan(0);
  // One command for each class, since each reads and checks the whole root.
  const classOf = (name) => entries.get(name)?.class ?? 'config';
  for (const kind of new Set(high.map(({ name }) => classOf(name)))) {
    const names = high.map(({ name }) => name).filter((name) => classOf(name) === kind);
    const reason = entries.get(names[0])?.reason ?? 'It is a setting.';
    expect(run(folder, 'classify', ...names, '--as', kind, '--reason', reason).status).toBe(0);
  }
  expect(run(folder, 'classify', '--accept-low').status).toBe(0);

  expect(run(folder, 'update', 'claude@2.1.358', '--no-trace')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('from 1.0.0 to 1.1.0 (minor'),
  });
  expect(run(folder, 'update', 'claude@2.1.358', '--no-trace').stdout).toMatch(
    /The rules stay at 1\.1\.0\.\nNo file changed/,
  );
});
