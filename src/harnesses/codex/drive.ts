import { ALWAYS, commandHooks, type Drive, type Invocation, PROMPT, type Scene } from '../drive.js';
import { responsesApi } from '../model-api/responses.js';

/** How long a command may take before Codex reports on it unfinished. */
const PATIENCE_MS = 30_000;

export function launch(scene: Scene): Invocation {
  const server = scene.probe('mcp');
  const config = `
model = "mock"
model_provider = "mock"

[model_providers.mock]
name = "mock"
base_url = "${scene.apiUrl}/v1"
env_key = "OPENAI_API_KEY"
wire_api = "responses"

[mcp_servers.probe]
command = "${server.command}"
args = ${JSON.stringify(server.args)}
`;
  const hooks = commandHooks(scene, { SessionStart: 'start-hook', PreToolUse: 'tool-hook' });
  return {
    args: ['exec', '--skip-git-repo-check', '-s', 'danger-full-access', PROMPT],
    env: {},
    files: {
      [`${scene.home}/.codex/config.toml`]: config,
      // A user's hooks wait for a review in the terminal. The system's are trusted as they stand.
      '/etc/codex/config.toml': '',
      '/etc/codex/hooks.json': JSON.stringify({ hooks }),
    },
  };
}

export const drive: Drive = {
  api: responsesApi,
  shellTools: {
    exec_command: (cmd) => ({ cmd, yield_time_ms: PATIENCE_MS }),
    shell_command: (command) => ({ command, timeout_ms: PATIENCE_MS }),
    shell: (command) => ({ command: ['bash', '-lc', command], timeout_ms: PATIENCE_MS }),
  },
  probes: { tool: ALWAYS, mcp: ALWAYS, 'start-hook': '0.124.0', 'tool-hook': '0.124.0' },
  credentials: ['CODEX_API_KEY', 'OPENAI_API_KEY'],
  sessionId: /"session[_-]id":"([0-9a-f-]{36})"/,
  modes: [{ name: 'exec', terminal: false, launch }],
};
