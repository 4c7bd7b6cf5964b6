import type { ChildProcess } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const RELAYED = ['HUP', 'INT', 'QUIT', 'TERM', 'USR1', 'USR2', 'ALRM', 'WINCH', 'TSTP'];
const FROM_TERMINAL = ['SIGINT', 'SIGQUIT', 'SIGWINCH', 'SIGTSTP'];
/** A command that ends sooner is spared the witness's cost. Until then, the terminal gets the benefit of the doubt. */
const WITNESS_DELAY_MS = 50;

/**
 * Node can't tell a signal to this process from one to its whole group, such as Ctrl-C, which the command has had
 * already. An idle shell in the same group can: its exit code tells which signal it got, if any. If its input just
 * ends, this process was killed outright, and the command must follow.
 */
const TRAPS = RELAYED.map((name, index) => `trap 'exit ${index + 1}' ${name}`);
const WITNESS = `${TRAPS.join('; ')}; read -r _ || kill -KILL "$1"`;

/** Dismisses a witness, and gives the signal that it saw. */
type Witness = () => Promise<string | undefined>;

function startWitness(child: ChildProcess): Witness {
  const { spawn } = process.getBuiltinModule('node:child_process');
  const args = ['-c', WITNESS, 'harness-env-witness', String(child.pid)];
  const shell = spawn('/bin/sh', args, { env: {}, stdio: ['pipe', 'ignore', 'ignore'] });
  const seen = new Promise<string | undefined>((resolve) => {
    shell.on('exit', (code, signal) => resolve(code ? `SIG${RELAYED[code - 1]}` : (signal ?? undefined)));
    shell.on('error', () => resolve(undefined));
  });
  // One that saw a signal has gone, and can't be written to.
  shell.stdin.on('error', () => {});
  return () => {
    shell.stdin.end('\n');
    // It may have been stopped with the group. If not, SIGCONT would discard a SIGTSTP that it has yet to see.
    if (isStopped(shell)) shell.kill('SIGCONT');
    return seen;
  };
}

function leadsOwnGroup(child: ChildProcess): boolean {
  try {
    return process.kill(-Number(child.pid), 0);
  } catch {
    return false;
  }
}

/** As `ps` shows it: `T` first if the process is stopped, and `+` if it is in its terminal's foreground. */
function stateOf({ pid }: ChildProcess): string {
  if (process.platform !== 'linux') {
    const { spawnSync } = process.getBuiltinModule('node:child_process');
    return spawnSync('/bin/ps', ['-o', 'state=', '-p', String(pid)], { encoding: 'utf8' }).stdout ?? '';
  }
  const path = `/proc/${pid}/stat`;
  if (!existsSync(path)) return '';
  const afterName = readFileSync(path, 'latin1').replace(/^.*\) /s, '');
  const [state, _parent, group, _session, _terminal, foregroundGroup] = afterName.split(' ');
  return `${state}${group === foregroundGroup ? '+' : ''}`;
}

function isStopped(child: ChildProcess): boolean {
  return stateOf(child).startsWith('T');
}

/** Gives the command each signal once, and stops and resumes with it. The result ends that. */
export function relaySignals(commandProcess: () => ChildProcess): () => void {
  if (process.platform === 'win32') {
    // The console gives Ctrl-C to the command too, and there is nothing else to pass on.
    process.on('SIGINT', () => {});
    return () => {};
  }
  let witness: Witness | undefined;
  let running = true;
  let stops = 0;
  const timer = setTimeout(() => {
    witness ??= startWitness(commandProcess());
  }, WITNESS_DELAY_MS);

  async function relay(signal: NodeJS.Signals): Promise<void> {
    const child = commandProcess();
    const asked = witness;
    const stopsBefore = stops;
    witness = startWitness(child);
    const wentToGroup = asked
      ? (await asked()) === signal
      : FROM_TERMINAL.includes(signal) && stateOf(child).includes('+');
    // The witness may answer only after a stop and a resumption, which have then used that SIGTSTP up.
    if (signal === 'SIGTSTP' && stops > stopsBefore) return;
    if (!wentToGroup || leadsOwnGroup(child)) child.kill(signal);
  }

  // The caller's shell watches this process, so it takes the terminal back only if this one stops too.
  function followStop(): void {
    if (!running || !isStopped(commandProcess())) return;
    stops++;
    process.off('SIGTSTP', relay).kill(process.pid, 'SIGTSTP');
    process.on('SIGTSTP', relay);
  }

  for (const name of RELAYED) process.on(`SIG${name}`, relay);
  process.on('SIGCHLD', () => setImmediate(followStop));
  process.on('SIGCONT', () => isStopped(commandProcess()) && commandProcess().kill('SIGCONT'));
  return () => {
    running = false;
    clearTimeout(timer);
    void witness?.();
  };
}
