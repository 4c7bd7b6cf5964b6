import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { paneLine } from '../../generated/typescript/index.mjs';
import { digestedPrefix, PRECISIONS } from '../../src/launch/digested-prefix.js';
import { staticNames } from '../../src/table/static-names.js';
import { cli, PROJECT, scratch } from '../support/cli.js';
import { AWKWARD_NAME, executables, launchRoot, parseEnv } from '../support/launch-root.js';
import { pane, tool } from '../support/system.js';

const AWKWARD = `it's "a" b=c \\ !! $x`;
const ARGUMENTS = [AWKWARD, '', 'a\\\\', "\\'", '=ls', '%1', '~', '*', '{a,b}', '(x)', '#', '^a', 'é', 'two\nlines\t'];
const EXPORTED = {
  AWS_ACCESS_KEY_ID: 'fake',
  AWS_SECRET_ACCESS_KEY: 'fake',
  CLAUDECODE: '1',
  CLAUDE_CODE_CHILD_SESSION: '1',
  CODEX_THREAD_ID: 'fake',
  ANTHROPIC_API_KEY: 'kept',
  CODEX_HOME: 'fake',
  MYAPP_A: 'fake',
  MYAPP_B: 'fake',
  MINE: 'fake',
};
const OVERRIDES = { keep: ['CODEX_H*', 'MYAPP_B'], drop: ['MYAPP_*', 'MINE'] };
const KEPT = ['ANTHROPIC_API_KEY', 'MYAPP_A', 'MYAPP_B', 'MINE'];
const KEPT_WITH_OVERRIDES = ['ANTHROPIC_API_KEY', 'CODEX_HOME', 'MYAPP_B'];
// Its exit code is what a missing filter would give, which must not start it again.
const STAND_IN = '#!/bin/sh\nenv -0 > "$HOME/env"; printf "%s\\0" "$@" >> "$HOME/args"; exit 127';
const rules = JSON.parse(readFileSync(join(PROJECT, 'generated/rules.json'), 'utf8'));
/** So few that the fallback spells them out. */
const fewRules = {
  ...rules,
  names: Object.fromEntries(Object.entries(rules.names).filter(([name]) => name in EXPORTED)),
};
const patiently = { timeout: 30_000 };

function homeWithRcFiles() {
  const lines = Object.entries(EXPORTED).map(([name, value]) => `export ${name}=${value}\n`);
  const rc = `${lines.join('')}echo rc-was-read\n`;
  return scratch({
    '.shrc': rc,
    '.bashrc': rc,
    '.zshrc': rc,
    '.config/fish/config.fish': rc,
    '.local/share/fish/generated_completions/.keep': '',
  });
}

