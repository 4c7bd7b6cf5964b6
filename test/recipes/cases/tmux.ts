import { expect, test } from 'vitest';
import { tool } from '../../support/system.js';
import { changed, control, recipe, recipes } from '../pages.js';
import { diagnosis, exporting, HOME, play } from '../sandbox.js';
import { expectCleanFor, LOGINS, MARKERS, SECRET } from '../session.js';

const opening = recipes('tmux', 'js');
const typing = recipes('tmux', 'js', 1);
/** The recipe's function, with other calls than its own. */
const calling = (calls) => changed(opening.code, /^openSession\([\s\S]*/m, calls);

const programs = { tmux: `#!/bin/sh\nprintf '%s\\n' "$*" >> /tmp/out/arguments\nexec ${tool('tmux')} "$@"\n` };

/** Gives the starts in the order of their arguments, since panes start side by side. */
async function inTmux(code, count, { before = '', after = 'doctor', files = {}, ...setup } = {}) {
  const script = `touch /tmp/stay\n${before}\nin_session node recipe.js\nawait_starts ${count}\n${after}`;
  const played = await play(script, { ...setup, programs, files: { ...files, 'recipe.js': code } });
  played.starts.sort((a, b) => (a.argv.join() < b.argv.join() ? -1 : 1));
  return played;
}

function expectBothClean(played, differences = {}) {
  const [claude, codex] = played.starts;
  expect([claude.argv, codex.argv]).toEqual([['claude', '--continue'], ['codex']]);
  expectCleanFor('codex', codex.env, { ...differences, TICKET: '41' });
  expectCleanFor('claude', claude.env, { ...differences, TICKET: undefined });
  expect(diagnosis(played).statuses).toEqual(['clean', 'clean']);
  expect(played.out.arguments).not.toContain(SECRET);
}

recipe('two agents in two sessions each have their own environment', opening, async (code) => {
  const played = await inTmux(code, 2);
  expectBothClean(played);
  expect(diagnosis(played).exit).toBe(0);
});

test('so they have on a server that was born dirty, with other values', async () => {
  // The key's last line reads like an assignment.
  const old = { CODEX_API_KEY: 'old', TICKET: '7', CLAUDE_CODE_SIMPLE: '1', OLD_KEY: `BEGIN\n${SECRET}==\nEND` };
  const played = await inTmux(opening.code, 2, {
    files: { 'old.sh': exporting(old) },
    before: `in_session sh -c '. ./old.sh; exec tmux -L agents new-session -d sleep 600'`,
  });
  expectBothClean(played, { CLAUDE_CODE_SIMPLE: undefined, OLD_KEY: undefined });
  expect(diagnosis(played).exit).toBe(0);
});

test.each([
  ['zsh', '.zshenv'],
  ['fish', '.config/fish/config.fish'],
])("so they have where %s's rc file exports a marker and logins", async (shell, rcFile) => {
  const files = { [`${HOME}/${rcFile}`]: exporting({ CLAUDECODE: '1', ...LOGINS.claude, ...LOGINS.codex }) };
  expectBothClean(await inTmux(opening.code, 2, { files, session: { SHELL: tool(shell) } }));
});

test('two sessions of one agent have their own logins, and their arguments as given', async () => {
  const odd = ["it's", '$HOME', '#{pid}', 'two words', '', 'end;'];
  const calls = `
    openSession('a', 'codex', ['codex', 'a', ...${JSON.stringify(odd)}], { CODEX_API_KEY: 'a-${SECRET}' });
    openSession('b', 'codex', ['codex', 'b', 'end;'], { CODEX_API_KEY: 'b-${SECRET}', GH_TOKEN: undefined });`;
  const { starts, out } = await inTmux(calling(calls), 2, { after: '' });
  expect(starts.map(({ argv }) => argv.slice(2))).toEqual([odd, ['end;']]);
  expectCleanFor('codex', starts[0].env, { CODEX_API_KEY: `a-${SECRET}` });
  expectCleanFor('codex', starts[1].env, { CODEX_API_KEY: `b-${SECRET}`, GH_TOKEN: undefined });
  expect(out.arguments).not.toContain(SECRET);
});

/** Opens a session, fails to open it again, attaches from inside agents' sessions, and gives a new window's start. */
async function laterWindow(adapt = (code) => code) {
  const calls = `
    openSession('a', 'codex', ['codex', 'a'], { TICKET: '41' });
    try { openSession('a', 'claude', ['claude']); } catch { console.log('refused'); }`;
  const after = `
    in_session tmux -L agents attach -t a ';' new-window codex b ';' detach
    await_starts 2`;
  const { starts, output } = await inTmux(adapt(calling(calls)), 1, { after, terminal: { rows: 24, columns: 80 } });
  expect(output).toContain('refused');
  return starts[1];
}

test("a later window has its session's environment, even after a failed call and a dirty client", async () => {
  expectCleanFor('codex', (await laterWindow()).env, { TICKET: '41' });
});

control("while update-environment keeps the list, an attaching client replaces the session's values", async () => {
  const { env } = await laterWindow((code) => changed(code, /spawnSync\(.*'-gu'.*/, ''));
  expect(env).toMatchObject(LOGINS.claude);
});

test("tmux's limits are as the page says", async () => {
  const calls = `
    openSession('a', 'codex', ['codex'], { FITS: 'x'.repeat(16_000), TOO_LONG: 'x'.repeat(17_000) });
    try { openSession('b', 'codex', ['codex', 'x'.repeat(17_000)]); } catch { console.log('refused'); }`;
  const { starts, output } = await inTmux(calling(calls), 1, { after: '' });
  expect([starts[0].env.FITS.length, starts[0].env.TOO_LONG]).toEqual([16_000, undefined]);
  expect(output).toContain('refused');
});

const PLAINLY = `
  import { execFileSync } from 'node:child_process';
  import { sanitizeEnv } from 'harness-env-rules';
  const tmux = (args, options) => execFileSync('tmux', ['-L', 'agents', ...args], { env: sanitizeEnv(process.env, options) });`;

control("on a server with a daemon's environment, Codex holds Claude Code's login", async () => {
  const played = await inTmux(`${PLAINLY} tmux(['new-session', '-d']); tmux(['new-window', 'codex']);`, 1);
  expect(played.starts[0].env).toMatchObject(LOGINS.claude);
  expect(diagnosis(played)).toEqual({ exit: 1, statuses: ['contaminated'] });
});

control('a second new-session ignores its environment', async () => {
  const calls = "for (const agent of ['codex', 'claude']) tmux(['new-session', '-d', agent], { agent });";
  const [claude] = (await inTmux(PLAINLY + calls, 2, { after: '' })).starts;
  expectCleanFor('codex', claude.env);
});

const DIRTY_PANE = 'in_session tmux new-session -d -s work';

recipe('a typed line starts a clean agent in a dirty pane', typing, async (code) => {
  const played = await inTmux(code, 1, { before: DIRTY_PANE });
  expectCleanFor('codex', played.starts[0].env);
  expect(diagnosis(played).statuses).toEqual(['clean']);
});

control('the bare command there has every marker', async () => {
  const bare = changed(typing.code, /paneLine\(.*\}\)/, "'codex'");
  expect((await inTmux(bare, 1, { before: DIRTY_PANE, after: '' })).starts[0].env).toMatchObject(MARKERS);
});
