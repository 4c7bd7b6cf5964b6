import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { inPidNamespace } from '../../scripts/bench/pid-namespace.mjs';
import { CLI, scratch } from '../support/cli.js';
import { executables, launchRoot, RULES } from '../support/launch-root.js';
import { tool } from '../support/system.js';

const root = launchRoot();

/** In the script, `doctor FILE` writes a report. `await FILE` and `asleep PID` wait for a process to be in place. */
function scene(script, { scripts = {}, files = {}, tmux = true } = {}) {
  const HOME = scratch(files);
  const bin = executables(scripts);
  if (tmux) symlinkSync(tool('tmux'), join(bin, 'tmux'));
  const prelude = `
    cd "$HOME"
    doctor() { file=$1; shift; PATH=${bin}:$HOME/bin ${process.execPath} ${CLI} --root ${root} doctor "$@" > "$file"; echo $? > exit; }
    await() { until [ -s "$1" ]; do sleep 0.05; done; }
    asleep() { for pid; do until [ "$(cat /proc/$pid/comm)" = sleep ]; do sleep 0.05; done; done; }`;
  const env = { HOME, BIN: bin, PATH: '/usr/bin:/bin', TMUX_TMPDIR: HOME, npm_config_prefix: HOME, SHELL: '/bin/sh' };
  inPidNamespace(`${prelude}\n${script}`, env);
  const read = (file) => readFileSync(join(HOME, file), 'utf8');
  const report = (file) => JSON.parse(read(file));
  const pids = (file) => read(file).trim().split(/\s+/).map(Number);
  const entry = (file, pidFile) => report(file).processes.find(({ pid }) => pid === pids(pidFile)[0]);
  return { read, report, pids, entry };
}

it('takes only further drops from a root in the current folder', () => {
  const cwd = launchRoot({
    rules: { ...RULES, names: { CLAUDECODE: RULES.names.CLAUDE_EFFORT, OURS: RULES.names.CLAUDE_PID } },
  });
  const { read, entry } = scene(`
    CLAUDECODE=1 OURS=1 sleep 600 & echo $! > held; asleep $!
    cd ${cwd}; PATH=$BIN ${process.execPath} ${CLI} doctor --json > "$HOME/json" 2> "$HOME/said"; true`);
  expect([entry('json', 'held').markers, read('said')]).toEqual([
    ['CLAUDECODE', 'OURS'],
    expect.stringContaining('is in use'),
  ]);
});

it('names exactly the 5 contaminated of 70 children of a clean daemon', () => {
  const daemon = `#!/bin/sh
    for n in $(seq 70); do
      case $n in
        3|40) CLAUDECODE=1 CLAUDE_PID=99999 sleep 600 & echo $! >> dirty ;;
        17) CODEX_THREAD_ID=hunter2 sleep 600 & echo $! >> dirty ;;
        18) CLAUDE_CODE_SESSION_NEW=hunter2 sleep 600 & echo $! >> dirty ;;
        70) CLAUDECODE=1 sleep 600 & echo $! >> dirty ;;
        *) CLAUDE_EFFORT=hunter2 sleep 600 & ;;
      esac
      echo $! >> children
    done
    echo $$ > daemon; wait`;
  const { read, report, pids, entry } = scene(
    '"$BIN/daemon" & await daemon; asleep $(cat children); doctor json --json; doctor text',
    { scripts: { daemon } },
  );
  const contaminated = report('json').processes.filter(({ status }) => status === 'contaminated');
  expect(contaminated.map(({ pid }) => pid)).toEqual(pids('dirty'));
  expect(report('json').processes).toHaveLength(72);
  expect(entry('json', 'daemon').status).toBe('clean');
  expect(read('text')).toContain('(daemon)  clean (65 clean children not shown)');
  expect(read('text') + read('json')).not.toContain('hunter2');
  expect(read('exit')).toBe('1\n');
});

it('tells a child of a live session from one that left or outlived it', () => {
  const claude = `#!/bin/sh
    export CLAUDECODE=1 CLAUDE_PID=$$
    sleep 600 & echo $! > child
    (sleep 600 & echo $! > left)
    echo $$ > session; wait`;
  const { entry, pids } = scene(
    `"$BIN/claude" & await session; asleep $(cat child left); doctor before --json
     kill $(cat session); wait; doctor after --json --pid $(cat child) --pid $(cat session)`,
    { scripts: { claude } },
  );
  const markers = ['CLAUDECODE', 'CLAUDE_PID'];
  expect(entry('before', 'child')).toMatchObject({ status: 'in-session', markers, session: pids('session')[0] });
  expect(entry('before', 'left')).toMatchObject({ status: 'contaminated', markers });
  expect(entry('after', 'child').status).toBe('contaminated');
  expect(entry('after', 'session').status).toBe('skipped');
});

