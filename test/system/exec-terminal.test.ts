import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { CLI, scratch } from '../support/cli.js';
import { launchRoot } from '../support/launch-root.js';
import { pane, tool } from '../support/system.js';

const EXEC = `${process.execPath} ${CLI} --root ${launchRoot()} exec --`;
const STAND_IN = `
  process.on('SIGINT', () => console.log('interrupted'));
  process.on('SIGCONT', () => console.log('resumed'));
  process.stdout.on('resize', () => console.log('columns', process.stdout.columns));
  process.stdin.on('data', (line) => (line.includes('stop') ? process.kill(process.pid, 'SIGTSTP') : process.exit(5)));
  setTimeout(() => console.log('terminal', process.stdin.isTTY, process.stdout.isTTY), 500);`;

function openShell() {
  const HOME = scratch({ 'agent.cjs': STAND_IN });
  const terminal = pane([tool('bash'), '--norc', '-i'], { HOME, PATH: '/usr/bin:/bin' });
  const count = (text) => terminal.screen().split(text).length - 1;
  const shows = (text, times = 1) => expect.poll(() => count(text), { timeout: 20_000 }).toBe(times);
  return { ...terminal, HOME, count, shows };
}

it('leaves the terminal, Ctrl-C, resizing and Ctrl-Z to the command', async () => {
  const { HOME, type, press, tmux, count, shows } = openShell();
  type(`${EXEC} ${process.execPath} ${join(HOME, 'agent.cjs')}`);
  await shows('terminal true true');

  press('C-c');
  await shows('interrupted');
  await sleep(500);
  expect(count('interrupted')).toBe(1);

  tmux('resize-window', '-x', '123');
  await shows('columns 123');

  // By the terminal, then by the command itself, as one that reads raw keys does.
  for (const [round, suspend] of [() => press('C-z'), () => type('stop')].entries()) {
    suspend();
    await shows('Stopped', round + 1);
    type('fg');
    await shows('resumed', round + 1);
  }
  press('Enter');
  await expect.poll(() => tmux('display', '-p', '#{pane_current_command}').stdout, { timeout: 20_000 }).toBe('bash\n');
  type('echo "exit $?"');
  await shows('exit 5');
});

it('gives a command one interrupt from its very first moment', async () => {
  const { type, count, shows } = openShell();
  // As the terminal does, to the whole foreground group.
  type(`${EXEC} sh -c 'trap "echo inter$0" INT; kill -INT 0; sleep 1; echo fini$0' -ed`);
  await shows('fini-ed');
  expect(count('inter-ed')).toBe(1);
});

it("keeps the command's terminal modes", async () => {
  const { type, shows } = openShell();
  type(`${EXEC} stty erase ^B; stty -a`);
  await shows('erase = ^B');
});

// With a descriptor to pass on, `exec` stays as the parent on every Node.
it('resumes once after Ctrl-Z, where its witness is slow to get a processor', () => {
  const command =
    "process.on('SIGCONT', () => console.log('resumed')); console.log('up'); setTimeout(() => {}, 60_000)";
  const script = `set -m
    taskset -pc "$(taskset -pc $$ | grep -oE '[0-9]+$')" $$ >/dev/null
    timeout 30 sh -c 'while :; do :; done' & busy=$!
    ${EXEC} ${process.execPath} -e "$0" 3</dev/null > out & wrapper=$!
    until [ -s out ] && witness=$(pgrep -P $wrapper -x sh); do sleep 0.1; done
    sleep 1; chrt --idle -p 0 $witness; kill -TSTP -- -$wrapper
    until ps -o state= -p $wrapper | grep -q T; do sleep 0.1; done
    kill -CONT -- -$wrapper; sleep 2
    ps -o state= -p $wrapper | tr R S; cat out
    kill $busy; kill -KILL -- -$wrapper`;
  const options = { cwd: scratch(), env: { PATH: '/usr/bin:/bin' }, timeout: 60_000 };
  expect(spawnSync(tool('bash'), ['-c', script, command], options).stdout.toString()).toBe('S\nup\nresumed\n');
});
