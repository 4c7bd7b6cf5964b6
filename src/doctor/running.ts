export type Environment = Readonly<Record<string, string>>;

/** What a process was started with. Nothing of it may be shown but the names in `env`. */
export interface Startup {
  argv: readonly string[];
  env: Environment | undefined;
  /** Why there is no `env`, or only a part of it. */
  unreadable?: string;
}

export interface Running {
  pid: number;
  parent: number;
  /** The kernel's short name for it, which holds no argument. */
  name: string;
  uid: number;
  /** Read on first use, so that only the processes that matter are opened. */
  startup(): Startup;
  /** It has cleaned its environment since it started, so nothing from above it is handed on. */
  scrubbed?: true;
}

export type ProcessTable = ReadonlyMap<number, Running>;

export const EXITED = 'it has exited';

/** Of a name that is given twice, the first counts, as for `getenv`. */
export function environmentOf(entries: readonly string[]): Environment {
  const env: Record<string, string> = Object.create(null);
  for (const entry of entries) {
    const equals = entry.indexOf('=');
    if (equals > 0) env[entry.slice(0, equals)] ??= entry.slice(equals + 1);
  }
  return env;
}

/** Nearest first. A table isn't read in one instant, so a reused pid can close a loop. */
export function ancestorsOf(running: Running, table: ProcessTable): Running[] {
  const line = new Set([running]);
  for (const member of line) {
    const parent = table.get(member.parent);
    if (parent) line.add(parent);
  }
  return [...line].slice(1);
}

/** A process, with the environment to judge and its ancestors, nearest first. */
export interface Lineage {
  running: Running;
  env: Environment;
  ancestors: readonly Running[];
}

/** Whether a process started with the value that `env` has for a name. */
export function carries(running: Running | undefined, name: string, env: Environment): boolean {
  return running?.startup().env?.[name] === env[name];
}
