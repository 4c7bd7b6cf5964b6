import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PROMPT } from '../../src/harnesses/drive.js';
import { NODE } from '../../src/observe/sandbox.js';
import { SILENT } from '../../src/support/progress.js';
import { openNpmPackage } from '../../src/targets/open-npm-package.js';
import { PROJECT } from '../support/cli.js';
import { play, prepare } from './observe/sandboxed.js';

const TOOL = '/opt/tool';
const TOOL_PARTS = ['package.json', 'dist', 'node_modules', 'generated'];

const CLAUDE = {
  target: ['claude@2.1.358', 'print'],
  sdk: ['@anthropic-ai/claude-agent-sdk', '0.3.358'],
  session: (entry, env) => `
    const options = { env: ${env}, pathToClaudeCodeExecutable: '${entry}', allowedTools: ['Bash'], settingSources: ['user'] };
    const session = sdk.query({ prompt: '${PROMPT}', options });
    const helper = spawn('sleep', ['600']);
    for await (const message of session);
    helper.kill();`,
};
const CODEX = {
  target: ['codex@0.177.3', 'exec'],
  sdk: ['@openai/codex-sdk', '0.169.0'],
  session: (entry, env) => `
    const codex = new sdk.Codex({ env: ${env}, codexPathOverride: '${entry}' });
    await codex.startThread({ skipGitRepoCheck: true, sandboxMode: 'danger-full-access' }).run('${PROMPT}');`,
};

/** Runs a daemon that was born with `birth`, and checks its health while its agent is in a tool call. */
async function healthOf({ target, sdk, session }, { birth = {}, atStart = '', extra = {}, flags = '' }) {
  const prepared = await prepare(...target);
  const { build, plan, mounts, scene } = prepared;
  for (const part of TOOL_PARTS) mounts[join(TOOL, part)] = join(PROJECT, part);
  mounts[join(scene.modules, sdk[0])] = await openNpmPackage(...sdk, SILENT);
  const daemon = join(scene.modules, 'daemon.mjs');
  const env = `{ ...rules.sanitizeEnv(process.env, { agent: '${build.harness.id}' }), ...${JSON.stringify(extra)} }`;
  plan.files[daemon] = `
    import { spawn } from 'node:child_process';
    import { writeFileSync } from 'node:fs';
    import * as rules from '${TOOL}/generated/typescript/index.mjs';
    import * as sdk from '${sdk[0]}';
    writeFileSync('/tmp/pid', String(process.pid));
    ${atStart};
    ${session(scene.entry, env)}`;
  plan.command = [NODE, daemon];
  const doctor = `env -i HOME=/tmp PATH=/none ${NODE} ${TOOL}/dist/cli/bin.cjs doctor --no-skip --pid "$(cat /tmp/pid)"`;
  plan.files['/tmp/check'] = `${doctor} ${flags} > /tmp/report 2>&1; echo "exit $?" >> /tmp/report`;
  const run = { env: { ...plan.env, ...birth }, toolCommand: 'sh /tmp/check', afterwards: 'cat /tmp/report' };
  return (await play(prepared, run)).afterwards;
}

const HEALTHY = /: 0 contaminated, .*\nexit 0$/;

test("a daemon on Claude's Agent SDK is healthy", async () => {
  const report = await healthOf(CLAUDE, {});
  expect(report).toMatch(HEALTHY);
  expect(report).toContain('(claude)  in-session: handshake of the Agent SDK for TypeScript');
  expect(report).toContain('(sleep)  in-session: handshake of the Agent SDK for TypeScript');
});

test("one that was born in an SDK session's shell is healthy once it has scrubbed itself", async () => {
  const birth = { CLAUDECODE: '1', CLAUDE_CODE_ENTRYPOINT: 'sdk-ts', CLAUDE_AGENT_SDK_VERSION: '0.3.358' };
  expect(await healthOf(CLAUDE, { birth, atStart: 'rules.scrubProcessEnv()', flags: '--scrubbed' })).toMatch(HEALTHY);
  const unscrubbed = await healthOf(CLAUDE, { birth, flags: '--scrubbed' });
  expect(unscrubbed).toContain('(sleep)  contaminated: CLAUDECODE');
  expect(unscrubbed).toMatch(/: 1 contaminated, .*\nexit 1$/);
});

test("a daemon on Codex's SDK is healthy, unless it hands on what Claude's SDK set", async () => {
  const report = await healthOf(CODEX, {});
  expect(report).toMatch(HEALTHY);
  expect(report).toContain('(codex)  in-session: handshake of the Codex SDK for TypeScript');
  const leaking = await healthOf(CODEX, { extra: { CLAUDE_AGENT_SDK_VERSION: '0.3.358' } });
  expect(leaking).toMatch(/\(codex\) {2}contaminated: CLAUDE_AGENT_SDK_VERSION\s/);
  expect(leaking).toMatch(/\nexit 1$/);
});
