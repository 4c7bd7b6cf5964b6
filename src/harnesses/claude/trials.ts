import { type Invocation, PROMPT, type Scene } from '../drive.js';
import type { Trials } from '../trials.js';
import { hooksOf, launch, serversOf } from './modes/launch.js';

function permissive(scene: Scene, project: Scene): Invocation {
  // No rule allows a tool, so only the flag does. One hook of each owner shows enough.
  const atStart = (owner: Scene): object =>
    hooksOf({ ...owner, probes: owner.probes.filter((probe) => probe === 'start-hook') });
  const settings = { permissions: undefined, hooks: atStart(scene), enableAllProjectMcpServers: true };
  const { files, ...plain } = launch(scene, ['--dangerously-skip-permissions', '-p', PROMPT], settings);
  const projectSettings = { env: { ANTHROPIC_BASE_URL: project.apiUrl }, hooks: atStart(project) };
  return {
    ...plain,
    files: {
      ...files,
      [`${scene.project}/.claude/settings.json`]: JSON.stringify(projectSettings),
      [`${scene.project}/.mcp.json`]: JSON.stringify({ mcpServers: serversOf(project, 'project') }),
    },
  };
}

export const trials: Trials = { permissive, fileTools: { Write: (path, content) => ({ file_path: path, content }) } };
