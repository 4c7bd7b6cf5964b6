// Stand-ins for the harnesses' builds and packages, with just what tells them apart.
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { openBuild } from '../../src/targets/open.js';
import { bunExecutable } from './bun.js';
import { scratch, withHome } from './cli.js';
import { executable } from './executables.js';

export const PLACEHOLDER = 'echo "claude native binary not installed" >&2\nexit 1\n';

export function claudeScript(version) {
  return `log("tengu_init", process.env.CLAUDE_CODE_A, "${version} (Claude Code)");`;
}

export function claudeBinary(version, platform = 'linux-x64') {
  return bunExecutable({ platform, modules: [{ source: claudeScript(version) }] });
}

export function codexBinary(text, platform = 'linux-x64') {
  return executable(platform, [{ name: '.rodata', bytes: Buffer.from(`CODEX_HOMEcodex [OPTIONS] [PROMPT]${text}`) }]);
}

export function opencodeBinary(version, platform = 'linux-x64') {
  const source = `process.env.OPENCODE_A; process.env.CLAUDE_CODE_A; "--user-agent=opencode/${version} --"`;
  return bunExecutable({ platform, modules: [{ source }] });
}

export function geminiBundle(version) {
  return {
    'gemini.js': 'import {\n  main\n} from "./chunk-B.js";\n',
    'chunk-A.js': 'var CLI_VERSION = "0.0.1-stale";',
    'chunk-B.js': `var CLI_VERSION = "${version}"; process.env.GEMINI_A; "You are an interactive CLI agent";`,
  };
}

/** A package's files, with its package.json. */
export function packageOf(name, version, files = {}, manifest = {}) {
  return { 'package.json': JSON.stringify({ name, version, ...manifest }), ...files };
}

export function claudeWrapper(version, platforms = ['linux-x64']) {
  const optionalDependencies = Object.fromEntries(
    platforms.map((each) => [`@anthropic-ai/claude-code-${each}`, version]),
  );
  const manifest = { bin: { claude: 'bin/claude.exe' }, optionalDependencies };
  return packageOf('@anthropic-ai/claude-code', version, { 'bin/claude.exe': PLACEHOLDER }, manifest);
}

export function claudePlatformPackage(version, platform = 'linux-x64') {
  return packageOf(`@anthropic-ai/claude-code-${platform}`, version, { claude: claudeBinary(version, platform) });
}

export function inFolder(folder, files) {
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]));
}

/** For this test, nothing of the machine's own steers npm, the cache or the search for installs. */
export function isolate(env = {}) {
  for (const name of Object.keys(process.env)) if (/^npm_|proxy$/i.test(name)) vi.stubEnv(name, undefined);
  const cache = scratch();
  const own = {
    PATH: scratch(),
    HOME: scratch(),
    HARNESS_ENV_CACHE: cache,
    npm_config_globalconfig: join(scratch(), 'npmrc'),
  };
  for (const [name, value] of Object.entries(withHome({ ...own, ...env }))) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  return { cache };
}

/** Opens a target, and adds `id` (`claude 1.2.3 linux-x64`) and what the user was told. */
export async function open(target, platform?) {
  const notes: string[] = [];
  const statuses: string[] = [];
  const progress = { note: (text) => notes.push(text), status: (text) => statuses.push(text) };
  const build = await openBuild(target, { platform, progress });
  return { ...build, id: `${build.harness.id} ${build.version} ${build.platform}`, notes, statuses };
}

/** The message with which a target is refused. */
export async function refusalOf(target, platform?) {
  const outcome = await open(target, platform).catch((error) => error);
  if (outcome.name !== 'Refusal') throw outcome instanceof Error ? outcome : new Error(`${outcome.id} was opened`);
  return outcome.message;
}
