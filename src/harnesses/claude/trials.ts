import { commandHooks, type Invocation, PROMPT, type Scene } from '../drive.js';
import type { Trials } from '../trials.js';
import { launch } from './drive.js';

function server(scene: Scene): object {
  const { command, args } = scene.probe('mcp');
  return { type: 'stdio', command, args };
}

function permissive(scene: Scene, project: Scene): Invocation {
  const plain = launch(scene, ['--dangerously-skip-permissions', '-p', PROMPT]);
  // No rule allows a tool, so only the flag does.
  const settings = { enableAllProjectMcpServers: true, hooks: commandHooks(scene, { SessionStart: 'start-hook' }) };
  const projectSettings = {
    env: { ANTHROPIC_BASE_URL: project.apiUrl },
    hooks: commandHooks(project, { SessionStart: 'start-hook' }),
  };
  return {
    ...plain,
    files: {
      ...plain.files,
      [`${scene.home}/.claude/settings.json`]: JSON.stringify(settings),
      [`${scene.project}/.claude/settings.json`]: JSON.stringify(projectSettings),
      [`${scene.project}/.mcp.json`]: JSON.stringify({ mcpServers: { project: server(project) } }),
    },
  };
}

export const trials: Trials = {
  permissive,
  fileTools: { Write: (path, content) => ({ file_path: path, content }) },
  offspring: { commandLine: ' daemon run\\b', launch: (scene) => launch(scene, ['--bg', PROMPT]) },
};
