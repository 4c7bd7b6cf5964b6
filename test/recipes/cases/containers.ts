// The real docker client, and a mock engine on the sandbox's loopback.
import { realpathSync } from 'node:fs';
import { expect } from 'vitest';
import { jsonReply } from '../../../src/harnesses/model-api/model-api.js';
import { tool } from '../../support/system.js';
import { changed, control, recipe, recipes } from '../pages.js';
import { ORIGIN, play } from '../sandbox.js';
import { LOGINS, MARKERS, SECRET } from '../session.js';

const block = recipes('Containers', 'js');

/** What the client asks the engine to create, and the client's own arguments. */
async function created(code) {
  let container: { Env: string[] };
  const { out } = await play('in_session node recipe.js', {
    files: { 'recipe.js': code },
    programs: { docker: '#!/bin/sh\necho "$*" > /tmp/out/arguments\nexec /opt/docker "$@"\n' },
    mounts: { '/opt/docker': realpathSync(tool('docker', 'docker.io')) },
    session: { DOCKER_HOST: ORIGIN.replace('http', 'tcp'), DOCKER_API_VERSION: '1.44', OPENAI_BASE_URL: 'gateway' },
    serve({ url, body }) {
      if (url.includes('/containers/create')) container = JSON.parse(body);
      return jsonReply({ Id: 'c0ffee', StatusCode: 0 });
    },
  });
  return { ...container, arguments: out.arguments };
}

recipe("the container gets Codex's login and settings, by name", block, async (code) => {
  const container = await created(code);
  expect(container).toMatchObject({ Image: 'my-image', Cmd: ['codex', 'exec', 'hello'] });
  expect(container.Env.sort()).toEqual([`CODEX_API_KEY=${LOGINS.codex.CODEX_API_KEY}`, 'OPENAI_BASE_URL=gateway']);
  expect(container.arguments).not.toContain(SECRET);
});

control('the same prefixes of process.env take in markers', async () => {
  const { Env } = await created(changed(block.code, /sanitizeEnv\(.*\)/, 'process.env'));
  expect(Env).toContain(`CODEX_THREAD_ID=${MARKERS.CODEX_THREAD_ID}`);
});
