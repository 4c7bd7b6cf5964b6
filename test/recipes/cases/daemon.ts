import { expect } from 'vitest';
import { changed, control, recipe, recipes } from '../pages.js';
import { diagnosis, play, startedByNode, startedByShell } from '../sandbox.js';
import { expectCleanFor, SECRET } from '../session.js';

const scrubbing = recipes("A daemon's start", 'js');
const throughFilter = recipes("A daemon's start", 'sh');

/** A library that takes no `env`. */
const STARTS_A_CHILD = `
  import { execFileSync } from 'node:child_process';
  import { writeFileSync } from 'node:fs';
  writeFileSync('/tmp/daemon.pid', String(process.pid));
  execFileSync('claude');`;

function examine(command, files) {
  return play(`touch /tmp/stay; in_session ${command} & await_starts 1; doctor $(cat /tmp/daemon.pid)`, { files });
}

recipe('a scrubbed daemon hands on every login, and no marker or mode', scrubbing, async (code) => {
  const { env, output } = await startedByNode(code + STARTS_A_CHILD, { session: { CLAUDE_CODE_SIMPLE: '1' } });
  expectCleanFor('daemon', env, { CLAUDE_CODE_SIMPLE: undefined });
  expect(output).toMatch(/^dropped CLAUDECODE: \w+/m);
  expect(output).not.toContain(SECRET);
});

control('doctor still sees what a scrubbed daemon was born with', async () => {
  const played = await examine('node daemon.js', { 'daemon.js': scrubbing.code + STARTS_A_CHILD });
  expect(diagnosis(played).statuses).toEqual(['contaminated']);
});

recipe('a daemon that starts through the filter is clean', throughFilter, async (code) => {
  const played = await examine(code.trim(), { 'daemon.js': STARTS_A_CHILD });
  expect(diagnosis(played).statuses).toEqual(['clean']);
  expectCleanFor('daemon', played.starts[0].env);
});

control('without --agent daemon it loses every login', async () => {
  const unnamed = changed(throughFilter.code, '--agent daemon', '');
  expectCleanFor('unknown', (await startedByShell(unnamed, { files: { 'daemon.js': STARTS_A_CHILD } })).env);
});
