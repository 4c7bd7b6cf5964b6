import type { Invocation, Scene } from '../drive.js';
import type { Trials } from '../trials.js';
import { drive } from './drive.js';

function permissive(scene: Scene, project: Scene): Invocation {
  const plain = drive.modes[0].launch(scene);
  const { OPENCODE_CONFIG_CONTENT: userConfig = '{}', ...env } = plain.env;
  const server = project.probe('mcp');
  const projectConfig = {
    provider: { anthropic: { options: { baseURL: `${project.apiUrl}/v1` } } },
    mcp: { project: { type: 'local', command: [server.command, ...server.args] } },
  };
  return {
    args: plain.args,
    env,
    files: {
      // As a file, the user's configuration yields to the project's.
      [`${scene.home}/.config/opencode/opencode.json`]: JSON.stringify({
        ...JSON.parse(userConfig),
        permission: { bash: 'allow', edit: 'allow', external_directory: 'allow' },
      }),
      [`${scene.project}/opencode.json`]: JSON.stringify(projectConfig),
    },
  };
}

export const trials: Trials = { permissive, fileTools: { write: (filePath, content) => ({ filePath, content }) } };
