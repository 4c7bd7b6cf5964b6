import { acpCalls } from '../acp.js';
import { ALWAYS, type Drive, type Invocation, type Mode, PROMPT, type Scene } from '../drive.js';
import { messagesApi } from '../model-api/messages.js';
import { packaging } from './packaging.js';

const MODEL = 'anthropic/mock';
const RUN = ['run', '-m', MODEL, PROMPT];

function launch(scene: Scene, args: string[], overrides: object = {}): Invocation {
  const server = scene.probe('mcp');
  const config = {
    provider: { anthropic: { options: { baseURL: `${scene.apiUrl}/v1` }, models: { mock: { name: 'mock' } } } },
    // Older releases answer the fake AWS keys by installing that provider's packages.
    disabled_providers: ['amazon-bedrock'],
    mcp: { probe: { type: 'local', command: [server.command, ...server.args] } },
    ...overrides,
  };
  return {
    args,
    env: {
      OPENCODE_CONFIG_CONTENT: JSON.stringify(config),
      OPENCODE_DISABLE_MODELS_FETCH: '1',
      OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
    },
    files: {},
  };
}

const run: Mode = { name: 'run', terminal: false, required: true, launch: (scene) => launch(scene, RUN) };

const acp: Mode = {
  name: 'acp',
  terminal: false,
  releases: '>=1.0.185',
  launch: (scene) => ({ ...launch(scene, ['acp'], { model: MODEL }), calls: acpCalls(scene) }),
};

/** In later releases, the install script puts the executable in the launcher's place. */
const launcher: Mode = {
  name: 'launcher',
  terminal: false,
  releases: '>=1.0.185 <=1.15.0',
  npmPackage: (version) => ({ name: packaging.mainPackage, version }),
  launch: (scene) => ({
    ...launch(scene, RUN),
    starter: [scene.node, `${scene.modules}/${packaging.mainPackage}/bin/opencode`],
    links: { [`${scene.modules}/opencode-${scene.platform}/bin/opencode`]: scene.entry },
  }),
};

export const drive: Drive = {
  api: messagesApi,
  shellTools: { bash: (command) => ({ command, description: 'Run the probe' }) },
  // Its hooks are plugins, which run inside its own process.
  probes: { tool: ALWAYS, mcp: ALWAYS },
  credentials: ['OPENCODE_API_KEY'],
  sessionId: /\b(ses_[0-9A-Za-z]{20,})/,
  modes: [run, acp, launcher],
};
