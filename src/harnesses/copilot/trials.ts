import type { Invocation, Scene } from '../drive.js';
import type { Trials } from '../trials.js';
import { drive, hooksFile, serversFile } from './drive.js';

/** A project has no say in the model's URL. Its hooks and servers count because the user's file trusts its folder. */
function permissive(scene: Scene, project: Scene): Invocation {
  const plain = drive.modes[0].launch(scene);
  return {
    ...plain,
    files: {
      ...plain.files,
      [`${scene.project}/.github/hooks/project.json`]: hooksFile(project, { sessionStart: 'start-hook' }),
      [`${scene.project}/.mcp.json`]: serversFile(project, 'project'),
    },
  };
}

export const trials: Trials = { permissive, fileTools: { create: (path, text) => ({ path, file_text: text }) } };
