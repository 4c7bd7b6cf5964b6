// What the sandbox's own /proc says. proc_pid_stat(5) has the fields.
import { readdirSync, readFileSync } from 'node:fs';

const MS_PER_CLOCK_TICK = 10;

/** A process may end between its listing and its reading. */
function whileItLives<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function read(path: string): string {
  return whileItLives(() => readFileSync(path, 'utf8')) ?? '';
}

/** Every process but the conductor. */
export function pids(): number[] {
  return readdirSync('/proc')
    .map(Number)
    .filter((pid) => pid > 1);
}

export function argvOf(pid: number): string[] {
  return read(`/proc/${pid}/cmdline`).split('\0').slice(0, -1);
}

/** Entries that each end in a NUL. */
export function parseEnviron(text: string): Record<string, string> {
  return Object.fromEntries([...text.matchAll(/([^=\0]+)=([^\0]*)\0/g)].map(([, name, value]) => [name, value]));
}

/** The environment as it was handed over, whatever the process has made of it since. */
export function environmentOf(pid: number | 'self'): Record<string, string> {
  return parseEnviron(read(`/proc/${pid}/environ`));
}

function statOf(folder: string): { name: string; state: string; parent: number; cpuTicks: number } {
  const [, name = '', rest = ''] = /^\d+ \((.*)\) (.*)/s.exec(read(`${folder}/stat`)) ?? [];
  const [state = '', parent = '0', ...numbers] = rest.split(' ');
  // utime, stime, cutime and cstime.
  const cpuTicks = numbers.slice(9, 13).reduce((sum, ticks) => sum + Number(ticks), 0);
  return { name, state, parent: Number(parent), cpuTicks };
}

const SHELLS = ['sh', 'bash', 'dash', 'script'];

/** A pid and those above it, less those of shells. */
export function ancestorsFrom(pid: number): number[] {
  if (pid <= 1) return [];
  const { name, parent } = statOf(`/proc/${pid}`);
  return [...(SHELLS.includes(name) ? [] : [pid]), ...ancestorsFrom(parent)];
}

/** A thread that waits for a processor or a disk counts as working, so a busy machine never looks like an idle harness. */
export function activity(): { idle: boolean; cpuMs: number } {
  const all = pids();
  const works = (pid: number): boolean =>
    (whileItLives(() => readdirSync(`/proc/${pid}/task`)) ?? []).some((thread) =>
      /[RD]/.test(statOf(`/proc/${pid}/task/${thread}`).state),
    );
  return {
    idle: !all.some(works),
    cpuMs: all.reduce((sum, pid) => sum + statOf(`/proc/${pid}`).cpuTicks, 0) * MS_PER_CLOCK_TICK,
  };
}
