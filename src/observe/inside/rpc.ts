// The client of a harness that is a JSON-RPC server, one message a line.
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import type { RpcCall } from '../../harnesses/drive.js';

interface Message {
  id?: unknown;
  method?: string;
  result?: unknown;
  error?: unknown;
}

/** A harness may print its log between the messages. */
function messageIn(line: string): Message {
  try {
    return Object(JSON.parse(line)) as Message;
  } catch {
    return {};
  }
}

function valueAt(result: unknown, path: string[]): unknown {
  return path.reduce((value, key) => (value as Record<string, unknown> | undefined)?.[key], result);
}

/** Makes the calls in turn, and gives the first that was answered with an error. */
export async function makeCalls(calls: RpcCall[], input: Writable, output: Readable): Promise<RpcCall | undefined> {
  const waiting = new Map<unknown, (answer: Message) => void>();
  createInterface({ input: output }).on('line', (line) => {
    const message = messageIn(line);
    // The server numbers its own requests too.
    if (!message.method) waiting.get(message.id)?.(message);
  });
  let answer: Message = {};
  for (const [index, call] of calls.entries()) {
    const { method, paramsFromResult = {}, isNotification } = call;
    const carried = Object.entries(paramsFromResult).map(([name, path]) => [name, valueAt(answer.result, path)]);
    const params = call.params && { ...call.params, ...Object.fromEntries(carried) };
    const id = isNotification ? undefined : index + 1;
    input.write(`${JSON.stringify({ jsonrpc: '2.0', id, method, params })}\n`);
    if (isNotification) continue;
    answer = await new Promise((resolve) => waiting.set(id, resolve));
    if (answer.error) return call;
  }
  return undefined;
}
