import { acpCalls } from '../acp.js';
import { ALWAYS, commandHooks, type Drive, type Invocation, PROMPT, type Scene } from '../drive.js';
import { generateContentApi } from '../model-api/generate-content.js';

function launch(scene: Scene, modeArgs: string[]): Invocation {
  const { command, args } = scene.probe('mcp');
  const settings = {
    security: { auth: { selectedType: 'gemini-api-key' }, folderTrust: { enabled: false } },
    privacy: { usageStatisticsEnabled: false },
    hooks: commandHooks(scene, { SessionStart: 'start-hook', BeforeTool: 'tool-hook' }),
    mcpServers: { probe: { command, args } },
  };
  return {
    // Without a model's name it first asks a model to choose one.
    args: ['-m', 'gemini-2.5-flash', '-y', ...modeArgs],
    env: { GOOGLE_GEMINI_BASE_URL: scene.apiUrl },
    files: { [`${scene.home}/.gemini/settings.json`]: JSON.stringify(settings) },
  };
}

export const drive: Drive = {
  api: generateContentApi,
  shellTools: { run_shell_command: (command) => ({ command }) },
  probes: { tool: ALWAYS, mcp: ALWAYS, 'start-hook': '0.26.0', 'tool-hook': '0.26.0' },
  credentials: ['GEMINI_API_KEY', 'GOOGLE_API_KEY'],
  sessionId: /"session_id":"([0-9a-f-]{36})"/,
  modes: [
    { name: 'print', terminal: false, required: true, launch: (scene) => launch(scene, ['-p', PROMPT]) },
    {
      name: 'acp',
      terminal: false,
      releases: '>=0.36.0',
      // It runs no hook in this mode.
      probes: { tool: ALWAYS, mcp: ALWAYS },
      launch: (scene) => ({ ...launch(scene, ['--acp']), calls: acpCalls(scene) }),
    },
  ],
};
