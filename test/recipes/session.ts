// The environment of a daemon that was started from inside agents' sessions, and what each agent must get of it.
import { expect } from 'vitest';

export const MARKERS = {
  CLAUDECODE: '1',
  CLAUDE_PID: '99999',
  CLAUDE_CODE_CHILD_SESSION: '1',
  CLAUDE_CODE_SESSION_ID: 'outer-session',
  CLAUDE_CODE_ENTRYPOINT: 'outer-app',
  CLAUDE_AGENT_SDK_VERSION: '0.0.1',
  CODEX_THREAD_ID: 'outer-thread',
  CODEX_INTERNAL_ORIGINATOR_OVERRIDE: 'outer_app',
  GEMINI_CLI: '1',
};

/** In every value that no argument list may hold. */
export const SECRET = 'hunter2';

export const LOGINS = {
  claude: { CLAUDE_CODE_OAUTH_TOKEN: `claude-${SECRET}` },
  codex: { CODEX_API_KEY: `codex-${SECRET}` },
};

const SETTINGS = { CLAUDE_CODE_MAX_OUTPUT_TOKENS: '4000', MY_SETTING: `it's "two"\nlines; $HOME` };
const OTHER_SECRETS = { AWS_SECRET_ACCESS_KEY: `aws-${SECRET}`, GH_TOKEN: `gh-${SECRET}` };

export const SESSION = { ...MARKERS, ...LOGINS.claude, ...LOGINS.codex, ...SETTINGS, ...OTHER_SECRETS };

/** What `strict` with `keep: ['AWS_*']` makes of the other secrets. */
export const ONLY_CLOUD = { GH_TOKEN: undefined };

/** Of the session's names, `env` has just the settings, the secrets and the agent's logins, but for `differences`. */
export function expectCleanFor(agent: string, env, differences = {}): void {
  const logins = agent === 'daemon' ? { ...LOGINS.claude, ...LOGINS.codex } : LOGINS[agent];
  const names = Object.keys({ ...SESSION, ...differences });
  const found = Object.fromEntries(names.map((name) => [name, env[name]]));
  expect(found).toEqual({ ...SETTINGS, ...OTHER_SECRETS, ...logins, ...differences });
}
