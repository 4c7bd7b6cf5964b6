import { ALWAYS, type Drive, type Invocation, PROMPT, type Scene } from '../drive.js';
import { messagesApi } from '../model-api/messages.js';

export function launch(scene: Scene): Invocation {
  const server = scene.probe('mcp');
  const config = {
    provider: { anthropic: { options: { baseURL: `${scene.apiUrl}/v1` }, models: { mock: { name: 'mock' } } } },
    // Older releases answer the fake AWS keys by installing that provider's packages.
    disabled_providers: ['amazon-bedrock'],
    mcp: { probe: { type: 'local', command: [server.command, ...server.args] } },
  };
  return {
    args: ['run', '-m', 'anthropic/mock', PROMPT],
    env: {
      OPENCODE_CONFIG_CONTENT: JSON.stringify(config),
      OPENCODE_DISABLE_MODELS_FETCH: '1',
      OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
    },
    files: {},
  };
}

export const drive: Drive = {
  api: messagesApi,
  shellTools: { bash: (command) => ({ command, description: 'Run the probe' }) },
  // Its hooks are plugins, which run inside its own process.
  probes: { tool: ALWAYS, mcp: ALWAYS },
  credentials: ['OPENCODE_API_KEY'],
  sessionId: /\b(ses_[0-9A-Za-z]{20,})/,
  modes: [{ name: 'run', terminal: false, launch }],
};
