// release.yml, played step by step in a clone, with stand-ins for GitHub and the registries.
import { appendFileSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { cli, PROJECT, scratch } from '../support/cli.js';
import { NPM_LOGIN, offlineMachine } from './offline.js';
import { repository } from './packed.js';

const read = (...path) => readFileSync(join(...path), 'utf8');
const { version } = JSON.parse(read(PROJECT, 'generated/rules.json'));
const toolVersion = JSON.parse(read(PROJECT, 'package.json')).version;
const { steps } = parse(read(PROJECT, '.github/workflows/release.yml')).jobs.release;
const BUILD = steps.findIndex(({ id }) => id === 'build');
const SECRETS = {
  NPM_TOKEN: 'for-rules',
  NPM_TOOL_TOKEN: 'for-tool',
  PYPI_TOKEN: 'for-pypi',
  CARGO_REGISTRY_TOKEN: 'for-crates',
};
const URL = 'https://github.com/acme/harness-env';
const COMMIT = 'git add --all && git -c user.name=test -c user.email=test@example.com commit --quiet --message';

/** Keeps one release in the home folder: whether it is a draft, and its files. */
const GH = `#!/bin/sh -e
case "$1 $2" in
  'release view') cat "$HOME/draft" ;;
  'release create') [ ! -e "$HOME/draft" ] && [ "$4" = --draft ] && echo true >"$HOME/draft" && mkdir "$HOME/assets" ;;
  'release upload') shift 4; [ ! -e "$HOME/github-is-down" ] && cp "$@" "$HOME/assets" ;;
  'release edit') [ "$4" = --draft=false ] && echo false >"$HOME/draft" ;;
  *) false ;;
esac
`;

const machine = offlineMachine({ gh: GH });
const [workspace, temp] = [repository(), scratch()];
const origin = join(scratch(), 'origin');

function playStep(step, secrets = {}) {
  const own = Object.entries<string>(step.env ?? {}).map(([name, value]) => [
    name,
    secrets[/secrets\.(\w+)/.exec(value)?.[1]] ?? '',
  ]);
  return machine.attempt(workspace, step.run, {
    RUNNER_TEMP: temp,
    GITHUB_STEP_SUMMARY: join(temp, 'summary'),
    GITHUB_SERVER_URL: 'https://github.com',
    GITHUB_REPOSITORY: 'acme/harness-env',
    ...Object.fromEntries(own),
  });
}

/** The steps after the build. As on GitHub, one without a condition is left out once another has failed. */
function publish(secrets) {
  writeFileSync(join(temp, 'summary'), '');
  const failed = [];
  for (const step of steps.slice(BUILD + 1)) {
    if (failed.length > 0 && !step.if?.includes('!cancelled()')) continue;
    if (playStep(step, secrets).status !== 0) failed.push(step.name);
  }
  return { failed, summary: read(temp, 'summary').trimEnd().split('\n') };
}

/** Builds and runs a program that gets `module` with `go get`. git finds the repository in `folder`. */
function fetchedByGo(folder, module, wanted) {
  const main = `package main\n\nimport rules "${module}"\n\nfunc main() { println(rules.RulesVersion) }\n`;
  const env = { GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: `url.file://${folder}.insteadOf`, GIT_CONFIG_VALUE_0: URL };
  const cwd = scratch({ 'go.mod': 'module app\n\ngo 1.19\n', 'main.go': main });
  machine.run(cwd, `go get ${module}@${wanted}`, { ...env, GOMODCACHE: join(cwd, '.modules') });
  const line = `go run . && head -1 "$(go list -m -f '{{.Dir}}' ${module})/LICENSE"`;
  return machine.run(cwd, line, { GOMODCACHE: join(cwd, '.modules') });
}

let built = '';
beforeAll(() => {
  // In place of the step that installs the tools.
  symlinkSync(join(PROJECT, 'node_modules'), join(workspace, 'node_modules'));
  appendFileSync(join(workspace, '.git/info/exclude'), 'node_modules\n');
  machine.run(workspace, `npm run build && git clone --quiet --bare . ${origin} && git remote add origin ${origin}`);
  const { status, output } = playStep(steps[BUILD]);
  expect(status, output).toBe(0);
  built = output;
});

describe('the build', () => {
  it('passes twine check and cargo package with no warning, and leaves the checkout as it was', () => {
    expect(built).not.toMatch(/warn/i);
    expect(built).toMatch(/PASSED[\s\S]*PASSED[\s\S]*Verifying harness-env-rules/);
    expect(machine.run(workspace, 'git status --short --ignored')).toBe('!! dist/\n!! node_modules\n');
  });

  it('puts the licence and a README into every package', () => {
    const listed = (pattern) => machine.run(join(temp, 'release'), `tar -tf ${pattern}`);
    for (const pattern of ['npm/*', 'tool/*', 'pypi/*.gz', 'assets/*.crate']) {
      expect(
        listed(pattern)
          .match(/(?<=^[^/]+\/)(LICENSE|README\.md)$/gm)
          .sort(),
      ).toEqual(['LICENSE', 'README.md']);
    }
    const wheel = scratch();
    const line = `python3 -m zipfile -e ${temp}/release/pypi/*.whl . && cat */licenses/LICENSE */METADATA`;
    const readme = read(PROJECT, 'generated/python/README.md');
    const [fields, ...descriptions] = machine.run(wheel, line).split(readme);
    expect([fields.startsWith(read(PROJECT, 'LICENSE')), descriptions]).toEqual([true, ['']]);
  });

  it.each(['./generated/typescript', '.'])('npm publish --dry-run %s has no warning', (folder) => {
    const output = machine.run(workspace, `npm publish --dry-run ${folder}`, NPM_LOGIN);
    expect(output).toContain('(dry-run)');
    expect(output).not.toMatch(/npm (warn|error)/i);
    expect(machine.uploads()).toEqual([]);
  });

  it('takes no folder that may hold an earlier build', () => {
    expect(playStep(steps[BUILD])).toEqual({ status: 2, output: expect.stringMatching(/^.*is there already.*\n$/) });
  });
});

describe('one version, run after run', () => {
  const tag = `generated/go/v${version}`;
  const module = 'github.com/acme/harness-env/generated/go';
  const down = (name) => join(machine.home, `${name}-is-down`);

  it('skips each registry that has no token, says so, and leaves a release without its files a draft', () => {
    writeFileSync(down('github'), '');
    expect(publish({})).toEqual({
      failed: ['Release on GitHub'],
      summary: [
        `Tagged ${tag}, for: go get ${module}@v${version}`,
        ...Object.keys(SECRETS).map((name) => expect.stringMatching(`^Skipped .*: the secret ${name} is not set`)),
      ],
    });
    expect([machine.uploads(), read(machine.home, 'draft')]).toEqual([[], 'true\n']);
    rmSync(down('github'));
  });

  it('goes on past a registry that fails, and gives each its own token', () => {
    writeFileSync(down('pypi'), '');
    expect(publish(SECRETS).failed).toEqual(['Publish to PyPI']);
    expect(machine.uploads()).toEqual([
      `npm harness-env-rules@${version} for-rules`,
      `npm harness-env@${toolVersion} for-tool`,
      `crates harness-env-rules@${version} for-crates`,
    ]);
    rmSync(down('pypi'));
  });

  it('then does only what is left', () => {
    const [before, tagged] = [machine.uploads(), machine.run(origin, `git rev-parse ${tag}`)];
    const { failed, summary } = publish(SECRETS);
    expect([failed, summary.filter((line) => !line.endsWith('already.'))]).toEqual([
      [],
      [`PyPI has the wheel and the sdist of ${version}.`],
    ]);
    expect(machine.uploads().slice(before.length)).toEqual([
      `pypi harness_env_rules-${version}-py3-none-any.whl __token__:for-pypi`,
      `pypi harness_env_rules-${version}.tar.gz __token__:for-pypi`,
    ]);
    expect(machine.run(origin, `git rev-parse ${tag}`)).toBe(tagged);
  });

  it('has made a release on GitHub with every rule package', () => {
    expect(read(machine.home, 'draft')).toBe('false\n');
    const names = readdirSync(join(machine.home, 'assets')).map((name) => name.replace(/.*rules-[\d.]*\d/, '*'));
    expect(names.sort().join(' ')).toBe(
      '*-py3-none-any.whl *.crate *.tar.gz *.tgz LICENSE harness-env-exec rules.json',
    );
  });

  it.each([`v${version}`, 'latest'])('has made a tag that go get finds as %s', (wanted) => {
    expect(fetchedByGo(origin, module, wanted)).toBe(`${version}\nMIT License\n`);
  });

  it("has left the branch with the Go module's plain name", () => {
    const changed = machine.run(origin, `git diff --unified=0 HEAD ${tag}`).match(/^[-+]\w.*/gm);
    expect(changed).toEqual(['-module harness-env-rules', `+module ${module}`]);
  });
});

describe("a root of one's own", () => {
  function rootWith(settings) {
    const top = scratch({ 'ops/rules/classification/package.yaml': `format: 4\npackage: ${JSON.stringify(settings)}` });
    const folder = join(top, 'ops/rules');
    expect(cli(['generate', '--root', folder]).status).toBe(0);
    return { top, folder };
  }

  it('has packages with no warning under its own licence and repository, and a tag for its own Go module', () => {
    const goModule = 'github.com/acme/harness-env/ops/rules/generated/go';
    const license = 'Apache-2.0 OR LicenseRef-Acme';
    const { top, folder } = rootWith({ name: '@acme/rules', goModule, license, holder: 'Acme', repository: URL });
    const bare = join(scratch(), 'origin');
    machine.run(
      top,
      `git init --quiet && ${COMMIT} Start && git clone --quiet --bare . ${bare} && git remote add origin ${bare}`,
    );

    const [, checks] = /## Check the packages\n.*?```sh\n(.*?)```/s.exec(read(PROJECT, 'docs/internals/publishing.md'));
    const output = machine.run(folder, checks, NPM_LOGIN);
    expect(output).toMatch(/\(dry-run\)[\s\S]*PASSED[\s\S]*PASSED[\s\S]*Verifying acme-rules/);
    expect(output).not.toMatch(/warn/i);
    expect(cli(['generate', '--check'], { cwd: folder }).status).toBe(0);

    machine.run(folder, `${PROJECT}/scripts/tag-go-module.sh ${URL}`);
    expect(machine.run(bare, 'git tag --points-at HEAD')).toBe('ops/rules/generated/go/v1.0.0\n');
    expect(fetchedByGo(bare, goModule, 'v1.0.0')).toBe('1.0.0\nCopyright (c) Acme\n');
  });

  it.each(['npm', 'pypi', 'crates'])('is not published to %s without a licence', (registry) => {
    const { folder } = rootWith({ name: 'acme-rules' });
    const line = `mkdir npm assets && cp generated/rules.json assets && npm pack --silent --pack-destination npm ./generated/typescript
      ${PROJECT}/scripts/publish.sh ${registry} .`;
    expect(machine.run(folder, line, SECRETS)).toMatch(/Skipped .*sets no license/);
  });
});
