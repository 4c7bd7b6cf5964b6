import semver from 'semver';
import type { Invocation, Scene } from '../drive.js';
import type { Trials } from '../trials.js';
import { drive, mcpFile } from './drive.js';

/** From here on, a project's own files count only once it is trusted. */
const FIRST_WITH_TRUST = '0.79.0';

/** Pi asks before no tool call, and takes no model's URL from a project's settings. */
function permissive(scene: Scene, project: Scene): Invocation {
  const plain = drive.modes[0].launch(scene);
  return {
    ...plain,
    args: [...(semver.gte(scene.version, FIRST_WITH_TRUST) ? ['--approve'] : []), ...plain.args],
    files: { ...plain.files, [`${scene.project}/.pi/mcp.json`]: mcpFile('project', project) },
  };
}

export const trials: Trials = { permissive, fileTools: { write: (path, content) => ({ path, content }) } };
