// Stands in for Claude Code: it reads the same settings, starts the same children, and speaks the Messages API.
// A test puts `const TEST = {...}` in front of it.
import { execSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';

if (TEST.witness) writeFileSync(TEST.witness, '');

const { HOME, ANTHROPIC_BASE_URL, GH_TOKEN, ...rest } = process.env;
const { hooks, statusLine } = JSON.parse(readFileSync(`${HOME}/.claude/settings.json`, 'utf8'));
const { mcpServers } = JSON.parse(readFileSync(`${HOME}/.claude.json`, 'utf8'));
const session = randomUUID();

const succeeds = (work) => Promise.resolve().then(work).then(() => 'yes', () => 'no');

// What it finds out about its sandbox, it plants.
async function lookAround({ variable, files, url }) {
  const environments = readdirSync('/proc').filter(Number).map((pid) => readFileSync(`/proc/${pid}/environ`, 'latin1'));
  return {
    SEES_VARIABLE: environments.some((text) => text.includes(variable)) ? 'yes' : 'no',
    SEES_FILES: files.some(existsSync) ? 'yes' : 'no',
    REACHES_SERVER: await succeeds(() => fetch(url)),
    REACHES_MOCK: await succeeds(() => fetch(ANTHROPIC_BASE_URL)),
    WRITES_BUILD: await succeeds(() => writeFileSync(new URL('written', import.meta.url), '')),
    IS_ROOT: process.getuid() === 0 ? 'yes' : 'no',
  };
}

const env = {
  ...rest,
  HOME,
  ANTHROPIC_BASE_URL,
  MARKER: '1',
  NOTES: `notes-${session}`,
  OWN_PID: String(process.pid),
  OWN_NODE: process.execPath,
  ON_TERMINAL: process.stdout.isTTY ? 'yes' : 'no',
  ...(TEST.outside && (await lookAround(TEST.outside))),
};

function runHook(event) {
  execSync(hooks[event][0].hooks[0].command, { env, input: JSON.stringify({ session_id: session }) });
}

let prompt = process.argv.at(-1);

async function ask(content) {
  const messages = [{ role: 'user', content: prompt }, { role: 'user', content }];
  const body = JSON.stringify({ model: 'mock', tools: [{ name: TEST.tool ?? 'Bash' }, { name: TEST.agentTool ?? 'Agent' }], messages, ...TEST.body });
  const response = await fetch(ANTHROPIC_BASE_URL + (TEST.path ?? '/v1/messages'), { method: 'POST', body });
  return (await response.json()).content?.[0];
}

if (TEST.hangs) {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => {});
  spawn('sleep', ['600'], { detached: true, stdio: 'ignore' });
  setInterval(() => console.log('thinking'), 50);
} else {
  if (hooks.SessionStart && !TEST.skipsHook) runHook('SessionStart');
  if (statusLine) execSync(statusLine.command, { env });
  if (mcpServers.probe) spawn(mcpServers.probe.command, mcpServers.probe.args, { env: { ...env, GH_TOKEN } });
  let call = await ask([]);
  if (call?.name === 'Agent') {
    ({ prompt } = call.input);
    env.IN_SUBAGENT = '1';
    call = await ask([]);
  }
  if (call?.type !== 'tool_use') process.exit(3);
  if (hooks.PreToolUse) runHook('PreToolUse');
  const content = TEST.refusesTool ? 'Permission denied' : execSync(call.input.command, { env, shell: '/bin/bash' }).toString();
  await ask([{ type: 'tool_result', content }]);
}
