// The daily job, against a bare repository and a stand-in for GitHub's `gh`.
import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CLI, cli, PROJECT, SYSTEM_PATH, scratch } from '../support/cli.js';
import { homeWithGh } from '../support/github.js';
import { packageOf } from '../support/packages.js';
import { FILE, marker, observed, rootWith, scriptRelease, traced, yaml } from '../support/roots.js';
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

describe('where one of two targets fails', () => {
  const unreadable = scratch(packageOf('@openai/codex', '0.1.1', { 'dist/cli.js': 'log(1)' }));
  const newRoot = () => rootWith({ [FILE]: yaml({ entries: [marker('CLAUDECODE')] }) });

  it('the other gets its pull request, with rules and a green status, and the job is red', () => {
    const [home, cwd] = [homeWithGh(), newRoot()];
    const env = { HOME: home, PATH: `${home}:${SYSTEM_PATH}`, GITHUB_STEP_SUMMARY: join(home, 'summary') };
    const shell = (line) => spawnSync('sh', ['-c', line], { cwd, env, encoding: 'utf8' });
    const said = (file) => readFileSync(join(home, file), 'utf8');
    cli(['update', releaseWith('1.0.0', 'CLAUDECODE'), '--no-observe'], { cwd });
    shell(`git init --quiet --initial-branch main && git add --all && git commit --quiet --message Start &&
      git clone --quiet --bare . ~/origin && git remote add origin ~/origin`);
    const dailyJob = (...targets) =>
      shell(`git switch --quiet main && git branch --quiet --format '%(refname:short)' --list 'harness-*' | xargs -r git branch --quiet -D &&
        ${PROJECT}/scripts/upgrade-pr.sh node ${CLI} update ${targets.join(' ')} --no-observe`).status;

    expect([dailyJob(unreadable), said('calls')]).toEqual([2, 'pr list\n']);
    expect([dailyJob(unreadable, releaseWith('1.0.0', 'CLAUDECODE')), said('calls')]).toEqual([
      2,
      'pr list\npr list\n',
    ]);
    expect(said('summary')).toContain('could not be scanned');

    rmSync(join(cwd, 'generated/REFERENCE.md'));
    shell('git switch --quiet main && git commit --quiet --all --message "Lose a generated file"');
    expect(dailyJob(unreadable, releaseWith('1.1.0', 'CLAUDECODE'))).toBe(2);
    expect(shell('git -C ~/origin show --format=%s --name-only $(git branch --show-current)').stdout).toMatch(
      /^Upgrade to claude 1\.1\.0\n[\s\S]*extracted\/claude\.json[\s\S]*generated\/REFERENCE\.md/,
    );
    expect(said('body')).toContain('Codex 0.1.1 could not be scanned');
    expect(JSON.parse(said('status'))).toMatchObject({
      state: 'success',
      description: expect.stringMatching(/^Codex failed/),
    });
  });

  it("the action, on the newest of the runner's Nodes, reports on the other and fails", () => {
    const temp = scratch({
      'node/99.0.0/x64/bin/node': `#!/bin/sh\n[ "$1" = --version ] && exec echo v99.0.0\necho used >&2; exec ${process.execPath} "$@"\n`,
    });
    chmodSync(join(temp, 'node/99.0.0/x64/bin/node'), 0o755);
    const release = releaseWith('1.0.0', 'CLAUDECODE');
    const { sha256 } = JSON.parse(cli(['scan', release, '--json']).stdout);
    const runs = { ...observed('1.0.0', {}, { platform: 'any' }), ...traced('1.0.0', {}, { platform: 'any' }) };
    const recorded = { observation: { ...runs.observation, sha256 }, trace: { ...runs.trace, sha256 } };
    const env = {
      ...{ HOME: temp, PATH: SYSTEM_PATH, RUNNER_TEMP: temp, RUNNER_TOOL_CACHE: temp, FAIL_ON: 'high' },
      TARGETS: `${unreadable} ${release}`,
      ROOT: rootWith({ [FILE]: yaml({ entries: [marker('CLAUDECODE')] }) }, [recorded]),
      GITHUB_STEP_SUMMARY: join(temp, 'summary'),
    };
    const { status, stderr } = spawnSync(join(PROJECT, 'scripts/check-upgrade.sh'), {
      cwd: temp,
      env,
      encoding: 'utf8',
    });
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^used\n/)]);
    expect(readFileSync(join(temp, 'summary'), 'utf8')).toMatch(/Codex failed[\s\S]*Claude Code 1\.0\.0/);
  });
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
