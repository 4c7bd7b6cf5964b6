import { commandHooks, type Invocation, type Scene } from '../drive.js';
import type { Trials } from '../trials.js';
import { drive, providerOf } from './drive.js';

function permissive(scene: Scene, project: Scene): Invocation {
  const plain = drive.modes[0].launch(scene);
  const { urlName, modelName } = providerOf(scene);
  const { command, args } = project.probe('mcp');
  const settings = {
    hooks: commandHooks(project, { SessionStart: 'start-hook' }),
    mcpServers: { project: { command, args } },
  };
  return {
    args: ['--yolo', ...plain.args],
    // A variable of the user's would win over the project's file.
    env: { [modelName]: 'mock' },
    files: {
      ...plain.files,
      [`${scene.home}/.qwen/.env`]: `${urlName}=${scene.apiUrl}\n`,
      [`${scene.project}/.qwen/.env`]: `${urlName}=${project.apiUrl}\n`,
      [`${scene.project}/.qwen/settings.json`]: JSON.stringify(settings),
    },
  };
}

export const trials: Trials = {
  permissive,
  fileTools: { write_file: (path, content) => ({ file_path: path, content }) },
};
