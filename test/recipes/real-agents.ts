// Runs a program on an SDK, with the harness that the SDK ships and a mock model.
import { join } from 'node:path';
import glob from 'fast-glob';
import { HARNESSES } from '../../src/harnesses/index.js';
import { jsonReply } from '../../src/harnesses/model-api/model-api.js';
import { REPORT_PATH } from '../../src/observe/inside/protocol.js';
import { project } from './project.js';
import { HOME, ORIGIN, play, WORK } from './sandbox.js';

const CODEX_CONFIG = `
model = "mock"
model_provider = "mock"

[model_providers.mock]
name = "mock"
base_url = "${ORIGIN}/v1"
env_key = "CODEX_API_KEY"
`;

const EXECUTABLES = {
  claude: 'node_modules/@anthropic-ai/claude-agent-sdk-*/claude',
  codex: 'node_modules/@openai/codex-*/vendor/*/*/codex',
};

/**
 * Gives the environment that the harness's process was started with, and the headers of its request to the model.
 * A `wrapper` script is /opt/programs/wrapper, and finds the real harness on PATH.
 */
export async function drivenBy(agent: string, code: string, wrapper?: string) {
  const [found] = glob.sync(EXECUTABLES[agent], { cwd: project });
  const executable = join(WORK, found);
  const { api } = HARNESSES.find(({ id }) => id === agent).drive;
  let headers: object | undefined;
  let seen: (env: object) => void;
  const environment = new Promise<object>((resolve) => {
    seen = resolve;
  });
  const { output } = await play('git init --quiet; in_session node recipe.js', {
    files: { 'recipe.js': code, [`${HOME}/.codex/config.toml`]: CODEX_CONFIG },
    programs: { [agent]: `#!/bin/sh\nexec ${executable} "$@"\n`, ...(wrapper && { wrapper }) },
    session: { ANTHROPIC_BASE_URL: ORIGIN },
    // With this argument it is the process that the SDK drives, and none of that one's helpers.
    watched: { harness: `^${executable} .*(stream-json|--experimental-json)` },
    async serve(request) {
      if (request.url === `${REPORT_PATH}harness`) seen(JSON.parse(request.body).env);
      const prompt = api(request);
      if (!prompt) return jsonReply({}, 404);
      headers ??= request.headers;
      // The harness waits for the model, and so lives until it has been seen.
      await environment;
      return prompt.reply();
    },
  });
  if (!headers) throw new Error(`The harness never asked the model. The output:\n${output}`);
  return { env: await environment, headers, output };
}
