import type { Invocation, Scene } from '../drive.js';
import type { Trials } from '../trials.js';
import { drive, hooksFile, serverTable } from './drive.js';

/** A project's configuration can't name a model's URL. */
function permissive(scene: Scene, project: Scene): Invocation {
  const plain = drive.modes[0].launch(scene);
  return {
    ...plain,
    args: ['--trust', ...plain.args],
    files: {
      ...plain.files,
      // It looks for a project's hooks only at the root of a git repository.
      [`${scene.project}/.git/HEAD`]: 'ref: refs/heads/main\n',
      [`${scene.project}/.git/objects/info/packs`]: '',
      [`${scene.project}/.git/refs/heads/.keep`]: '',
      [`${scene.project}/.grok/config.toml`]: serverTable(project, 'project'),
      [`${scene.project}/.grok/hooks/project.json`]: hooksFile(project),
    },
  };
}

export const trials: Trials = { permissive, fileTools: { write: (path, content) => ({ file_path: path, content }) } };