it('skips a zombie', () => {
  const { entry, read } = scene(
    `sh -c 'sleep 600 & echo $! > zombie; exec sleep 600' & asleep $!; kill $(cat zombie); doctor json --json --pid $(cat zombie)`,
  );
  expect(entry('json', 'zombie')).toMatchObject({ status: 'skipped', reason: 'it has exited' });
  expect(read('exit')).toBe('0\n');
});

it.each(['', '-L other', '-S socket'])('reads the global environment of tmux %s, and its advice works', (socket) => {
  const { entry, read } = scene(
    `tmux() { command tmux -f /dev/null ${socket} "$@"; }
     CLAUDECODE=1 tmux new-session -d 'exec sleep 600'
     tmux set-environment -g CODEX_THREAD_ID hunter2
     tmux display -p '#{pid}' > server; tmux display -p '#{pane_pid}' > pane; asleep $(cat pane)
     doctor before --json; doctor text
     eval "$(sed -n 's/.*panes, run: //p' text)"; doctor after --json`,
  );
  expect(entry('before', 'server')).toMatchObject({
    status: 'contaminated',
    markers: ['CLAUDECODE', 'CODEX_THREAD_ID'],
  });
  expect(read('text')).toContain('That is not enough');
  expect(read('text')).not.toContain('hunter2');
  expect(entry('after', 'server').status).toBe('clean');
  expect(entry('after', 'pane').status).toBe('contaminated');
});

it("doesn't call a tmux server clean that it could not ask", () => {
  const start = `tmux -f /dev/null new-session -d 'sleep 600' \\; display -p '#{pid}' > server`;
  expect(scene(`${start}; doctor json --json`, { tmux: false }).entry('json', 'server').status).toBe('skipped');
  const stopped = scene(`${start}; kill -STOP $(cat server); doctor json --json`);
  expect(stopped.entry('json', 'server').status).toBe('skipped');
});

it('warns of an installed harness that is newer than the rules', () => {
  const folder = 'lib/node_modules/@anthropic-ai/claude-code';
  const files = {
    [`${folder}/package.json`]: JSON.stringify({ name: '@anthropic-ai/claude-code', version: '9.0.0' }),
    [`${folder}/cli.js`]: 'process.env.CLAUDECODE',
  };
  expect(scene('doctor text', { files }).read('text')).toContain('claude 9.0.0 is installed');
});

it('is a health check, whose exit code is that of its footer and its JSON', () => {
  const daemon = `#!/bin/sh
    unset CLAUDECODE CLAUDE_PID
    CODEX_THREAD_ID=hunter2 sleep 600 & echo $! > child; wait`;
  const runs = [
    ['', 2],
    ['--scrubbed', 1],
    ['--keep "CODEX_*"', 1],
    ['--keep CLAUDECODE,CLAUDE_PID --keep CODEX_THREAD_ID', 0],
    ['--scrubbed --no-skip --keep CODEX_THREAD_ID', 0],
  ];
  const checks = runs.map(
    ([flags], at) =>
      `doctor text${at} --pid $daemon ${flags}; mv exit exit${at}; doctor json${at} --json --pid $daemon ${flags}; cat exit >> exit${at}`,
  );
  const { read, report } = scene(
    `CLAUDECODE=1 CLAUDE_PID=99999 "$BIN/daemon" & daemon=$!; await child; asleep $(cat child)
     ${checks.join('\n')}
     kill $daemon; wait; doctor gone --pid $daemon --no-skip --scrubbed 2> said`,
    { scripts: { daemon } },
  );
  for (const [at, [, count]] of runs.entries()) {
    expect(read(`exit${at}`)).toBe(count > 0 ? '1\n1\n' : '0\n0\n');
    expect(read(`text${at}`)).toContain(`processes: ${count} contaminated,`);
    expect(report(`json${at}`).counts.contaminated).toBe(count);
  }
  expect([read('exit'), read('gone')]).toEqual(['2\n', '']);
  expect(read('said')).toMatch(/^harness-env: process \d+ can't be judged: no such process can be seen\n$/);
});

it('finds nothing once its advice is followed, though exec may stay as the parent', () => {
  const { read } = scene(
    `ln -s ${CLI} harness-env
     CLAUDECODE=1 ${process.execPath} ./harness-env --root ${root} exec --agent daemon -- sh -c 'echo $$ > daemon; exec sleep 600' &
     await daemon; asleep $(cat daemon); doctor text`,
  );
  expect(read('text')).toContain(': 0 contaminated');
});
