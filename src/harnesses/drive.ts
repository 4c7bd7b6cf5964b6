import type { ModelApi } from './model-api/model-api.js';

/** A child that the harness is made to start. Hooks get other variables at the start than before a tool call. */
export type Probe = 'tool' | 'start-hook' | 'tool-hook' | 'mcp';

/** One run's place in the sandbox. No path or word of it needs quoting in a shell. */
export interface Scene {
  home: string;
  /** The working folder. */
  project: string;
  /** The origin of the mock model API. */
  apiUrl: string;
  /** The fake value of a credential. */
  fake(name: string): string;
  /** The probes that this release has. */
  probes: readonly Probe[];
  /** The command that a child must run to be recorded. */
  probe(probe: Probe): { command: string; args: string[]; line: string };
}

export interface Invocation {
  args: string[];
  env: Record<string, string>;
  /** Texts by absolute path in the sandbox. */
  files: Record<string, string>;
}

export interface Mode {
  name: string;
  /** Whether it runs on a pty. */
  terminal: boolean;
  /** What makes the harness start every probe but the tool, send `PROMPT`, and run a tool call unasked. */
  launch(scene: Scene): Invocation;
}

/** How `observe` runs a harness. */
export interface Drive {
  api: ModelApi;
  /** Its shell tools by name, each with the input that runs a command. The first that a request offers is called. */
  shellTools: Record<string, (command: string) => object>;
  /** Its kinds of child, each with the first release that has it. From then on, one that doesn't run is an error. */
  probes: Partial<Record<Probe, string>>;
  /** Its keys and logins. Every harness is given fakes of them, to show which ones it withholds. */
  credentials: readonly string[];
  /** Finds the session's id, as group 1, in a hook's input or in a request's headers and body. */
  sessionId: RegExp;
  modes: readonly [Mode, ...Mode[]];
}

/** What every mode asks of the model. It tells the main conversation from a harness's other requests. */
export const PROMPT = 'Run the harness-env probe';

/** For a kind of child that every release has. */
export const ALWAYS = '0.0.0';

/** The `hooks` setting in the shape that several harnesses share. An event that a release doesn't know may void the file. */
export function commandHooks(scene: Scene, probesByEvent: Record<string, Probe>): object {
  const entries = Object.entries(probesByEvent)
    .filter(([, probe]) => scene.probes.includes(probe))
    .map(([event, probe]) => [event, [{ hooks: [{ type: 'command', command: scene.probe(probe).line }] }]]);
  return Object.fromEntries(entries);
}
