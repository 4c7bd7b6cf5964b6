import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { changed, control, recipe, recipes } from '../pages.js';
import { drivenBy } from '../real-agents.js';
import { expectCleanFor, LOGINS, MARKERS } from '../session.js';

const VERSION = createRequire(import.meta.url)('../libraries/package.json').dependencies[
  '@anthropic-ai/claude-agent-sdk'
];
const HANDSHAKE = {
  CLAUDE_CODE_ENTRYPOINT: 'sdk-ts',
  CLAUDE_AGENT_SDK_VERSION: VERSION,
  CLAUDE_CODE_SDK_READS_SESSION_STATE: '1',
};
const withEnv = recipes("Claude's Agent SDK in TypeScript", 'js');
const inHook = recipes("Claude's Agent SDK in TypeScript", 'js', 1);
const wrapper = recipes("A wrapper as an SDK's executable", 'sh');

/** An option from which the SDK makes one more name of its handshake. */
const PREVIEWS = "toolConfig: { askUserQuestion: { previewFormat: 'html' } }";
const PREVIEWS_NAME = { CLAUDE_CODE_QUESTION_PREVIEW_FORMAT: 'html' };

const ON_WRAPPER = `
  ${recipes("A daemon's start", 'js').code}
  import { query } from '@anthropic-ai/claude-agent-sdk';
  const options = { pathToClaudeCodeExecutable: '/opt/programs/wrapper', ${PREVIEWS} };
  for await (const message of query({ prompt: 'hello', options })) console.log(message.type);`;

function expectDriven({ env, headers, output }, more = {}) {
  expectCleanFor('claude', env, { ...HANDSHAKE, ...more });
  expect(headers['user-agent']).toContain(`sdk-ts, agent-sdk/${VERSION}`);
  expect(headers.authorization).toBe(`Bearer ${LOGINS.claude.CLAUDE_CODE_OAUTH_TOKEN}`);
  expect(output).toMatch(/^result$/m);
}

function expectNoHandshake({ env, headers }) {
  expect(Object.keys(HANDSHAKE).filter((name) => name in env)).toEqual([]);
  expect(headers['user-agent']).not.toMatch(/sdk-ts|agent-sdk/);
}

recipe('with env, Claude Code is clean and has the handshake', withEnv, async (code) => {
  const driven = await drivenBy('claude', `${code}console.log('left', process.env.CLAUDE_AGENT_SDK_VERSION);`);
  expectDriven(driven);
  expect(driven.output).toContain(`left ${VERSION}`);
});

control("without env, it has the markers and Codex's login, and passes for the outer app", async () => {
  const { env, headers } = await drivenBy('claude', changed(withEnv.code, '{ env }', '{}'));
  expect(env).toMatchObject({ ...MARKERS, ...LOGINS.codex, CLAUDE_AGENT_SDK_VERSION: VERSION });
  expect(headers['user-agent']).toContain(MARKERS.CLAUDE_CODE_ENTRYPOINT);
});

test('so it is with env, and a hook that hands on what it gets', async () => {
  const options = '{ env, spawnClaudeCodeProcess: ({ command, args, ...rest }) => spawn(command, args, rest) }';
  const code = `import { spawn } from 'node:child_process';\n${changed(withEnv.code, '{ env }', options)}`;
  expectDriven(await drivenBy('claude', code));
});

recipe('so it is when the hook cleans, and keeps what the SDK added', inHook, async (code) => {
  const withPreviews = changed(code, '{ spawnClaudeCodeProcess }', `{ spawnClaudeCodeProcess, ${PREVIEWS} }`);
  expectDriven(await drivenBy('claude', withPreviews), PREVIEWS_NAME);
});

control('a hook that only sanitizes strips the handshake', async () => {
  expectNoHandshake(await drivenBy('claude', changed(inHook.code, ', keep }', ' }')));
});

control('in a daemon that is not scrubbed, the hook finds no entry point to keep', async () => {
  const { env } = await drivenBy('claude', changed(inHook.code, 'scrubProcessEnv();', ''));
  expect(env).not.toHaveProperty('CLAUDE_CODE_ENTRYPOINT');
});

recipe('so it is behind the wrapper', wrapper, async (code) => {
  expectDriven(await drivenBy('claude', ON_WRAPPER, code), PREVIEWS_NAME);
});

control('a plain exec as the executable strips the handshake', async () => {
  const plain = '#!/bin/sh\nexec harness-env exec --agent claude -- claude "$@"\n';
  expectNoHandshake(await drivenBy('claude', ON_WRAPPER, plain));
});
