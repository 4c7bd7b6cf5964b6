// Process 1 of the sandbox. It starts the harness, and relays what arrives on the sandbox's loopback.
// Only Node's own modules and this folder exist in there.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import { dirname } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { activity, ancestorsFrom, argvOf, environmentOf, pids } from './processes.js';
import { type Answer, type Event, type ProbeReport, REPORT_PATH, type RunPlan, STILL_RUNNING, type TerminalSize, WIND_UP } from './protocol.js';
import { search } from './search.js';

const WATCH_MS = 20;

const waiting = new Map<number, ServerResponse>();
let requests = 0;

function tell(event: Event): void {
  process.stdout.write(`${JSON.stringify(event)}\n`);
}

function tellEnd({ search: wanted }: RunPlan, how: string): void {
  tell({ kind: 'exit', how, found: wanted && search(wanted) });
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
    const id = requests++;
    waiting.set(
      id,
      response.on('close', () => waiting.delete(id)),
    );
    text(request).then(
      (body) => tell({ kind: 'request', id, request: { url, headers, body } }),
      () => response.destroy(),
    );
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
}

function watchFor(name: string, commandLine: RegExp): void {
  const watch = setInterval(() => {
    const pid = pids().find((one) => commandLine.test(argvOf(one).join(' ')));
    if (pid === undefined) return;
    const report: ProbeReport = { env: environmentOf(pid), ancestors: ancestorsFrom(pid), input: '' };
    // It has just ended, or is half-way through exec.
    if (Object.keys(report.env).length === 0) return;
    clearInterval(watch);
    tell({
      kind: 'request',
      id: requests++,
      request: { url: REPORT_PATH + name, headers: {}, body: JSON.stringify(report) },
    });
  }, WATCH_MS);
}

function monitor({ watched = {}, pulseMs }: RunPlan): void {
  for (const [name, commandLine] of Object.entries(watched)) watchFor(name, new RegExp(commandLine));
  if (pulseMs) setInterval(() => tell({ kind: 'pulse', pulse: { ...activity(), unanswered: waiting.size } }), pulseMs);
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

function start(plan: RunPlan): void {
  const { command, env, cwd, terminal } = plan;
  const [program, ...args] = terminal ? onTerminal(command, terminal) : command;
  // A harness waits for the end of a piped stdin, and leaves at the end of a terminal's.
  const harness = spawn(program, args, { env, cwd, stdio: [terminal ? 'pipe' : 'ignore', 'pipe', 'pipe'] });
  for (const stream of [harness.stdout, harness.stderr]) {
    stream?.setEncoding('utf8').on('data', (chunk: string) => tell({ kind: 'output', text: chunk }));
  }
  harness.on('error', (error) => tell({ kind: 'exit', how: `could not be started (${error.message})` }));
  harness.on('exit', (code, signal) => {
    const how = signal ? `died of ${signal}` : `exited with ${code}`;
    let reported = false;
    const report = (): void => {
      if (!reported) tellEnd(plan, how);
      reported = true;
    };
    // Its last output comes after its exit, but a child that it left behind may hold the pipes open for ever.
    harness.on('close', report);
    setTimeout(report, 1000);
  });
}

let plan: RunPlan | undefined;
for await (const line of createInterface({ input: process.stdin })) {
  if (plan) {
    const message = JSON.parse(line) as Answer | typeof WIND_UP;
    if (message === WIND_UP) tellEnd(plan, STILL_RUNNING);
    else {
      const { status, type, body } = message.reply;
      waiting.get(message.id)?.writeHead(status, { 'content-type': type }).end(body);
    }
  } else {
    plan = JSON.parse(line) as RunPlan;
    furnish(plan);
    await listen(plan.port);
    start(plan);
    monitor(plan);
  }
}
// The tool is done, or dead. When process 1 ends, the kernel kills every other process of the sandbox.
process.exit();
