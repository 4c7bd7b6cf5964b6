import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { acpCalls } from '../acp.js';
import { ALWAYS, type Drive, type Invocation, type Mode, PROMPT, type Probe, type Scene } from '../drive.js';
import { messagesApi } from '../model-api/messages.js';

const PRINT = ['-p', PROMPT];
const HOOK_PROBES: Record<string, Probe> = { SessionStart: 'start-hook', PreToolUse: 'tool-hook' };

interface Hook {
  event: string;
  command: string;
}

const dataFolder = ({ home }: Scene): string => `${home}/.kimi-code`;

function hooksOf(scene: Scene): Hook[] {
  return Object.entries(HOOK_PROBES)
    .filter(([, probe]) => scene.probes.includes(probe))
    .map(([event, probe]) => ({ event, command: scene.probe(probe).line }));
}

export function serversOf(scene: Scene, name = 'probe'): object {
  const { command, args } = scene.probe('mcp');
  return { mcpServers: { [name]: { command, args } } };
}

function configWith(hooks: Hook[]): string {
  const tables = hooks.map(({ event, command }) => `[[hooks]]\nevent = "${event}"\ncommand = "${command}"\n`);
  return ['default_permission_mode = "yolo"\n', ...tables].join('\n');
}

/** The record that a folder is trusted is named after the folder and its path's digest. */
function trustFile(scene: Scene): string {
  const digest = createHash('sha256').update(scene.project).digest('hex').slice(0, 12);
  return `${dataFolder(scene)}/workspace-trust/wd_${posix.basename(scene.project)}_${digest}`;
}

function launch(scene: Scene, args: string[], hooks = hooksOf(scene), servers = serversOf(scene)): Invocation {
  return {
    args,
    // With KIMI_MODEL_API_KEY, which every harness is given, they define a model.
    env: { KIMI_MODEL_NAME: 'mock', KIMI_MODEL_PROVIDER_TYPE: 'anthropic', KIMI_MODEL_BASE_URL: scene.apiUrl },
    files: {
      [`${dataFolder(scene)}/config.toml`]: configWith(hooks),
      [`${dataFolder(scene)}/mcp.json`]: JSON.stringify(servers),
      [trustFile(scene)]: JSON.stringify({ root: scene.project, trustedAt: 0 }),
    },
  };
}

const print: Mode = { name: 'print', terminal: false, required: true, launch: (scene) => launch(scene, PRINT) };

/** It takes no prompt as an argument, so the prompt is pasted when the footer shows. */
const interactive: Mode = {
  name: 'interactive',
  releases: '*',
  terminal: true,
  launch: (scene) => ({ ...launch(scene, []), terminalAnswers: { 'context:': `\x1b[200~${PROMPT}\x1b[201~\r` } }),
};

/** Earlier releases want a sign-in here, or leave the shell to the editor's terminal. */
const acp: Mode = {
  name: 'acp',
  terminal: false,
  releases: '>=0.43.1',
  launch: (scene) => ({ ...launch(scene, ['acp']), calls: acpCalls(scene) }),
};

/** The plugin has the only hooks and the only MCP server. */
const plugin: Mode = {
  name: 'plugin',
  terminal: false,
  releases: '>=0.25.0',
  launch(scene) {
    const start = launch(scene, PRINT, [], { mcpServers: {} });
    const root = `${dataFolder(scene)}/plugins/managed/probe`;
    const installed = { id: 'probe', root, source: 'local-path', enabled: true, installedAt: new Date(0) };
    // A plugin's server must be a command on PATH, or lie inside the plugin.
    const mcpServers = { probe: { command: 'node', args: scene.probe('mcp').args } };
    const files = {
      [`${root}/kimi.plugin.json`]: JSON.stringify({ name: 'probe', hooks: hooksOf(scene), mcpServers }),
      [`${dataFolder(scene)}/plugins/installed.json`]: JSON.stringify({ version: 1, plugins: [installed] }),
    };
    return { ...start, files: { ...start.files, ...files } };
  },
};

export const drive: Drive = {
  api: messagesApi,
  shellTools: { Bash: (command) => ({ command }) },
  probes: { tool: ALWAYS, mcp: ALWAYS, 'start-hook': ALWAYS, 'tool-hook': ALWAYS },
  credentials: ['KIMI_MODEL_API_KEY'],
  sessionId: /\bsession_([0-9a-f-]{36})/,
  modes: [print, interactive, acp, plugin],
};
