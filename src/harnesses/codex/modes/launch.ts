import { ALWAYS, commandHooks, type Invocation, PROMPT, type Probes, type Scene } from '../../drive.js';

export const PROBES = { tool: ALWAYS, mcp: ALWAYS, 'start-hook': '0.124.0', 'tool-hook': '0.124.0' } satisfies Probes;

/** A user's hooks wait for a review in the terminal. The system's are trusted as they stand. */
export const SYSTEM_HOOKS = '/etc/codex/hooks.json';

export function execArgs(sandbox = 'danger-full-access'): string[] {
  return ['exec', '--skip-git-repo-check', '-s', sandbox, PROMPT];
}

export function hooksFile(scene: Scene): string {
  return JSON.stringify({ hooks: commandHooks(scene, { SessionStart: 'start-hook', PreToolUse: 'tool-hook' }) });
}

/** A start with the files of every mode. `tables` are added to the user's configuration. */
export function launch(scene: Scene, args: string[], tables = ''): Invocation {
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
${tables}`;
  return {
    args,
    env: {},
    files: {
      [`${scene.home}/.codex/config.toml`]: config,
      '/etc/codex/config.toml': '',
      [SYSTEM_HOOKS]: hooksFile(scene),
    },
  };
}
