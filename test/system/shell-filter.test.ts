import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sanitizeEnv } from '../../src/runtime/index.js';
import { sanitizeQuestions } from '../conformance/random.js';
import { expectedEnv, VECTORS } from '../conformance/vectors.js';
import { PROJECT, scratch } from '../support/cli.js';
import { AWKWARD_NAME, executables, launchRoot, parseEnv, RULES } from '../support/launch-root.js';
import { filesWithSets, generateInto, smallRoot } from '../support/small-rules.js';
import { tool } from '../support/system.js';

const FOLDER = join(launchRoot(), 'generated/sh');
const FILTER = join(FOLDER, 'harness-env-exec');
const SHIPPED = join(PROJECT, 'generated/sh/harness-env-exec');
const SMALL = smallRoot();
generateInto(SMALL, filesWithSets());
const PRINT_ENV = ['--', '/usr/bin/env', '-0'];
const SHELLS = [tool('dash'), tool('bash')];
const seeded = { seed: 8, numRuns: 100 };

// bash reads ~/.bashrc when its input is a socket, as Node's pipes are.
const run = (shell, args, env = {}, filter = FILTER) =>
  spawnSync(shell, [filter, ...args], { env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] });

function argumentsFor({ agent, policies = [], set = {} }) {
  return [
    ...(agent ? ['--agent', agent] : ['--agent=daemon']),
    ...policies.flatMap((policy) => ['--policy', policy]),
    ...Object.entries(set).flatMap(([name, value]) => ['--set', `${name}=${value}`]),
  ];
}

function filtered(shell, env, options, filter = FILTER) {
  const {
    PWD: _pwd,
    SHLVL: _level,
    _,
    ...rest
  } = parseEnv(run(shell, [...argumentsFor(options), ...PRINT_ENV], env, filter).stdout);
  return rest;
}

/** Runs a copy of the filter that prints the agent in place of its last step, so that no real program starts. */
function detectorOf(shell, filter) {
  const dryRun = join(scratch(), 'dry-run');
  writeFileSync(dryRun, readFileSync(filter, 'utf8').replace('exec /usr/bin/env', 'echo " agent "; :'));
  return (argv) => run(shell, ['--', ...argv], {}, dryRun).stdout.trim();
}

it('is clean for shellcheck, as are the static lists', () => {
  const lists = readdirSync(join(FOLDER, 'static')).map((file) => join(FOLDER, 'static', file));
  const { status, stdout } = spawnSync(tool('shellcheck'), [FILTER, SHIPPED, ...lists], { encoding: 'utf8' });
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});

describe.each(SHELLS)('under %s', (shell) => {
  it.each(VECTORS.sanitize.filter(({ platform }) => platform !== 'win32'))('passes the vector $id', (vector) => {
    // dash itself drops an inherited name that is no identifier.
    const mustKeep = vector.mustKeep.filter((name) => !shell.endsWith('dash') || /^[A-Za-z_]\w*$/.test(name));
    expect(filtered(shell, vector.env, vector, SHIPPED)).toEqual(expectedEnv({ ...vector, mustKeep }));
  });

  // detection.test.ts asks the awk program about all of them.
  it('passes a sample of the vectors of detection', () => {
    const detect = detectorOf(shell, SHIPPED);
    const vectors = VECTORS.detect.filter(({ argv }, at) => argv.length > 0 && at % 7 === 0);
    expect(vectors.map(({ argv }) => ({ argv, agent: detect(argv) }))).toEqual(vectors);
  });

  it('keeps its pid, and gives the exit code', () => {
    const { pid, stdout, status } = run(shell, ['/bin/sh', '-c', 'echo $$; exit 3']);
    expect({ pid, status }).toEqual({ pid: Number(stdout), status: 3 });
    expect(run(shell, ['no-such-command']).status).toBe(127);
    expect(run(shell, [FOLDER]).status).toBe(126);
  });

  it('runs a command with = or quotes in its path, found in the final PATH', () => {
    const bin = executables({ "a=b 'c'": '#!/bin/sh\nprintf "%s|" "$@"' });
    expect(run(shell, ['--set', `PATH=${bin}`, '--', "a=b 'c'", 'x=y', '', '-u', '\\n*']).stdout).toBe('x=y||-u|\\n*|');
  });

  it('is not led astray by what it inherits', () => {
    const decoys = executables({ awk: '#!/bin/sh\nexit 9', env: '#!/bin/sh\nexit 9' });
    const harmless = { PATH: decoys, agent: 'x', name: 'x', HARNESS_ENV_LC_ALL: 'x', TEXT: "a\nGH_TOKEN=b\n'; exit 9" };
    const env = {
      ...harmless,
      IFS: 'e-',
      CLAUDECODE: '1',
      'BASH_FUNC_command%%': '() { exit 9; }',
      [AWKWARD_NAME]: '1',
    };
    const passed = filtered(shell, { ...env, 'a-b_TOKEN': '1' }, { policies: ['strict'] });
    expect(passed).toMatchObject(harmless);
    expect(['CLAUDECODE', 'a-b_TOKEN', AWKWARD_NAME].filter((name) => name in passed)).toEqual([]);
  });

  it('puts no inherited value in any command that it runs', () => {
    const traced = join(scratch(), 'traced');
    writeFileSync(traced, readFileSync(FILTER, 'utf8').replace('{ set +x; }', '{ :; }'));
    const env = { CLAUDECODE: 'hunter2', KEEP: 'hunter2', TEXT: 'a\nhunter2_TOKEN=b', GH_TOKEN: 'hunter2' };
    const { stderr } = run(shell, [traced, '--policy', 'strict', '--explain', '/bin/true'], env, '-x');
    expect(stderr).toContain('exec /usr/bin/env -u CLAUDECODE -u GH_TOKEN -- /bin/true');
    expect(stderr).not.toContain('hunter2');
  });

  it("moves git's settings down with no value among the arguments of env", () => {
    const dryRun = join(scratch(), 'dry-run');
    writeFileSync(dryRun, readFileSync(SHIPPED, 'utf8').replace('exec /usr/bin/env', 'exec /bin/echo'));
    const { env } = VECTORS.sanitize.find(({ id }) => id === 'git-block-among-own');
    const { stdout } = run(shell, ['--agent', 'daemon', '/bin/true'], env, dryRun);
    expect(stdout).toContain('-u GIT_CONFIG_VALUE_8');
    expect(stdout).not.toMatch(/less|A B/);
  });

  it("passes bytes that aren't UTF-8", () => {
    const script = `V=$(printf '\\377') LC_ALL=C.UTF-8 exec "$@" -- /bin/sh -c 'printf %s "$V$0"' "$(printf '\\351')"`;
    const { stdout } = spawnSync('/bin/sh', ['-c', script, 'sh', shell, FILTER], { env: {}, encoding: 'latin1' });
    expect(stdout).toBe('\xff\xe9');
  });

  it.each(['--agent claud true', '--policy strikt true', '--set A true', '--mask m true', '--agent', '--'])(
    'refuses %s',
    (line) => {
      const { status, stdout, stderr } = run(shell, line.split(' '));
      expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
      expect(stderr).toMatch(/^harness-env: [^\n]+\n$/);
    },
  );

  it('says when an undetected agent loses a login', () => {
    const env = { CODEX_HOME: 'x', CLAUDECODE: '1' };
    expect(run(shell, ['/bin/true'], env).stderr).toMatch(/^[^\n]* loses CODEX_HOME; .*--agent\n$/);
    expect(run(shell, ['--agent', 'unknown', '/bin/true'], env).stderr).toBe('');
  });

  it('runs a static list', () => {
    const list = join(FOLDER, 'static/codex-strict.sh');
    const env = { PATH: '/usr/bin:/bin', CLAUDECODE: '1', GH_TOKEN: 'x', CODEX_HOME: 'x', [AWKWARD_NAME]: 'x' };
    const passed = parseEnv(run(shell, ['env', '-0'], env, list).stdout);
    expect(Object.keys(env).filter((name) => name in passed)).toEqual(['PATH', 'CODEX_HOME']);
    expect(run(shell, [], env, list).stdout).toBe('');
  });
});

