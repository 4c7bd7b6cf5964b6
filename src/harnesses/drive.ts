import type { ModelApi } from './model-api/model-api.js';

/** A child that the harness is made to start. Hooks get other variables at the start than before a tool call. */
export type Probe = 'tool' | 'start-hook' | 'tool-hook' | 'status-line' | 'mcp' | 'daemon';

/** Kinds of child, each with the first release that has it. From then on, a run in which one is missing has failed. */
export type Probes = Partial<Record<Probe, string>>;

/** Tools by name, each with the input that hands it a text. The first that a request offers is called. */
export type Tools = Record<string, (text: string) => object>;

/** One run's place in the sandbox. No path or word of it needs quoting in a shell. */
export interface Scene {
  version: string;
  platform: string;
  /** Node's executable. */
  node: string;
  /** The build's executable or main script. */
  entry: string;
  /** The build's package folder, or the folder in which its bare file lies. */
  buildFolder: string;
  /** A `node_modules` folder, which holds the mode's `npmPackage`. */
  modules: string;
  home: string;
  /** The working folder. */
  project: string;
  /** The origin of the mock model API. */
  apiUrl: string;
  /** The fake value of a credential. */
  fake(name: string): string;
  /** The probes that this release has in this mode. */
  probes: readonly Probe[];
  /** The command that a child must run to be recorded. */
  probe(probe: Probe): { command: string; args: string[]; line: string };
}

/** A JSON-RPC message to the harness. The next one is sent once it has been answered. */
export interface RpcCall {
  method: string;
  params?: object;
  /** More params, each by its path in the result of the call before. */
  paramsFromResult?: Record<string, string[]>;
  /** It gets no answer. */
  isNotification?: boolean;
}

export interface Invocation {
  /** What gets the `args` in place of the build, and starts it. */
  starter?: [string, ...string[]];
  args: string[];
  env: Record<string, string>;
  /** Texts by absolute path in the sandbox. */
  files: Record<string, string>;
  /** The targets of symbolic links, by absolute path in the sandbox. */
  links?: Record<string, string>;
  /** For a harness that is a server on its stdin and stdout. */
  calls?: RpcCall[];
  /** For a server with a protocol of its own: what is written to its stdin, which then stays open. */
  input?: string;
  /** On a pty: what the terminal answers, by the query that the harness prints. */
  terminalAnswers?: Record<string, string>;
}

export interface Mode {
  name: string;
  /** Whether it runs on a pty. */
  terminal: boolean;
  /** Whether `observe` fails with it. Any other mode that fails is only named. */
  required?: boolean;
  /** The releases that have it, as a semver range. By default, all. */
  releases?: string;
  /** In place of the drive's. */
  probes?: Probes;
  /** A regular expression for the command line of the `daemon` probe, which is the harness's own process. */
  daemon?: string;
  /** The command exits with 0 once it has handed its work over. */
  detaches?: boolean;
  /** Tools that start another agent. The mode sends `LEAD_PROMPT`, and only that agent gets `PROMPT`. */
  delegationTools?: Tools;
  /** The shell tool has no network, so its probe reports through a file in the project. */
  isolatesTool?: boolean;
  /** The vendor's package that it needs beside a release, if any. */
  npmPackage?(version: string): { name: string; version: string } | undefined;
  /** A name that the shell tool has only if the mode took effect, for one that a harness may silently set aside. */
  proof?: string;
  /** The path of a program of this machine that it needs. */
  needs?: string;
  /** The children are on a terminal that the harness opens. Any terminal sets these names, so they don't count as planted. */
  terminalNames?: readonly string[];
  /** What makes the harness start every probe but the tool, send `PROMPT`, and run a tool call unasked. */
  launch(scene: Scene): Invocation;
}

/** How `observe` runs a harness. */
export interface Drive {
  api: ModelApi;
  shellTools: Tools;
  probes: Probes;
  /** Its keys and logins. Every harness is given fakes of them, to show which ones it withholds. */
  credentials: readonly string[];
  /** Finds the session's id, as group 1, in a hook's input or in a request's headers and body. */
  sessionId: RegExp;
  /** The required ones come first. */
  modes: readonly [Mode, ...Mode[]];
}

/** What every mode asks of the model. It tells the main conversation from a harness's other requests. */
export const PROMPT = 'Run the harness-env probe';

/** What a mode with `delegationTools` asks of the model. */
export const LEAD_PROMPT = 'Hand the work to another agent';

/** For a kind of child that every release has. */
export const ALWAYS = '0.0.0';

/** The `hooks` setting in the shape that several harnesses share. An event that a release doesn't know may void the file. */
export function commandHooks(scene: Scene, probesByEvent: Record<string, Probe>, matcher?: string): object {
  const entries = Object.entries(probesByEvent)
    .filter(([, probe]) => scene.probes.includes(probe))
    .map(([event, probe]) => [event, [{ matcher, hooks: [{ type: 'command', command: scene.probe(probe).line }] }]]);
  return Object.fromEntries(entries);
}
