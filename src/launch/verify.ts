import { spawnSync } from 'node:child_process';
import { codeOf, Refusal } from '../support/errors.js';
import type { AgentFixtures } from './verify-fixtures.js';

/** Which fixtures a sanitizer got wrong. */
export interface Verification {
  schema: 1;
  agent: string;
  checked: { mustDrop: number; mustSurvive: number };
  /** Names of MUST_DROP that arrived, as they were or emptied. */
  leaked: string[];
  /** Names of MUST_SURVIVE that are gone, or have another value. */
  lost: string[];
  /** Names of MUST_DROP that arrived with a value of the sanitizer's own. Nothing was inherited, so they are no fault. */
  replaced: string[];
}

/** All that the command gets of the caller's environment: what it takes to start a program. */
const NEEDED_TO_START = ['HOME', 'PATH', 'TMPDIR'];
const FAKE_VALUE = 'harness-env-fake';
const MAX_OUTPUT_MB = 16;

function outputOf(argv: readonly string[], env: NodeJS.ProcessEnv, seconds: number): string {
  const [program = '', ...args] = argv;
  const { error, status, signal, stdout } = spawnSync(program, args, {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: seconds * 1000,
    killSignal: 'SIGKILL',
    maxBuffer: MAX_OUTPUT_MB << 20,
  });
  const advice = 'the command must print its sanitized environment as "env" does, and exit 0';
  const code = codeOf(error);
  if (code === 'ETIMEDOUT') throw new Refusal(`${program} still ran after ${seconds} s (see --timeout); ${advice}`);
  if (code === 'ENOBUFS') throw new Refusal(`${program} printed more than ${MAX_OUTPUT_MB} MB; ${advice}`);
  if (error) throw new Refusal(`${program} did not start (${code}); check its path and its permissions`);
  if (status !== 0) throw new Refusal(`${program} ended with ${signal ?? `exit ${status}`}; ${advice}`);
  return new TextDecoder().decode(stdout);
}

/** No fake value holds a line end, so `env` and `env -0` can be read alike. */
function parseEnvironment(output: string): Map<string, string> {
  const entries = output.split(/[\0\r\n]/).map((line) => /^([^=\s]+)=(.*)$/s.exec(line));
  return new Map(entries.filter((entry) => entry !== null).map(([, name = '', value = '']) => [name, value]));
}

/** Starts a sanitizer with every fixture name, and compares the environment that it prints. */
export function verify(
  { agent, mustDrop, mustSurvive }: AgentFixtures,
  argv: readonly string[],
  { callerEnv, seconds }: { callerEnv: NodeJS.ProcessEnv; seconds: number },
): Verification {
  const env = Object.fromEntries([
    ...[...mustDrop, ...mustSurvive].map((name) => [name, FAKE_VALUE]),
    ...NEEDED_TO_START.map((name) => [name, callerEnv[name]]),
  ]);
  const arrived = parseEnvironment(outputOf(argv, env, seconds));
  if (arrived.size === 0) {
    throw new Refusal(`${argv[0]} printed no NAME=value entry: it dropped everything, or doesn't end by running "env"`);
  }
  // A version manager's shim may extend PATH on the way.
  const survived = (name: string): boolean =>
    NEEDED_TO_START.includes(name) ? arrived.has(name) || env[name] === undefined : arrived.get(name) === FAKE_VALUE;
  const inherited = (name: string): boolean => arrived.get(name) === '' || !!arrived.get(name)?.includes(FAKE_VALUE);
  return {
    schema: 1,
    agent,
    checked: { mustDrop: mustDrop.length, mustSurvive: mustSurvive.length },
    leaked: mustDrop.filter(inherited),
    lost: mustSurvive.filter((name) => !survived(name)),
    replaced: mustDrop.filter((name) => arrived.has(name) && !inherited(name)),
  };
}
