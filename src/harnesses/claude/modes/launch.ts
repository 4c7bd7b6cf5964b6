import { ALWAYS, commandHooks, type Invocation, type Probes, type Scene } from '../../drive.js';

export const PROBES = { tool: ALWAYS, mcp: ALWAYS, 'tool-hook': '1.0.38', 'start-hook': '1.0.62' } satisfies Probes;

export function hooksOf(scene: Scene): object {
  return commandHooks(scene, { SessionStart: 'start-hook', PreToolUse: 'tool-hook' });
}

export function serversOf(scene: Scene, name = 'probe'): object {
  const { command, args } = scene.probe('mcp');
  return scene.probes.includes('mcp') ? { [name]: { type: 'stdio', command, args } } : {};
}

/** A start with the user's files of every mode. `overrides` replace keys of the settings. */
export function launch(scene: Scene, args: string[], overrides: object = {}): Invocation {
  const settings = {
    // Left alone, later releases start in auto mode, which sets this rule aside and asks a model to judge each command.
    permissions: { allow: ['Bash'], defaultMode: 'default' },
    hooks: hooksOf(scene),
    ...overrides,
  };
  // The answers to the dialogs of a first start. An approved key is remembered by its last 20 characters.
  const state = {
    hasCompletedOnboarding: true,
    customApiKeyResponses: { approved: [scene.fake('ANTHROPIC_API_KEY').slice(-20)], rejected: [] },
    projects: { [scene.project]: { hasTrustDialogAccepted: true, allowedTools: [] } },
    mcpServers: serversOf(scene),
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
