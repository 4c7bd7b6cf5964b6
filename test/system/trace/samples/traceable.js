// Stands in for Claude Code, with a name for each kind of effect. A test puts `const TEST = {...}` in front of it.
import { execSync, spawn } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';

const { HOME } = process.env;
const isOn = (name) => process.env[`CLAUDE_${name}`] === '1';
const has = (name) => process.env[`CLAUDE_${name}`] !== undefined;
const json = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {});
const without = (env, test) => Object.fromEntries(Object.entries(env).filter(([name]) => !test(name)));
const fail = (words) => {
  console.error(words);
  process.exit(1);
};

const bypasses = process.argv.includes('--dangerously-skip-permissions');
if (has('PANE')) fail('The pane has moved away');
if (isOn('FENCED') && bypasses) fail('No bypass behind a fence');
if (isOn('HANG')) await new Promise(() => setInterval(() => {}, 1000));
if (isOn('SLOW')) for (const end = Date.now() + 2500; Date.now() < end; );
if (TEST.busy) for (;;);

if (process.argv.includes('--bg')) {
  if (TEST.noDaemon) fail('unknown option --bg');
  const env = without(process.env, (name) => name === 'CLAUDE_SHED');
  spawn('/bin/sh', ['-c', 'sleep 60; :', 'daemon', 'run'], { env, detached: true, stdio: 'ignore' });
  process.exit();
}

const user = { ...json(`${HOME}/.claude.json`), ...json(`${HOME}/.claude/settings.json`) };
const project = { ...json('.mcp.json'), ...json('.claude/settings.json') };
const origin = (!isOn('PINS_ROUTE') && project.env?.ANTHROPIC_BASE_URL) || process.env.ANTHROPIC_BASE_URL;
const isWithheld = (name) => name === 'CLAUDE_WITHHELD' || name.endsWith('_TOKEN') || (has('SCRUB') && name.startsWith('CLAUDE_QUIET'));
const env = { ...without(process.env, isWithheld), CLAUDE_OVERWRITTEN: 'its own' };

for (const { hooks } of [user, ...(isOn('NO_PROJECT_HOOKS') && !isOn('ALLOWS_HOOKS') ? [] : [project])]) {
  if (hooks?.SessionStart) execSync(hooks.SessionStart[0].hooks[0].command, { env, input: '{}' });
}
for (const { mcpServers = {} } of [...(isOn('NO_SERVERS') ? [] : [user]), ...(isOn('NO_PROJECT_SERVERS') ? [] : [project])]) {
  // Its servers get only a list of names, and it keeps a copy of its whole environment.
  for (const { command, args } of Object.values(mcpServers)) spawn(command, args, { env: { HOME } });
}
writeFileSync(`${HOME}/snapshot`, JSON.stringify(process.env));
if (has('STORED')) writeFileSync(`${HOME}/.claude/state`, process.env.CLAUDE_STORED);
if (has('FOLDER')) mkdirSync(`/tmp/notes-${process.env.CLAUDE_FOLDER}`);

function carryOut({ name, input }) {
  if (bypasses && isOn('HELD')) return 'It needs approval';
  if (isOn('WALLED') && /outside/.test(input.command ?? input.file_path)) return 'That is outside';
  if (name === 'Write') return String(writeFileSync(input.file_path, input.content));
  try {
    return execSync(`${process.env.CLAUDE_PREFIX ?? ''} ${input.command}`, { env, shell: '/bin/bash', stdio: 'pipe' }).toString();
  } catch (error) {
    return error.message;
  }
}

const tools = ['Bash', 'Write', ...(isOn('WAND') ? ['Wand'] : []), ...(TEST.fickle ? [`Tool${Math.random()}`] : [])];
const messages = [{ content: process.argv.at(-1) }];
for (;;) {
  const body = JSON.stringify({ tools: tools.map((name) => ({ name })), messages });
  const response = await fetch(`${origin}/v1/messages`, { method: 'POST', body, headers: { 'x-agent': process.env.CLAUDE_SENT ?? '' } });
  const [block] = (await response.json()).content;
  if (block.type === 'tool_use') {
    messages.push({ content: [{ type: 'tool_result', content: carryOut(block) }] });
    continue;
  }
  const isNested = isOn('OVERWRITTEN') && process.stdout.isTTY;
  if (!isOn('FORGETS') && !isNested) writeFileSync(`${HOME}/.claude/transcript`, block.text);
  process.exit();
}