/** Types a line that starts the stand-in with `args`, and gives the screen. */
async function expectCleanStart(shell, line, args, kept, bin = executables({})) {
  const HOME = homeWithRcFiles();
  const terminal = pane([tool(shell), '-i'], {
    HOME,
    ENV: join(HOME, '.shrc'),
    PATH: `${bin}:/usr/bin:/bin`,
    LANG: 'C.UTF-8',
    XDG_RUNTIME_DIR: HOME,
  });
  await expect.poll(terminal.screen, patiently).toMatch(/rc-was-read[\s\S]*[#$%>] *\n/);
  terminal.type(line);
  terminal.type('touch "$HOME/done"');
  await expect.poll(() => existsSync(join(HOME, 'done')), patiently).toBe(true);

  const passed = parseEnv(readFileSync(join(HOME, 'env')));
  expect(Object.keys(EXPORTED).filter((name) => name in passed)).toEqual(kept);
  expect(readFileSync(join(HOME, 'args'), 'utf8').split('\0').slice(0, -1)).toEqual(args);
  return terminal.screen();
}

describe.each(['dash', 'bash', 'zsh', 'fish'])('typed into %s', (shell) => {
  it.each([
    ['in the root', 'all', rules],
    ['on PATH', 'all', rules],
    ['missing', 'all', rules],
    ['missing', 'few', fewRules],
  ])('starts the agent once and clean, with the filter %s and %s rules', async (place, _, table) => {
    const root = launchRoot({ name: AWKWARD, rules: table });
    const agent = join(executables({ [`${AWKWARD}/claude`]: STAND_IN }), AWKWARD, 'claude');
    const printed = cli(['exec', '--root', root, '--print-line', '--policy', 'strict', '--', agent, ...ARGUMENTS]);
    expect(printed).toMatchObject({ status: 0, stdout: expect.stringMatching(/^[^\n]+\n$/), stderr: '' });

    const filter = join(root, 'generated/sh/harness-env-exec');
    const bin = executables(place === 'on PATH' ? { 'harness-env-exec': readFileSync(filter) } : {});
    if (place !== 'in the root') rmSync(filter);
    const screen = await expectCleanStart(shell, printed.stdout.trimEnd(), ARGUMENTS, KEPT, bin);
    expect(/static fallback\n/.test(screen)).toBe(place === 'missing');
  });

  it.each(['there', 'missing'])('honours --keep and --drop with the filter %s', async (place) => {
    const root = launchRoot({ rules });
    const flags = ['--policy', 'strict', '--keep', OVERRIDES.keep.join(), '--drop', OVERRIDES.drop.join()];
    const { stdout } = cli(['exec', '--root', root, '--print-line', ...flags, '--', 'claude', 'a']);
    if (place === 'missing') rmSync(join(root, 'generated/sh/harness-env-exec'));
    await expectCleanStart(shell, stdout.trimEnd(), ['a'], KEPT_WITH_OVERRIDES, executables({ claude: STAND_IN }));
  });

  it.each([
    ['plain text', ARGUMENTS.slice(0, -1)],
    ['control characters', ARGUMENTS],
  ])("starts it from the package's short line, with %s in its arguments", async (_, args) => {
    const agent = join(executables({ [`${AWKWARD}/claude`]: STAND_IN }), AWKWARD, 'claude');
    await expectCleanStart(
      shell,
      paneLine([agent, ...args], { policies: ['strict'], ...OVERRIDES }),
      args,
      KEPT_WITH_OVERRIDES,
    );
  });
});

it.each(['mawk', 'gawk', 'original-awk', 'busybox awk'])(
  'drops by digests exactly the static names, with %s',
  (awk) => {
    const names = [...staticNames(rules, 'unknown', ['strict']), AWKWARD_NAME];
    // The loader and the shell would act on these.
    const inert = Object.keys(rules.names).filter((name) => !/^(LD_|BASH|SHELLOPTS)/.test(name));
    const all = [...inert, AWKWARD_NAME, ...names.flatMap((name) => [`${name}X`, `_${name}`])];
    const env = { ...Object.fromEntries(all.map((name) => [name, '1'])), PATH: '/usr/bin:/bin', LC_ALL: 'C' };
    const [precise, short] = PRECISIONS.map((precision) => {
      const prefix = digestedPrefix(names, precision).replace(
        'command -p awk',
        awk.replace(/^\S+/, (name) => tool(name)),
      );
      const { stdout, stderr } = spawnSync(tool('bash'), ['--posix', '-c', `exec ${prefix} env -0`], {
        env,
        encoding: 'utf8',
        stdio: ['ignore', 'pipe', 'pipe'],
      });
      expect(stderr).toBe('');
      const passed = parseEnv(stdout);
      const shellsOwn = /^(PS[12]|PPID|RANDOM|_|OLDPWD)$/;
      return all.filter((name) => !(name in passed) && !shellsOwn.test(name));
    });
    expect(precise).toEqual(names);
    // Among so many names, a short digest may match one by chance.
    expect(short.filter((name) => names.includes(name))).toEqual(names);
    expect(short.length - names.length).toBeLessThanOrEqual(1);
  },
);
