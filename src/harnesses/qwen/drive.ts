import { acpCalls } from '../acp.js';
import { ALWAYS, commandHooks, type Drive, type Invocation, type Mode, PROMPT, type Scene } from '../drive.js';
import { messagesApi } from '../model-api/messages.js';

function launch(scene: Scene, args: string[]): Invocation {
  const server = scene.probe('mcp');
  const settings = {
    security: { auth: { selectedType: 'anthropic' } },
    tools: { approvalMode: 'yolo' },
    privacy: { usageStatisticsEnabled: false },
    general: { enableAutoUpdate: false },
    hooks: commandHooks(scene, { SessionStart: 'start-hook', PreToolUse: 'tool-hook' }),
    mcpServers: { probe: { command: server.command, args: server.args } },
  };
  return {
    args,
    env: { ANTHROPIC_BASE_URL: scene.apiUrl, ANTHROPIC_MODEL: 'mock' },
    files: { [`${scene.home}/.qwen/settings.json`]: JSON.stringify(settings) },
  };
}

const print: Mode = {
  name: 'print',
  terminal: false,
  required: true,
  launch: (scene) => launch(scene, ['-p', PROMPT]),
};

const interactive: Mode = { name: 'interactive', terminal: true, launch: (scene) => launch(scene, ['-i', PROMPT]) };

const acp: Mode = {
  name: 'acp',
  terminal: false,
  launch: (scene) => ({ ...launch(scene, ['--acp']), calls: acpCalls(scene) }),
};

const SERVE_PORT = 4170;

/** A client of the daemon. It starts the daemon as its child, and sends one prompt once that answers. */
function daemonClient({ entry }: Scene): string {
  return `
import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';

const args = ['${entry}', 'serve', '--hostname', '127.0.0.1', '--port', '${SERVE_PORT}'];
spawn(process.execPath, args, { stdio: 'inherit' }).on('exit', (code) => process.exit(code ?? 1));
const headers = { authorization: 'Bearer ' + process.env.QWEN_SERVER_TOKEN, 'content-type': 'application/json' };
async function post(path, body) {
  for (;;) {
    const request = { method: 'POST', headers, body: JSON.stringify(body) };
    const reply = await fetch('http://127.0.0.1:${SERVE_PORT}' + path, request).catch(() => undefined);
    if (reply?.ok) return reply.json();
    if (reply && reply.status < 500) throw new Error(await reply.text());
    await sleep(200);
  }
}
const { sessionId } = await post('/session', {});
await post('/session/' + sessionId + '/prompt', { prompt: [{ type: 'text', text: '${PROMPT}' }] });
`;
}

const serve: Mode = {
  name: 'serve',
  terminal: false,
  releases: '>=0.20.1',
  proof: 'QWEN_CODE_SERVE',
  launch(scene) {
    const client = `${scene.home}/client.mjs`;
    const start = launch(scene, []);
    return { ...start, starter: [scene.node, client], files: { ...start.files, [client]: daemonClient(scene) } };
  },
};

export const drive: Drive = {
  api: messagesApi,
  shellTools: { run_shell_command: (command) => ({ command, is_background: false }) },
  probes: { tool: ALWAYS, mcp: ALWAYS, 'start-hook': '0.15.6', 'tool-hook': '0.15.6' },
  credentials: ['BAILIAN_CODING_PLAN_API_KEY', 'DASHSCOPE_API_KEY', 'QWEN_DAEMON_TOKEN', 'QWEN_SERVER_TOKEN'],
  sessionId: /"session_id":"([0-9a-f-]{36})"/,
  modes: [print, interactive, acp, serve],
};