// The filter takes the system's awk, which is one of these. macOS has the "original" one.
describe.each([['mawk'], ['gawk'], ['original-awk'], ['busybox', 'awk']])('with %s', (awk, applet = '') => {
  const filter = join(scratch(), 'filter');
  const bash = tool('bash');
  writeFileSync(filter, readFileSync(FILTER, 'utf8').replace('command -p awk', `${tool(awk)} ${applet}`));

  it('agrees with the evaluator on random environments', () => {
    const unlisted = [
      'CLAUDE_CODE_SESSION_NEW',
      'KEPT_A',
      'KEPT_TOKEN',
      'my_secret.x',
      'A_KEY',
      'ANTHROPIC_BASE_URL',
      'CLAUDE_CODE_USE_BEDROCK',
    ];
    const name = fc.constantFrom(...Object.keys(RULES.names).filter((listed) => listed !== 'LC_ALL'), ...unlisted);
    const value = fc.constantFrom('', '0', '1', '1.0', "a 'b'\\n\nc");
    const options = fc.record({
      agent: fc.constantFrom(...RULES.agents),
      policies: fc.subarray(['strict', 'subscription', 'residue']),
      set: fc.dictionary(name, value, { maxKeys: 3 }),
    });
    const locale = fc.constantFrom({}, { LC_ALL: 'C.UTF-8' }, { LC_ALL: 'C' }, { LC_ALL: '' });
    fc.assert(
      fc.property(fc.dictionary(name, value, { maxKeys: 20, size: 'max' }), locale, options, (names, lc, chosen) => {
        const env = { ...names, ...lc };
        expect(filtered(bash, env, chosen, filter)).toEqual(sanitizeEnv(RULES, env, chosen));
      }),
      seeded,
    );
  });

  it.each([
    ['the shipped rules', join(PROJECT, 'generated')],
    ['small rules', SMALL.generated],
  ])("agrees on sets, git's block and passwords under %s", (_, generated) => {
    const table = JSON.parse(readFileSync(join(generated, 'rules.json'), 'utf8'));
    const copy = join(scratch(), 'filter');
    const script = readFileSync(join(generated, 'sh/harness-env-exec'), 'utf8');
    writeFileSync(copy, script.replace('command -p awk', `${tool(awk)} ${applet}`));
    // Not the names that the shell itself acts on.
    const plain = (pairs) =>
      Object.fromEntries(
        pairs.filter(([name]) => /^(CLAUDE|CODEX|GEMINI|COPILOT|ANTHROPIC|AWS|ACME|CLOUD|GIT)\w*$/.test(name)),
      );
    for (const { env, set, agent, policies } of fc.sample(sanitizeQuestions(table), { seed: 8, numRuns: 200 })) {
      const options = { agent, policies, set: plain(set) };
      expect(filtered(bash, plain(env), options, copy)).toEqual(sanitizeEnv(table, plain(env), options));
    }
  });
});
