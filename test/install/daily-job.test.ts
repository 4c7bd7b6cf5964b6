// The workflow of `init --ci`, played step by step in somebody else's repository, with a stand-in for GitHub.
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { commandsIn } from '../support/advice.js';
import { scratch } from '../support/cli.js';
import { homeWithGh } from '../support/github.js';
import { scriptRelease } from '../support/roots.js';
import { run as runOn, tarball } from './packed.js';

const run = (cwd, line, env = {}) => runOn(process.execPath, cwd, ['bash', '-e', '-c', line], env);
const TARBALL = tarball();
const RELEASE = scriptRelease(
  '9.0.0',
  "require('child_process').spawn('sh', [], { env: { ...process.env, CLAUDE_OTTER_ID: id } }); process.env.CLAUDE_MAX_STOATS",
);
const COMMIT = 'git add --all && git -c user.name=test -c user.email=test@example.com commit --quiet --message';

/**
 * Runs the workflow's own lines. Only the sandbox's set-up, which needs sudo, and the choice of releases differ. Given an
 * earlier run, it starts from a new clone too, but keeps the tool that that run installed.
 */
function play(origin, home, earlier?) {
  const [workspace, temp] = [scratch(), earlier?.temp ?? scratch({ env: '' })];
  run(workspace, `git clone --quiet ${origin} .`);
  const { steps } = parse(readFileSync(join(workspace, '.github/workflows/harness-env.yml'), 'utf8')).jobs.upgrade;
  const resolved = (text) => text.replace(/\$\{\{ runner\.temp \}\}/, temp);
  for (const step of steps.filter((one) => one.run && !(earlier && one.name === 'Install harness-env'))) {
    const exported = readFileSync(join(temp, 'env'), 'utf8')
      .split('\n')
      .filter(Boolean)
      .map((line) => line.split(/=(.*)/));
    const own = Object.entries(step.env ?? {}).map(([name, value]) => [name, resolved(value)]);
    const runner = {
      RUNNER_TEMP: temp,
      GITHUB_ENV: join(temp, 'env'),
      GITHUB_RUN_ID: '7',
      GITHUB_REPOSITORY: 'acme/app',
    };
    const line = step.run
      .replace(/^bash (.*set-up-sandbox.*)/, 'test -f $1')
      .replace('--latest --all-platforms --require-observe', `${RELEASE} --all-platforms --no-observe`)
      .replace(/^bash /m, `HOME=${home} PATH=${home}:$PATH bash `);
    const env = { ...runner, GITHUB_SERVER_URL: 'https://example.com', ...Object.fromEntries([...exported, ...own]) };
    run(join(workspace, step['working-directory'] ?? '.'), line, env);
  }
  return { temp, page: resolved(steps.at(-1).with.path) };
}

it.each([
  ['a dependency of the repository', true],
  ['installed elsewhere', false],
])('the daily job opens a pull request that its advice settles, where the tool is %s', (_, isDependency) => {
  const [repository, home] = [scratch({ '.gitignore': 'node_modules\n' }), homeWithGh()];
  const project = isDependency ? repository : scratch();
  writeFileSync(join(project, 'package.json'), '{}');
  copyFileSync(TARBALL, join(project, 'tool.tgz'));
  run(project, 'npm install --save-dev ./tool.tgz');
  const onPath = (line) => `PATH=${project}/node_modules/.bin:$PATH; ${line}`;
  mkdirSync(join(repository, 'ops'));
  run(
    repository,
    onPath(`git init --quiet --initial-branch trunk && harness-env init "ops/agent rules" --overlay --ci`),
  );
  expect(existsSync(join(repository, '.github/harness-env.tgz'))).toBe(!isDependency);
  run(repository, `actionlint && ${COMMIT} Start`, { PATH: process.env.PATH });
  const origin = join(home, 'origin');
  run(repository, `git clone --quiet --bare . ${origin}`);
  const said = (file) => readFileSync(join(home, file), 'utf8');

  const first = play(origin, home);
  expect([JSON.parse(said('status')).state, readFileSync(first.page, 'utf8')]).toEqual([
    'failure',
    expect.stringContaining('CLAUDE_OTTER_ID'),
  ]);
  expect(said('body')).toMatch(/in ops\/agent rules\/[\s\S]*example\.com\/acme\/app\/actions\/runs\/7/);

  const branch = JSON.parse(said('pulls'))[0].headRefName;
  run(repository, `git fetch --quiet ${origin} ${branch} && git switch --quiet --create ${branch} FETCH_HEAD`);
  const commands = commandsIn(said('body'));
  expect(commands).toHaveLength(4);
  for (const command of commands) run(join(repository, 'ops/agent rules'), onPath(command));
  run(repository, `${COMMIT} Decide && git push --quiet ${origin} ${branch}`);

  play(origin, home, first);
  expect(JSON.parse(said('status')).state).toBe('success');
  expect(said('body')).toMatch(/2 decisions since rules 1\.0\.0[\s\S]*CLAUDE_MAX_STOATS[\s\S]*CLAUDE_OTTER_ID/);
});
