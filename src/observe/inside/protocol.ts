// What passes between the tool and its conductor in the sandbox: one JSON value a line, on stdin and stdout.
import type { RpcCall } from '../../harnesses/drive.js';
import type { HttpReply, HttpRequest } from '../../harnesses/model-api/model-api.js';

export interface TerminalSize {
  rows: number;
  columns: number;
}

export interface Search {
  folders: string[];
  /** Paths to leave out, with all below them. */
  except: string[];
  /** A regular expression. */
  pattern: string;
}

/** The first line that the conductor reads. Every later one is an `Answer`, or `WIND_UP`. */
export interface RunPlan {
  command: [string, ...string[]];
  env: Record<string, string>;
  cwd: string;
  folders: string[];
  files: Record<string, string>;
  /** The targets of symbolic links, by path. */
  links?: Record<string, string>;
  /** What to send to a command that is a JSON-RPC server on its stdin and stdout. */
  calls?: RpcCall[];
  /** What to write to the command's stdin, which then stays open. */
  input?: string;
  /** What the pty answers, by the query that the command prints. */
  terminalAnswers?: Record<string, string>;
  /** Where a probe without a network leaves its report, in a file of its own name. */
  reportFolder?: string;
  /** The size of the pty, for a run on one. */
  terminal?: TerminalSize;
  port: number;
  /** Every PID namespace counts from 1, so two runs have different pids only if one of them skips some. */
  skippedPids: number;
  /** Every process inherits one from the caller, and a harness may copy it into a variable. See core(5). */
  coredumpFilter: string;
  /**
   * Processes that run no probe, such as a harness's own daemon, each by a regular expression for its command line. The
   * conductor reports the first that matches as a probe of that name would.
   */
  watched?: Record<string, string>;
  /** How often to send a `Pulse`. */
  pulseMs?: number;
  /** What to look for in the sandbox's files once the command has ended. */
  search?: Search;
}

export interface Pulse {
  /** No process works, or waits for the machine. */
  idle: boolean;
  cpuMs: number;
  /** Requests that are open and have no answer yet. */
  unanswered: number;
}

export interface Answer {
  id: number;
  reply: HttpReply;
}

/** Asks for the `exit` event now, of a command that is still running. */
export const WIND_UP = 'wind-up';
export const STILL_RUNNING = 'was still running';

export type Event =
  | { kind: 'request'; id: number; request: HttpRequest }
  | { kind: 'output'; text: string }
  | { kind: 'pulse'; pulse: Pulse }
  | { kind: 'exit'; how: string; found?: Record<string, string[]> };

/** A probe posts its `ProbeReport` to this path, followed by its own name. */
export const REPORT_PATH = '/probe/';

export interface ProbeReport {
  env: Record<string, string>;
  /** The pids above the probe, less those of shells. */
  ancestors: number[];
  /** What a hook was told on stdin. */
  input: string;
}
