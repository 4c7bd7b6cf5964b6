import { acpCalls } from '../acp.js';
import { ALWAYS, commandHooks, type Drive, type Invocation, type Mode, PROMPT, type Scene } from '../drive.js';
import { messagesApi } from '../model-api/messages.js';
import { packaging } from './packaging.js';

const PRINT = ['--always-approve', '-p', PROMPT];

export function hooksFile(scene: Scene): string {
  return JSON.stringify({ hooks: commandHooks(scene, { SessionStart: 'start-hook', PreToolUse: 'tool-hook' }) });
}

export function serverTable(scene: Scene, name: string): string {
  const { command, args } = scene.probe('mcp');
  return `[mcp_servers.${name}]\ncommand = "${command}"\nargs = ${JSON.stringify(args)}\n`;
}

/** A start with the user's files of every mode. With `remote_fetch`, it waits up to 15 s for a list of models. */
export function launch(scene: Scene, args: string[]): Invocation {
  const config = `
[cli]
auto_update = false

[features]
remote_fetch = false

[models]
default = "mock"

[model.mock]
model = "mock"
base_url = "${scene.apiUrl}/v1"
api_backend = "messages"
env_key = "XAI_API_KEY"

${serverTable(scene, 'probe')}`;
  return {
    args,
    env: {},
    files: { [`${scene.home}/.grok/config.toml`]: config, [`${scene.home}/.grok/hooks/probe.json`]: hooksFile(scene) },
  };
}

/**
 * It tells its commands of a colour terminal, with the values that most users have. Its hooks and servers get its marker
 * beside the user's own, which must not pass for residue. Only on a pty does it force another `TERM`.
 */
const terminalNames = ['COLORTERM', 'TERM'];

const print: Mode = {
  name: 'print',
  terminal: false,
  required: true,
  terminalNames,
  launch: (scene) => launch(scene, PRINT),
};

const interactive: Mode = {
  name: 'interactive',
  releases: '*',
  terminal: true,
  terminalNames: ['COLORTERM'],
  launch: (scene) => ({ ...launch(scene, ['--always-approve', PROMPT]), terminalAnswers: { '\x1b[6n': '\x1b[1;1R' } }),
};

const acp: Mode = {
  name: 'acp',
  releases: '*',
  terminal: false,
  terminalNames,
  launch: (scene) => ({ ...launch(scene, ['agent', '--always-approve', 'stdio']), calls: acpCalls(scene) }),
};

/** It starts the copy in Grok's folder, which its install script has put there. */
const launcher: Mode = {
  name: 'launcher',
  releases: '*',
  terminal: false,
  terminalNames,
  npmPackage: (version) => ({ name: packaging.mainPackage, version }),
  launch: (scene) => ({
    ...launch(scene, PRINT),
    starter: [scene.node, `${scene.modules}/${packaging.mainPackage}/bin/grok`],
    links: { [`${scene.home}/.grok/bin/grok`]: scene.entry },
  }),
};

export const drive: Drive = {
  api: messagesApi,
  shellTools: { run_terminal_command: (command) => ({ command, description: 'Run the probe' }) },
  probes: { tool: ALWAYS, mcp: ALWAYS, 'start-hook': ALWAYS, 'tool-hook': ALWAYS },
  credentials: ['XAI_API_KEY'],
  sessionId: /"(?:sessionId|x-grok-session-id)": ?"([0-9a-f-]{36})"/,
  modes: [print, interactive, acp, launcher],
};
