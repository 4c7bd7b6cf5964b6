// Process 1 of the sandbox. It starts the harness, and relays what arrives on the sandbox's loopback.
// Only Node's own modules and this folder exist in there.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import { dirname } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import type { Answer, Event, RunPlan, TerminalSize } from './protocol.js';

const waiting: ServerResponse[] = [];

function tell(event: Event): void {
  process.stdout.write(`${JSON.stringify(event)}\n`);
}

function furnish({ folders, files, skippedPids, coredumpFilter }: RunPlan): void {
  for (const folder of [...folders, ...Object.keys(files).map(dirname)]) mkdirSync(folder, { recursive: true });
  for (const [path, content] of Object.entries(files)) writeFileSync(path, content);
  writeFileSync('/proc/self/coredump_filter', coredumpFilter);
  execFileSync('/bin/sh', ['-c', '(:);'.repeat(skippedPids)]);
}

async function listen(port: number): Promise<void> {
  const server = createServer((request, response) => {
    const { url = '', headers } = request;
    text(request).then(
      (body) => tell({ kind: 'request', id: waiting.push(response) - 1, request: { url, headers, body } }),
      () => response.destroy(),
    );
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
}

/** util-linux's `script` makes the pty. It has no size until it is given one. */
function onTerminal(command: string[], { rows, columns }: TerminalSize): RunPlan['command'] {
  const words = command.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ');
  return [
    'script',
    '--quiet',
    '--return',
    '--command',
    `stty rows ${rows} cols ${columns}; exec ${words}`,
    '/dev/null',
  ];
}

function start({ command, env, cwd, terminal }: RunPlan): void {
  const [program, ...args] = terminal ? onTerminal(command, terminal) : command;
  // A harness waits for the end of a piped stdin, and leaves at the end of a terminal's.
  const harness = spawn(program, args, { env, cwd, stdio: [terminal ? 'pipe' : 'ignore', 'pipe', 'pipe'] });
  for (const stream of [harness.stdout, harness.stderr]) {
    stream?.setEncoding('utf8').on('data', (chunk: string) => tell({ kind: 'output', text: chunk }));
  }
  harness.on('error', (error) => tell({ kind: 'exit', how: `could not be started (${error.message})` }));
  harness.on('exit', (code, signal) => {
    const report = (): void => tell({ kind: 'exit', how: signal ? `died of ${signal}` : `exited with ${code}` });
    // Its last output comes after its exit, but a child that it left behind may hold the pipes open for ever.
    harness.on('close', report);
    setTimeout(report, 1000);
  });
}

let planned = false;
for await (const line of createInterface({ input: process.stdin })) {
  if (planned) {
    const { id, reply } = JSON.parse(line) as Answer;
    waiting[id]?.writeHead(reply.status, { 'content-type': reply.type }).end(reply.body);
  } else {
    planned = true;
    const plan = JSON.parse(line) as RunPlan;
    furnish(plan);
    await listen(plan.port);
    start(plan);
  }
}
// The tool is done, or dead. When process 1 ends, the kernel kills every other process of the sandbox.
process.exit();
