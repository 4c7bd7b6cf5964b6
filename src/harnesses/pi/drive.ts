import { ALWAYS, type Drive, type Invocation, PROMPT, type Scene } from '../drive.js';
import { messagesApi } from '../model-api/messages.js';

/** Older releases refuse a model that lacks one of these fields. */
const MODEL = {
  id: 'mock',
  name: 'mock',
  reasoning: false,
  input: ['text'],
  cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 },
  contextWindow: 200_000,
  maxTokens: 8192,
  // Otherwise no request shows the session's id.
  compat: { sendSessionAffinityHeaders: true },
};

export function mcpFile(name: string, scene: Scene): string {
  const { command, args } = scene.probe('mcp');
  // The first prompt waits only for a server whose tools are exposed directly.
  return JSON.stringify({ mcpServers: { [name]: { command, args, exposure: 'direct' } } });
}

function launch(scene: Scene, modeArgs: string[]): Invocation {
  const provider = { baseUrl: scene.apiUrl, api: 'anthropic-messages', apiKey: 'mock', models: [MODEL] };
  return {
    args: ['--provider', 'mock', '--model', MODEL.id, ...modeArgs],
    env: {},
    files: {
      [`${scene.home}/.pi/agent/models.json`]: JSON.stringify({ providers: { mock: provider } }),
      [`${scene.home}/.pi/agent/mcp.json`]: mcpFile('probe', scene),
    },
  };
}

export const drive: Drive = {
  api: messagesApi,
  shellTools: { bash: (command) => ({ command }) },
  // Its hooks are extensions, which run inside its own process.
  probes: { tool: ALWAYS, mcp: '0.99.0' },
  credentials: ['RADIUS_API_KEY'],
  sessionId: /"x-session-affinity":"([0-9a-f-]{36})"/,
  modes: [
    { name: 'print', terminal: false, required: true, launch: (scene) => launch(scene, ['-p', PROMPT]) },
    { name: 'interactive', terminal: true, releases: '>=0.70.6', launch: (scene) => launch(scene, [PROMPT]) },
    {
      name: 'rpc',
      terminal: false,
      releases: '>=0.70.6',
      launch: (scene) => ({
        ...launch(scene, ['--mode', 'rpc']),
        input: `${JSON.stringify({ type: 'prompt', message: PROMPT })}\n`,
      }),
    },
  ],
};
