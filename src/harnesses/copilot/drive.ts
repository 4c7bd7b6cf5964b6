import { createRequire } from 'node:module';
import { acpCalls } from '../acp.js';
import { ALWAYS, type Drive, type Invocation, type Mode, PROMPT, type Probe, type Scene } from '../drive.js';
import { messagesApi } from '../model-api/messages.js';

const EVENTS: Record<string, Probe> = { sessionStart: 'start-hook', preToolUse: 'tool-hook' };
const ALLOW_ALL = ['--allow-all-tools', '--allow-all-paths'];
/** The executable unpacks 280 MB at its start. Here they lie outside the folders that a trace searches after each run. */
const UNPACKED = '/var/cache/copilot';

export function hooksFile(scene: Scene, events = EVENTS): string {
  const hooks = Object.entries(events)
    .filter(([, probe]) => scene.probes.includes(probe))
    .map(([event, probe]) => [event, [{ type: 'command', bash: scene.probe(probe).line }]]);
  return JSON.stringify({ version: 1, hooks: Object.fromEntries(hooks) });
}

export function serversFile(scene: Scene, name = 'probe'): string {
  const { command, args } = scene.probe('mcp');
  return JSON.stringify({ mcpServers: { [name]: { type: 'local', command, args, tools: ['*'] } } });
}

/** Its HTTP client doesn't start without a root certificate, even for plain HTTP, and the sandbox has none. */
function anyRootCertificate(): string {
  const tls: typeof import('node:tls') = createRequire(import.meta.url)('node:tls');
  return `${tls.rootCertificates[0]}\n`;
}

function launch(scene: Scene, args: string[]): Invocation {
  const folder = `${scene.home}/.copilot`;
  const roots = `${scene.home}/roots.pem`;
  const config = { trusted_folders: [scene.project], trustedFolders: [scene.project] };
  return {
    args: [...ALLOW_ALL, ...args],
    env: {
      COPILOT_OFFLINE: 'true',
      COPILOT_PROVIDER_TYPE: 'anthropic',
      COPILOT_PROVIDER_BASE_URL: scene.apiUrl,
      COPILOT_MODEL: 'claude-sonnet-4.5',
      SSL_CERT_FILE: roots,
    },
    files: {
      [`${UNPACKED}/.keep`]: '',
      [roots]: anyRootCertificate(),
      [`${folder}/config.json`]: JSON.stringify(config),
      [`${folder}/hooks/probe.json`]: hooksFile(scene),
      [`${folder}/mcp-config.json`]: serversFile(scene),
    },
    links: { [`${scene.home}/.cache/copilot/pkg`]: UNPACKED },
  };
}

const print: Mode = {
  name: 'print',
  terminal: false,
  required: true,
  launch: (scene) => launch(scene, ['-p', PROMPT]),
};

const interactive: Mode = {
  name: 'interactive',
  terminal: true,
  releases: '>=1.0.88',
  launch: (scene) => launch(scene, ['-i', PROMPT]),
};

const acp: Mode = {
  name: 'acp',
  terminal: false,
  releases: '>=1.0.78',
  launch: (scene) => ({ ...launch(scene, ['--acp']), calls: acpCalls(scene) }),
};

export const drive: Drive = {
  api: messagesApi,
  shellTools: { bash: (command) => ({ command, description: 'Run the probe' }) },
  probes: { tool: ALWAYS, mcp: ALWAYS, 'start-hook': '0.0.422', 'tool-hook': '0.0.422' },
  credentials: ['COPILOT_GITHUB_TOKEN', 'COPILOT_PROVIDER_API_KEY'],
  sessionId: /"sessionId":"([0-9a-f-]{36})"/,
  modes: [print, interactive, acp],
};
