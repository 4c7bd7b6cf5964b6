import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { renderShell } from '../../src/emit/sh.js';
import { HARNESSES } from '../../src/harnesses/index.js';
import { RULES_FORMAT } from '../../src/runtime/table.js';
import { CREDENTIAL_SHAPE } from '../../src/table/credential-names.js';
import { scratch } from './cli.js';

const agents = ['claude', 'codex', 'gemini', 'opencode', 'unknown', 'daemon'];
const but = (...kept) => agents.filter((agent) => !kept.includes(agent));
const marker = (harness) => ({ class: 'identity', harness, drops: [{ agents }] });
const login = (harness) => ({ class: 'login', harness, drops: [{ agents: but(harness, 'daemon') }] });
const secret = { class: 'secret', drops: [{ agents, policy: 'strict' }] };
const setting = { class: 'config', drops: [] };
const residue = (...values) => ({
  class: 'config',
  drops: [{ agents, policy: 'residue', ifPresent: ['CODEX_THREAD_ID'], values }],
});

/** A name with all that could end a string in sh or awk. */
export const AWKWARD_NAME = `X'"\\$(false)\`;*!`;

/** A small table with one rule of each kind, so that tests of launching don't move with the classification. */
export const RULES = {
  format: RULES_FORMAT,
  version: '1.2.3',
  releases: { claude: '2.1.358' },
  agents,
  launch: Object.fromEntries(HARNESSES.map(({ id, launch }) => [id, launch])),
  runners: [['node'], ['npx'], ['pnpm', 'dlx']],
  runnerFlags: ['-y'],
  credentialShape: CREDENTIAL_SHAPE,
  credential: secret,
  families: { CLAUDE_CODE_SESSION_: marker('claude'), KEPT_: setting },
  names: {
    AI_AGENT: marker(undefined),
    ANTHROPIC_API_KEY: {
      class: 'provider-key',
      drops: [{ agents: ['codex'] }, { agents: ['claude'], policy: 'subscription', unlessSet: ['ANTHROPIC_BASE_URL'] }],
    },
    AWS_SECRET_ACCESS_KEY: {
      class: 'secret',
      drops: [{ agents, policy: 'strict', unlessSet: ['CLAUDE_CODE_USE_BEDROCK'] }],
    },
    CLAUDECODE: marker('claude'),
    CLAUDE_CODE_OAUTH_TOKEN: login('claude'),
    CLAUDE_CODE_SESSION_SWITCH: setting,
    CLAUDE_CODE_SSE_PORT: { ...marker('claude'), class: 'host' },
    CLAUDE_EFFORT: setting,
    CLAUDE_ENV_FILE: { ...marker('claude'), drops: [{ agents, ifPresent: ['CLAUDECODE'] }] },
    CLAUDE_PID: marker('claude'),
    CODEX_HOME: login('codex'),
    CODEX_MANAGED_BY_NPM: { ...marker('codex'), class: 'host' },
    CODEX_THREAD_ID: marker('codex'),
    CURSOR_AGENT: marker('cursor'),
    GH_TOKEN: secret,
    LC_ALL: residue('C.UTF-8'),
    NO_COLOR: residue('1', ''),
    PAGE_TOKEN: setting,
    [AWKWARD_NAME]: marker(undefined),
  },
};

/** A root with what `exec` and `doctor` read, in a folder of this name. */
export function launchRoot({ name = 'root', rules = RULES } = {}) {
  const shell = [...renderShell(rules, rules.version, 'No licence.')].map(([path, text]) => [
    `${name}/generated/${path}`,
    text,
  ]);
  const parent = scratch({
    [`${name}/classification/.keep`]: '',
    [`${name}/generated/rules.json`]: JSON.stringify(rules),
    ...Object.fromEntries(shell),
  });
  for (const [path] of shell) chmodSync(join(parent, path), 0o755);
  return join(parent, name);
}

/** A folder with executable scripts. */
export function executables(scripts) {
  const folder = scratch(scripts);
  for (const path of Object.keys(scripts)) chmodSync(join(folder, path), 0o755);
  return folder;
}

/** What `env -0` printed. */
export function parseEnv(output) {
  const entries = String(output).split('\0').slice(0, -1);
  return Object.fromEntries(entries.map((entry) => entry.split(/=(.*)/s, 2)));
}
