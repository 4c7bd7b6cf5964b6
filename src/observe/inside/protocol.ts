// What passes between the tool and its conductor in the sandbox: one JSON value a line, on stdin and stdout.
import type { HttpReply, HttpRequest } from '../../harnesses/model-api/model-api.js';

export interface TerminalSize {
  rows: number;
  columns: number;
}

/** The first line that the conductor reads. Every later one is an `Answer`. */
export interface RunPlan {
  command: [string, ...string[]];
  env: Record<string, string>;
  cwd: string;
  folders: string[];
  files: Record<string, string>;
  /** The size of the pty, for a run on one. */
  terminal?: TerminalSize;
  port: number;
  /** Every PID namespace counts from 1, so two runs have different pids only if one of them skips some. */
  skippedPids: number;
  /** Every process inherits one from the caller, and a harness may copy it into a variable. See core(5). */
  coredumpFilter: string;
}

export interface Answer {
  id: number;
  reply: HttpReply;
}

export type Event =
  | { kind: 'request'; id: number; request: HttpRequest }
  | { kind: 'output'; text: string }
  | { kind: 'exit'; how: string };

/** A probe posts its `ProbeReport` to this path, followed by its own name. */
export const REPORT_PATH = '/probe/';

export interface ProbeReport {
  env: Record<string, string>;
  /** The pids above the probe, less those of shells. */
  ancestors: number[];
  /** What a hook was told on stdin. */
  input: string;
}
