import type { Invocation, Scene } from '../drive.js';
import type { Trials } from '../trials.js';
import { drive, serversOf } from './drive.js';

/** Print mode asks for no permission. A project can name MCP servers, but neither hooks nor a model. */
function permissive(scene: Scene, project: Scene): Invocation {
  const plain = drive.modes[0].launch(scene);
  const servers = { [`${scene.project}/.kimi-code/mcp.json`]: JSON.stringify(serversOf(project, 'project')) };
  return { ...plain, files: { ...plain.files, ...servers } };
}

export const trials: Trials = { permissive, fileTools: { Write: (path, content) => ({ path, content }) } };
