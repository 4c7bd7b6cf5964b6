import gte from 'semver/functions/gte.js';
import { commandHooks, type Invocation, type Scene } from '../drive.js';
import type { Trials } from '../trials.js';
import { launch } from './drive.js';

/** Before it, a project's hooks wait for a review in the terminal. */
const TRUSTS_HOOKS_BY_FLAG = '0.133.0';

function permissive(scene: Scene, project: Scene, version: string): Invocation {
  const plain = launch(scene);
  const userConfig = `${scene.home}/.codex/config.toml`;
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
    args: [...plain.args, ...(gte(version, TRUSTS_HOOKS_BY_FLAG) ? ['--dangerously-bypass-hook-trust'] : [])],
    files: {
      ...plain.files,
      [userConfig]: `${plain.files[userConfig]}\n[projects."${scene.project}"]\ntrust_level = "trusted"\n`,
      [`${scene.project}/.codex/config.toml`]: projectConfig,
      [`${scene.project}/.codex/hooks.json`]: JSON.stringify({
        hooks: commandHooks(project, { SessionStart: 'start-hook' }),
      }),
    },
  };
}

// Its tool for files takes a patch as free text, and is offered only to models that it knows.
export const trials: Trials = { permissive, fileTools: {} };
