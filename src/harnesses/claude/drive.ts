import { ALWAYS, commandHooks, type Drive, type Invocation, PROMPT, type Scene } from '../drive.js';
import { messagesApi } from '../model-api/messages.js';

export function launch(scene: Scene, args: string[]): Invocation {
  const { command, args: serverArgs } = scene.probe('mcp');
  const settings = {
    // Left alone, later releases start in auto mode, which sets this rule aside and asks a model to judge each command.
    permissions: { allow: ['Bash'], defaultMode: 'default' },
    hooks: commandHooks(scene, { SessionStart: 'start-hook', PreToolUse: 'tool-hook' }),
  };
  // The answers to the dialogs of a first start. An approved key is remembered by its last 20 characters.
  const state = {
    hasCompletedOnboarding: true,
    customApiKeyResponses: { approved: [scene.fake('ANTHROPIC_API_KEY').slice(-20)], rejected: [] },
    projects: { [scene.project]: { hasTrustDialogAccepted: true, allowedTools: [] } },
    mcpServers: { probe: { type: 'stdio', command, args: serverArgs } },
  };
  return {
    args,
    env: { ANTHROPIC_BASE_URL: scene.apiUrl },
    files: {
      [`${scene.home}/.claude.json`]: JSON.stringify(state),
      [`${scene.home}/.claude/settings.json`]: JSON.stringify(settings),
    },
  };
}

export const drive: Drive = {
  api: messagesApi,
  shellTools: { Bash: (command) => ({ command, description: 'Run the probe' }) },
  probes: { tool: ALWAYS, mcp: ALWAYS, 'tool-hook': '1.0.38', 'start-hook': '1.0.62' },
  credentials: ['ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN', 'CLAUDE_CODE_OAUTH_TOKEN'],
  sessionId: /session[_-](?:id":")?([0-9a-f-]{36})/,
  modes: [
    { name: 'print', terminal: false, launch: (scene) => launch(scene, ['-p', PROMPT]) },
    { name: 'interactive', terminal: true, launch: (scene) => launch(scene, [PROMPT]) },
  ],
};
