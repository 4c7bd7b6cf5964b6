// What kind of program a process is, by its name and its command line.
import { basename } from 'node:path';
import { harnessById } from '../harnesses/index.js';
import { detectAgent } from '../runtime/index.js';
import { type RuleTable, UNKNOWN } from '../runtime/table.js';
import type { Running } from './running.js';

/** These run a script in their own process, while any other wrapper starts a child or is replaced by one. */
const INTERPRETER = /^(node|bun|deno)(js)?$/;
const SHELL = /^(a|ba|da|k|mk|z|c|tc|fi)?sh$/;
/** They adopt orphans or open terminals, and hold no SDK. */
const FOSTER_PARENT = /^(init|systemd|launchd|tini|docker-init|dumb-init|catatonit|tmux(: server)?|screen)$/i;
/** An editor's extension plants a harness's markers in its terminals, and in the agents that it starts. */
const EDITOR_NAME = /^(code|codium|cursor|windsurf|zed|idea|pycharm|webstorm|goland)\b/i;
const EDITOR_SERVER = /\/\.(vscode|cursor|windsurf)-server[^/]*\//;
const THIS_TOOL = /(^|\/)harness-env(\/dist\/cli\/\w+\.c?js)?$/;

function firstAgent(rules: RuleTable, commands: readonly (readonly string[])[]): string | undefined {
  for (const argv of commands) {
    const agent = detectAgent(rules, argv);
    if (agent !== UNKNOWN) return agent;
  }
  return undefined;
}

/** A program that sets its title, as npx does, has its whole command line in the first word. */
function wordsOf(running: Running): readonly string[] {
  const [first = '', ...rest] = running.startup().argv;
  return [...(/^\w+ /.test(first) ? first.trim().split(/ +/) : [first]), ...rest];
}

/**
 * The harness that a process is itself. `timeout 60 claude` is none: it plants nothing, and may hold a login that its
 * child never gets. The name covers a script under a shell, and a path with spaces in `ps`.
 */
export function agentOf(rules: RuleTable, running: Running): string | undefined {
  const [program = '', ...rest] = wordsOf(running);
  const interpreter = INTERPRETER.exec(basename(program))?.[1];
  // An option that the rules don't know would hide the script.
  const argumentLists = [rest, rest.filter((word) => !word.startsWith('-'))];
  const commands = interpreter ? argumentLists.map((args) => [interpreter, ...args]) : [[program]];
  return firstAgent(rules, [...commands, [running.name.toLowerCase()]]);
}

/** The harness that a process is, or that it wraps. */
export function agentBehind(rules: RuleTable, running: Running): string | undefined {
  return agentOf(rules, running) ?? firstAgent(rules, [wordsOf(running)]);
}

/** Whether it is an editor, or the app that owns some markers and is no harness. */
export function isApp(running: Running, owner: string | undefined): boolean {
  const [program = '', script = ''] = running.startup().argv;
  if (EDITOR_NAME.test(running.name) || EDITOR_SERVER.test(program)) return true;
  if (owner === undefined || harnessById(owner)) return false;
  return [running.name, basename(program), basename(script)].some((name) => name.toLowerCase().startsWith(owner));
}

/** A login shell has a `-` before its name, and a script lends its own name to its shell. */
export function isShell(running: Running): boolean {
  return SHELL.test(basename(running.startup().argv[0] ?? '').replace(/^-/, ''));
}

export function isFosterParent({ name }: Running): boolean {
  return FOSTER_PARENT.test(name);
}

/** On a Node that can't replace itself with the command, `harness-env exec` stays as its parent. */
export function isWaitingExec(running: Running): boolean {
  const [, script = '', ...args] = running.startup().argv;
  return THIS_TOOL.test(script) && args.includes('exec');
}
