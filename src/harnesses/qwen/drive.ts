import semver from 'semver';
import { acpCalls } from '../acp.js';
import { ALWAYS, commandHooks, type Drive, type Invocation, type Mode, PROMPT, type Scene } from '../drive.js';
import { chatCompletionsApi } from '../model-api/chat-completions.js';
import { messagesApi } from '../model-api/messages.js';

/** Earlier releases speak only OpenAI's protocol, and have another flag for ACP. */
const isEarly = ({ version }: Scene): boolean => semver.lt(version, '0.7.0');

/** The protocol in which it talks to the mock, and the names that lead it there. */
export function providerOf(scene: Scene): { protocol: string; urlName: string; modelName: string } {
  return isEarly(scene)
    ? { protocol: 'openai', urlName: 'OPENAI_BASE_URL', modelName: 'OPENAI_MODEL' }
    : { protocol: 'anthropic', urlName: 'ANTHROPIC_BASE_URL', modelName: 'ANTHROPIC_MODEL' };
}

function launch(scene: Scene, args: string[]): Invocation {
  const { protocol, urlName, modelName } = providerOf(scene);
  const server = scene.probe('mcp');
  const settings = {
    security: { auth: { selectedType: protocol } },
    tools: { approvalMode: 'yolo' },
    privacy: { usageStatisticsEnabled: false },
    general: { enableAutoUpdate: false },
    hooks: commandHooks(scene, { SessionStart: 'start-hook', PreToolUse: 'tool-hook' }),
    mcpServers: { probe: { command: server.command, args: server.args } },
  };
  return {
    args,
    env: { [urlName]: scene.apiUrl, [modelName]: 'mock' },
    files: { [`${scene.home}/.qwen/settings.json`]: JSON.stringify(settings) },
  };
}

const print: Mode = {
  name: 'print',
  terminal: false,
  required: true,
  launch: (scene) => launch(scene, ['-p', PROMPT]),
};

const interactive: Mode = {
  name: 'interactive',
  terminal: true,
  releases: '*',
  launch: (scene) => launch(scene, ['-i', PROMPT]),
};

const acp: Mode = {
  name: 'acp',
  terminal: false,
  // Earlier releases ask the client before each command, whatever the settings say.
  releases: '>=0.5.2',
  launch: (scene) => ({ ...launch(scene, [isEarly(scene) ? '--experimental-acp' : '--acp']), calls: acpCalls(scene) }),
};

const SERVE_PORT = 4170;

/** A client of the daemon. It starts the daemon as its child, and sends one prompt once that answers. */
function daemonClient({ entry }: Scene): string {
  return `
import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';

const args = ['${entry}', 'serve', '--hostname', '127.0.0.1', '--port', '${SERVE_PORT}'];
// On a busy machine a session takes longer to start than the daemon waits by default.
args.push('--initialize-timeout-ms', '120000');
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
  api: (request) => messagesApi(request) ?? chatCompletionsApi(request),
  shellTools: { run_shell_command: (command) => ({ command, is_background: false }) },
  probes: { tool: ALWAYS, mcp: ALWAYS, 'start-hook': '0.20.1', 'tool-hook': '0.15.6' },
  credentials: ['BAILIAN_CODING_PLAN_API_KEY', 'DASHSCOPE_API_KEY', 'QWEN_DAEMON_TOKEN', 'QWEN_SERVER_TOKEN'],
  sessionId: /"session_id":"([0-9a-f-]{36})"/,
  modes: [print, interactive, acp, serve],
};
