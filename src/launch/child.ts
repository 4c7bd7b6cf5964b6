import type { ChildProcess } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import { codeOf } from '../support/errors.js';
import type { Launch } from './launch.js';
import { relaySignals } from './signals.js';

const NOT_RUNNABLE = 126;
const NOT_FOUND = 127;

/** So that a pipe ends when the command closes it, and Node doesn't undo the command's terminal modes at exit. */
function releaseDescriptors(inherited: readonly number[]): void {
  for (const fd of inherited) closeSync(fd);
  for (const fd of [0, 1, 2]) {
    closeSync(fd);
    openSync('/dev/null', 'r+');
  }
}

function dieBy(signal: NodeJS.Signals): void {
  process.exitCode = 128 + process.getBuiltinModule('node:os').constants.signals[signal];
  // Removing a signal's last listener restores the system's default, even where Node had set another action.
  if (signal !== 'SIGKILL') process.on(signal, () => {}).removeAllListeners(signal);
  process.kill(process.pid, signal);
}

/** Runs the command in this process's group and on its terminal, and ends as the command ends. */
export function runAsChild(
  { command, env }: Launch,
  descriptors: readonly number[],
  say: (text: string) => void,
): void {
  // Not imported, as it is slow to load and a process that is replaced never needs it.
  const { spawn } = process.getBuiltinModule('node:child_process');
  const [file = '', ...args] = command;
  const passed = [0, 1, 2, ...descriptors];
  const stdio = Array.from({ length: Math.max(...passed) + 1 }, (_, fd) => (passed.includes(fd) ? fd : 'ignore'));
  const fail = (error: unknown): void => {
    const missing = file === '' || codeOf(error) === 'ENOENT';
    // A missing file with "=" may be an assignment, with a value.
    say(
      `${missing ? file.replace(/(?<=^\w+=).*/s, '…') : file}: ${missing ? 'not found' : `can't be run (${codeOf(error)})`}`,
    );
    process.exit(missing ? NOT_FOUND : NOT_RUNNABLE);
  };

  let child: ChildProcess;
  // Listening comes first, so that no signal can end this process and leave the command behind.
  const stopRelaying = relaySignals(() => child);
  try {
    child = spawn(file, args, { env, stdio });
  } catch (error) {
    fail(error);
    return;
  }
  if (child.pid === undefined) child.on('error', fail);
  else if (process.platform !== 'win32') releaseDescriptors(descriptors);
  child.on('exit', (code, signal) => {
    stopRelaying();
    if (signal) dieBy(signal);
    process.exit(code ?? process.exitCode);
  });
}
