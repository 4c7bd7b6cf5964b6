// The daily job, against a bare repository and a stand-in for GitHub's `gh`.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { CLI, cli, PROJECT, SYSTEM_PATH, scratch } from '../support/cli.js';
import { homeWithGh } from '../support/github.js';
import { FILE, marker, rootWith, scriptRelease, yaml } from '../support/roots.js';
import { tool } from '../support/system.js';

const releaseWith = (version, ...names) =>
  scriptRelease(
    version,
    `require('child_process').spawn('sh', [], { env: { ...process.env, ${names.map((name) => `${name}: id`)} } })`,
  );

it('opens one pull request when something changed, builds on a reviewer, and bumps the version once', () => {
  tool('jq');
  const home = homeWithGh([{ headRefName: 'harness-upgrade/fork', isCrossRepository: true }]);
  const env = { HOME: home, PATH: `${home}:${SYSTEM_PATH}` };
  const run = (cwd, ...argv) => {
    const { status, stdout, stderr } = spawnSync(argv[0], argv.slice(1), { cwd, env, encoding: 'utf8' });
    expect(status, stderr).toBe(0);
    return stdout.trim();
  };
  const said = (file) => readFileSync(join(home, file), 'utf8');
  const origin = join(home, 'origin');
  const clone = (branch) => {
    const folder = scratch();
    run(folder, 'git', 'clone', '--quiet', '--branch', branch, origin, '.');
    return folder;
  };
  const dailyJob = (release) =>
    run(clone('main'), join(PROJECT, 'scripts/upgrade-pr.sh'), 'node', CLI, 'update', release, '--no-observe');
  const review = (name) => {
    const folder = clone(JSON.parse(said('pulls'))[0].headRefName);
    cli(['classify', name, '--as', 'identity', '--reason', `${name.toLowerCase()} names a run.`], { cwd: folder });
    run(folder, 'sh', '-c', `git add --all && git commit --quiet --message "Decide ${name}" && git push --quiet`);
  };

  const first = releaseWith('1.0.0', 'CLAUDECODE');
  const root = rootWith({ [FILE]: yaml({ entries: [marker('CLAUDECODE')] }) });
  cli(['update', first, '--no-observe'], { cwd: root });
  run(
    root,
    'sh',
    '-c',
    'git init --quiet --initial-branch main && git add --all && git commit --quiet --message Start',
  );
  run(root, 'git', 'clone', '--quiet', '--bare', '.', origin);

  dailyJob(first);
  expect(said('calls')).toBe('pr list\n');

  const second = releaseWith('1.1.0', 'CLAUDECODE', 'CLAUDE_OTTER');
  dailyJob(second);
  expect(JSON.parse(said('status')).state).toBe('failure');
  review('CLAUDE_OTTER');
  dailyJob(second);
  expect(JSON.parse(said('status')).state).toBe('success');

  writeFileSync(join(root, 'NOTES'), 'main moves on');
  run(root, 'sh', '-c', `git add --all && git commit --quiet --message Notes && git push --quiet ${origin} main`);
  const third = releaseWith('1.2.0', 'CLAUDECODE', 'CLAUDE_OTTER', 'CLAUDE_HERON');
  dailyJob(third);
  expect(JSON.parse(said('status')).state).toBe('failure');
  review('CLAUDE_HERON');
  dailyJob(third);

  expect(said('body')).toMatch(/from 1\.0\.0 to 1\.1\.0[\s\S]*claude_heron names a run[\s\S]*claude_otter names a run/);
  expect(said('calls').match(/pr create/g)).toHaveLength(1);
  expect(run(origin, 'git', 'log', '--format=%s', JSON.parse(said('pulls'))[0].headRefName)).toMatch(
    /Decide CLAUDE_HERON[\s\S]*Decide CLAUDE_OTTER/,
  );
});

it("takes a release's text from the newest section of the changelog, within GitHub's limit", () => {
  const textFor = (rows) => {
    const cwd = scratch({ 'generated/typescript/CHANGELOG.md': `# Changelog\n\n## 1.1.0\n${rows}\n## 1.0.0\nOld.\n` });
    return spawnSync(join(PROJECT, 'scripts/release-text.sh'), { cwd, env: { PATH: SYSTEM_PATH }, encoding: 'utf8' })
      .stdout;
  };
  expect(textFor('| a |')).toBe('| a |\n');
  const long = textFor('| a row |\n'.repeat(20_000));
  expect([long.length < 125_000, long.trimEnd().split('\n').at(-1)]).toEqual([
    true,
    expect.stringContaining('The rest'),
  ]);
});
