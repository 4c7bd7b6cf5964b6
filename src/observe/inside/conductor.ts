// Process 1 of the sandbox. It starts the harness, and relays what arrives on the sandbox's loopback.
// Only Node's own modules and this folder exist in there.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, symlinkSync, watch, writeFileSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { activity, ancestorsFrom, argvOf, environmentOf, pids } from './processes.js';
import {
  type Answer,
  type Event,
  type ProbeReport,
  REPORT_PATH,
  type RunPlan,
  STILL_RUNNING,
  type TerminalSize,
  WIND_UP,
} from './protocol.js';
import { makeCalls } from './rpc.js';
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

function furnish({ folders, files, links = {}, skippedPids, coredumpFilter }: RunPlan): void {
  const parents = Object.keys({ ...files, ...links }).map(dirname);
  for (const folder of [...folders, ...parents]) mkdirSync(folder, { recursive: true });
  for (const [path, target] of Object.entries(links)) symlinkSync(target, path);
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

function reportFor(name: string, body: string): void {
  tell({ kind: 'request', id: requests++, request: { url: REPORT_PATH + name, headers: {}, body } });
}

function watchFor(name: string, commandLine: RegExp): void {
  const timer = setInterval(() => {
    const pid = pids().find((one) => commandLine.test(argvOf(one).join(' ')));
    if (pid === undefined) return;
    const report: ProbeReport = { env: environmentOf(pid), ancestors: ancestorsFrom(pid), input: '' };
    // It has just ended, or is half-way through exec.
    if (Object.keys(report.env).length === 0) return;
    clearInterval(timer);
    reportFor(name, JSON.stringify(report));
  }, WATCH_MS);
}

/** A probe writes its report under a hidden name first. */
function collectReports(folder: string): void {
  mkdirSync(folder, { recursive: true });
  watch(folder, (_, name) => {
    if (name && !name.startsWith('.')) reportFor(name, readFileSync(join(folder, name), 'utf8'));
  });
}

function monitor({ watched = {}, pulseMs, reportFolder }: RunPlan): void {
  if (reportFolder) collectReports(reportFolder);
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
  const { command, env, cwd, terminal, calls, input, terminalAnswers = {} } = plan;
  const [program, ...args] = terminal ? onTerminal(command, terminal) : command;
  // A harness waits for the end of a piped stdin, and leaves at the end of a terminal's.
  const stdin = terminal || calls || input ? 'pipe' : 'ignore';
  const harness = spawn(program, args, { env, cwd, stdio: [stdin, 'pipe', 'pipe'] });
  for (const stream of [harness.stdout, harness.stderr]) {
    stream?.setEncoding('utf8').on('data', (chunk: string) => tell({ kind: 'output', text: chunk }));
  }
  // Writing fails once it has exited, which is reported below.
  harness.stdin?.on('error', () => {});
  if (input) harness.stdin?.write(input);
  harness.stdout?.on('data', (chunk: string) => {
    for (const [query, answer] of Object.entries(terminalAnswers))
      if (chunk.includes(query)) harness.stdin?.write(answer);
  });
  if (calls && harness.stdin && harness.stdout) {
    void makeCalls(calls, harness.stdin, harness.stdout).then(
      (refused) => refused && tell({ kind: 'exit', how: `refused the call ${refused.method}` }),
    );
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
    monitor(plan);
    start(plan);
  }
}
// The tool is done, or dead. When process 1 ends, the kernel kills every other process of the sandbox.
process.exit();
