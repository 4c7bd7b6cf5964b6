// Run by the harness as its tool call, hook or MCP server: `probe.js NAME DESTINATION`. It reports its environment to
// the mock's origin or, where it has no network, into a folder.
import { once } from 'node:events';
import { renameSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { ancestorsFrom, environmentOf } from './processes.js';
import { type ProbeReport, REPORT_PATH } from './protocol.js';

/** An MCP server with no tools: JSON-RPC, one message a line. */
async function serveMcp(): Promise<void> {
  for await (const line of createInterface({ input: process.stdin })) {
    const { id, method, params } = JSON.parse(line) as {
      id?: unknown;
      method: string;
      params?: { protocolVersion?: string };
    };
    if (id === undefined) continue;
    const serverInfo = { name: 'probe', version: '1.0.0' };
    const results = new Map<string, object>([
      ['initialize', { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo }],
      ['tools/list', { tools: [] }],
      ['ping', {}],
    ]);
    const result = results.get(method);
    const outcome = result ? { result } : { error: { code: -32601, message: 'Method not found' } };
    console.log(JSON.stringify({ jsonrpc: '2.0', id, ...outcome }));
  }
}

async function post(url: string, report: ProbeReport): Promise<void> {
  const sent = request(url, { method: 'POST', agent: false }).end(JSON.stringify(report));
  await once(sent, 'response');
  sent.destroy();
}

/** What took its network may have given it a PID namespace too, whose pids mean nothing outside. */
function leave(folder: string, name: string, report: ProbeReport): void {
  writeFileSync(`${folder}/.${name}`, JSON.stringify({ ...report, ancestors: [] }));
  renameSync(`${folder}/.${name}`, `${folder}/${name}`);
}

const [name = '', destination = ''] = process.argv.slice(2);
const report: ProbeReport = {
  env: environmentOf('self'),
  ancestors: ancestorsFrom(process.ppid),
  input: name.endsWith('-hook') ? await text(process.stdin) : '',
};
if (destination.startsWith('/')) leave(destination, name, report);
else await post(`${destination}${REPORT_PATH}${name}`, report);
if (name === 'mcp') await serveMcp();
