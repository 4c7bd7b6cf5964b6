// The sh blocks of docs/exec.md.
import { expect } from 'vitest';
import { execPage, recipe } from '../pages.js';
import { HOME, play } from '../sandbox.js';
import { expectCleanFor } from '../session.js';

const STRICT = { AWS_SECRET_ACCESS_KEY: undefined, GH_TOKEN: undefined };

recipe('exec starts two agents and a tmux server', execPage('exec', 'sh'), async (code) => {
  const { starts } = await play('in_session sh -e recipe.sh', {
    files: {
      'recipe.sh': code,
      [`${HOME}/.config/harness-env/masks.yaml`]: execPage('Masks', 'yaml').code,
      // The pane records its environment and ends, and tmux with it.
      [`${HOME}/.tmux.conf`]: 'set -g default-command "codex in-pane"',
    },
    terminal: { rows: 24, columns: 80 },
  });
  expect(starts.map(({ argv }) => argv)).toEqual([['codex'], ['claude', '-p', 'run the tests'], ['codex', 'in-pane']]);
  expectCleanFor('codex', starts[0].env);
  expectCleanFor('claude', starts[1].env, { ...STRICT, TZ: 'UTC', GRADLE_OPTS: '-Xmx2g -Dorg.gradle.daemon=false' });
  expectCleanFor('daemon', starts[2].env);
});

recipe(
  'a printed line starts a clean agent in a dirty pane',
  execPage('Where nothing is installed', 'sh'),
  async (code) => {
    const [{ argv, env }] = (await play(`in_session tmux new-session -d -s work\n${code}await_starts 1`)).starts;
    expect(argv).toEqual(['claude', '--resume']);
    expectCleanFor('claude', env, STRICT);
  },
);

recipe('the static prefix begins as shown, and cleans', execPage('The static prefix', 'sh'), async (code) => {
  const [, command, shown] = /^\$ (.*)\n(.*)…/.exec(code);
  const { starts, out } = await play(`${command} > /tmp/out/prefix; in_session $(cat /tmp/out/prefix) codex`);
  expect(out.prefix.slice(0, shown.length)).toBe(shown);
  expectCleanFor('codex', starts[0].env);
});
