import { writeSync } from 'node:fs';
import type { Launch } from '../launch/launch.js';
import { ownEnvironment } from '../launch/own-environment.js';
import { loadVerdicts } from '../launch/rules-in-use.js';
import { start } from '../launch/start.js';
import { detectAgent } from '../runtime/detect.js';
import type { MaskOptions } from '../runtime/masks.js';
import { checkedOptions } from '../runtime/options.js';
import { requireItems } from '../runtime/overrides.js';
import { explainEnv, sanitizeEnv } from '../runtime/sanitize.js';
import { DAEMON, type Policy, UNKNOWN } from '../runtime/table.js';
import { Refusal } from '../support/errors.js';
import { printable } from '../support/text.js';
import type { ExecOptions, ExecRequest } from './exec-arguments.js';
import { refusalLine } from './refusal-line.js';

/** Not through `process.stderr`, which is slow to open and makes a pipe non-blocking for the command too. */
function say(text: string): void {
  try {
    writeSync(2, `harness-env: ${printable(text)}\n`);
  } catch {
    // With nobody to read a note, the command must still run.
  }
}

export function refuse(error: unknown): void {
  say(refusalLine(error));
  process.exitCode = 2;
}

function commaSeparated(uses: readonly string[] = []): string[] {
  return uses.flatMap((use) => use.split(','));
}

function assignment(text: string): [string, string] {
  const equals = text.indexOf('=');
  if (equals < 1) throw new Refusal('--set takes NAME=VALUE');
  return [text.slice(0, equals), text.slice(equals + 1)];
}

function items(flag: string, uses: readonly string[] | undefined): string[] {
  const listed = commaSeparated(uses);
  requireItems(flag, listed);
  return listed;
}

async function chosenMasks({ mask, config }: ExecOptions): Promise<MaskOptions> {
  if (!mask && config === undefined) return { set: {}, keep: [], drop: [] };
  const { resolveMasks } = await import('../launch/mask-files.js');
  return resolveMasks(commaSeparated(mask), config, say);
}

function hasUndecodedBytes({ command, env }: Launch): boolean {
  return [...command, ...Object.values(env)].some((text) => text.includes('\ufffd'));
}

export async function runExec(request: ExecRequest): Promise<void> {
  const { options, command } = request;
  if (command.length === 0 && !options.printStatic) {
    throw new Refusal('no command to run; put it after --, as in "harness-env exec -- codex"');
  }
  const inUse = loadVerdicts(options.root, say);
  const { rules, shipped } = inUse;
  const agent = options.agent ?? (command.length > 0 ? detectAgent(rules, command) : DAEMON);
  const { policies } = checkedOptions(rules, { agent, policies: commaSeparated(options.policy) as Policy[] });
  const [keep, drop] = [items('--keep', options.keep), items('--drop', options.drop)];
  if (options.printStatic || options.printLine) {
    const { printLaunch } = await import('./exec-print.js');
    return printLaunch(request, { ...inUse, agent, policies, keep, drop });
  }

  const assigned = Object.fromEntries((options.set ?? []).map(assignment));
  const masks = await chosenMasks(options);
  const set = { ...masks.set, ...assigned };
  const choice = { agent, policies, keep: [...masks.keep, ...keep], drop: [...masks.drop, ...drop], set };
  const inherited = ownEnvironment();
  const undetected = agent === UNKNOWN && options.agent === undefined;
  const dropped = options.explain || undetected || shipped ? explainEnv(rules, inherited, choice) : [];
  const otherwiseKept = shipped ? sanitizeEnv(shipped, inherited, choice) : {};
  const added = dropped.map(({ name }) => name).filter((name) => Object.hasOwn(otherwiseKept, name));
  if (added.length > 0) say(`that root also drops ${added.join(', ')}`);
  if (options.explain) for (const variable of dropped) say(`dropped ${variable.name} (${variable.class})`);
  const logins = dropped.filter((variable) => variable.class === 'login').map(({ name }) => name);
  if (undetected && logins.length > 0) {
    say(`no known agent detected, so it loses ${logins.join(', ')}; name it with --agent`);
  }

  let launch: Launch = { command, env: sanitizeEnv(rules, inherited, choice) };
  if (hasUndecodedBytes(launch)) {
    const { withRawBytes } = await import('../launch/raw-bytes.js');
    launch = withRawBytes(launch, new Set(Object.keys(set)), say);
  }
  start(launch, say);
}
