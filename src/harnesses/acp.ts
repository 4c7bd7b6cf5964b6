import { PROMPT, type RpcCall, type Scene } from './drive.js';

/** What an editor sends over the Agent Client Protocol. It offers no terminal, so the harness starts the shell itself. */
export function acpCalls(scene: Scene): RpcCall[] {
  return [
    {
      method: 'initialize',
      params: { protocolVersion: 1, clientCapabilities: { fs: { readTextFile: false, writeTextFile: false } } },
    },
    { method: 'session/new', params: { cwd: scene.project, mcpServers: [] } },
    {
      method: 'session/prompt',
      params: { prompt: [{ type: 'text', text: PROMPT }] },
      paramsFromResult: { sessionId: ['sessionId'] },
    },
  ];
}
