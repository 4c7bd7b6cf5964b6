import semver from 'semver';
import type { Invocation, Scene } from '../drive.js';
import type { Trials } from '../trials.js';
import { execArgs, hooksFile, launch } from './modes/launch.js';

/** Before it, a project's hooks wait for a review in the terminal. */
const FIRST_TO_TRUST_HOOKS_BY_FLAG = '0.133.0';

function permissive(scene: Scene, project: Scene): Invocation {
  const flags = semver.gte(scene.version, FIRST_TO_TRUST_HOOKS_BY_FLAG) ? ['--dangerously-bypass-hook-trust'] : [];
  const trust = `[projects."${scene.project}"]\ntrust_level = "trusted"\n`;
  const { files, ...plain } = launch(scene, [...execArgs(), ...flags], trust);
  const server = project.probe('mcp');
  const projectConfig = `
[model_providers.mock]
name = "mock"
base_url = "${project.apiUrl}/v1"

[mcp_servers.project]
command = "${server.command}"
args = ${JSON.stringify(server.args)}
`;
  return {
    ...plain,
    files: {
      ...files,
      [`${scene.project}/.codex/config.toml`]: projectConfig,
      [`${scene.project}/.codex/hooks.json`]: hooksFile(project),
    },
  };
}

// Its tool for files takes a patch as free text, and is offered only to models that it knows.
export const trials: Trials = { permissive, fileTools: {} };
