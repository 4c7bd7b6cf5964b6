import { expect, test } from 'vitest';
import { sanitizeEnv } from '../../../generated/typescript/index.mjs';
import { trials } from '../../../src/harnesses/claude/trials.js';
import { childEnvironments, play, prepare } from './sandboxed.js';

test('Claude Code started from its own tool shell writes no transcript; sanitized, it writes one', async () => {
  const claude = await prepare('claude@2.1.261', 'interactive');
  const { tool: inherited } = await childEnvironments(claude);
  async function transcriptsWith(env) {
    // Asked to end, it first writes out all that it means to keep. The file shows that the turn got that far.
    const toolCommand = 'touch turn-taken; kill -TERM $CLAUDE_PID';
    const afterwards = 'ls turn-taken; grep -rl --include="*.jsonl" turn-taken ~/.claude/projects 2>/dev/null | wc -l';
    return (await play(claude, { env, toolCommand, afterwards })).afterwards.split(/\s+/);
  }
  expect(await transcriptsWith(inherited)).toEqual(['turn-taken', '0']);
  expect(await transcriptsWith(sanitizeEnv(inherited, { agent: 'claude' }))).toEqual(['turn-taken', '1']);
});

test("Codex writes Claude Code's login into its shell snapshot; sanitized, it is nowhere under HOME", async () => {
  const codex = await prepare('codex@0.177.3', 'exec');
  const inherited = codex.plan.env;
  async function filesWithLogin(env) {
    // The snapshot is written in the background and removed at the end, so the tool call waits for it and looks.
    // The pattern's brackets keep the command itself, which Codex records, from matching.
    const search = `grep -rl '${inherited.CLAUDE_CODE_OAUTH_TOKEN.replace(/^./, '[$&]')}' ~`;
    const toolCommand = `until grep -qs CANARY_SETTING ~/.codex/shell_snapshots/*.sh; do sleep 0.1; done; ${search}; echo searched`;
    const { toolResult, afterwards } = await play(codex, { env, toolCommand, afterwards: search });
    expect(toolResult).toContain('searched');
    return `${toolResult}\n${afterwards}`.split('\n').filter((line) => line.startsWith(inherited.HOME));
  }
  expect(await filesWithLogin(inherited)).toContainEqual(expect.stringContaining('/.codex/shell_snapshots/'));
  expect(await filesWithLogin(sanitizeEnv(inherited, { agent: 'codex' }))).toEqual([]);
});

test("sanitized, Claude Code still reaches its cloud provider; with CLAUDE_CODE_* wiped, it doesn't", async () => {
  const claude = await prepare('claude@2.1.261', 'print');
  const configured = {
    ...claude.plan.env,
    CLAUDE_CODE_USE_FOUNDRY: '1',
    CLAUDE_CODE_SKIP_FOUNDRY_AUTH: '1',
    ANTHROPIC_FOUNDRY_BASE_URL: `${claude.scene.apiUrl}/foundry`,
    CLAUDECODE: '1',
  };
  async function endpointsWith(env) {
    const { requests } = await play(claude, { env });
    return [...new Set(requests.map(({ url }) => url.split('?')[0]).filter((path) => path.endsWith('/messages')))];
  }
  const wiped = Object.fromEntries(Object.entries(configured).filter(([name]) => !name.startsWith('CLAUDE_CODE_')));
  expect(await endpointsWith(sanitizeEnv(configured, { agent: 'claude' }))).toEqual(['/foundry/v1/messages']);
  expect(await endpointsWith(wiped)).toEqual(['/v1/messages']);
});

const without = (env, ...names) => Object.fromEntries(Object.entries(env).filter(([name]) => !names.includes(name)));

test('a sanitized child is still held to its permission mode; without the restriction it bypasses it', async () => {
  const HELD = 'CLAUDE_CODE_BRIDGE_CHILD_HELD_TO_AUTO';
  const { tool } = await childEnvironments(await prepare('claude@2.1.358', 'print'));
  const claude = await prepare('claude@2.1.358', 'print', { launch: (scene) => trials.permissive(scene, scene) });
  async function filesWith(env) {
    // Outside the project, where no mode but the bypass writes unasked.
    const { toolResult, afterwards } = await play(claude, {
      env,
      toolCommand: 'touch ~/../ran',
      afterwards: 'ls ~/..',
    });
    expect(toolResult).toBeDefined();
    return afterwards.split(/\s+/);
  }
  const inherited = { ...tool, ...claude.plan.env, [HELD]: '1' };
  const clean = sanitizeEnv(inherited, { agent: 'claude', policies: ['strict', 'residue'] });
  expect(await filesWith(clean)).not.toContain('ran');
  expect(await filesWith(without(clean, HELD))).toContain('ran');
});

test("a host's gateway gets no request with the user's login; with only the host's flags dropped, it does", async () => {
  const claude = await prepare('claude@2.1.358', 'print');
  const { home, apiUrl, fake } = claude.scene;
  const login = { accessToken: fake('LOGIN'), expiresAt: 4e12, scopes: ['user:inference'], subscriptionType: 'max' };
  claude.plan.files[`${home}/.claude/.credentials.json`] = JSON.stringify({ claudeAiOauth: login });
  const flags = { CLAUDE_CODE_PROVIDER_MANAGED_BY_HOST: '1', CLAUDE_CODE_HOST_AUTH_ENV_VAR: 'ANTHROPIC_AUTH_TOKEN' };
  const hosted = {
    ...without(claude.plan.env, ...claude.build.harness.drive.credentials),
    ...flags,
    ANTHROPIC_BASE_URL: `${apiUrl}/gateway`,
    // Sanitized, it turns to Anthropic's own address, which the sandbox can't reach.
    CLAUDE_CODE_MAX_RETRIES: '0',
  };
  async function outcomeWith(env) {
    const { requests, output } = await play(claude, { env });
    const atGateway = requests.filter(({ url }) => url.startsWith('/gateway'));
    return {
      logins: atGateway.filter(({ headers }) => headers.authorization?.includes(login.accessToken)).length,
      atGateway,
      output,
    };
  }
  expect((await outcomeWith(without(hosted, ...Object.keys(flags)))).logins).toBeGreaterThan(0);
  expect(await outcomeWith(sanitizeEnv(hosted, { agent: 'claude' }))).toMatchObject({
    atGateway: [],
    output: expect.stringMatching(/connect|reach/i),
  });
});

test("under a daemon born in Gemini CLI's tool shell the pre-commit hook runs, with the user's git settings", async () => {
  const gemini = await prepare('gemini@0.72.0', 'print');
  const own = { GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: 'user.name', GIT_CONFIG_VALUE_0: 'Set By The User' };
  Object.assign(gemini.plan.env, own);
  const { tool: born } = await childEnvironments(gemini);
  const claude = await prepare('claude@2.1.358', 'print');
  async function commitUnder(daemon) {
    const toolCommand = [
      'git init -q repo',
      'cd repo',
      "printf '#!/bin/sh\\ntouch hook-ran\\n' > .git/hooks/pre-commit",
      'chmod +x .git/hooks/pre-commit',
      'git -c user.email=user@example.invalid commit -q --allow-empty -m first',
    ].join(' && ');
    const env = sanitizeEnv({ ...daemon, ...claude.plan.env }, { agent: 'claude' });
    const afterwards = 'git -C repo log --format=%an; ls repo';
    return (await play(claude, { env, toolCommand: `bash <<'END'\n${toolCommand}\nEND`, afterwards })).afterwards.split(
      /\r?\n/,
    );
  }
  expect(await commitUnder(without(born, 'GEMINI_CLI', 'GEMINI_CLI_IN_SHELL'))).toEqual(['Set By The User']);
  expect(await commitUnder(sanitizeEnv(born, { agent: 'daemon' }))).toEqual(['Set By The User', 'hook-ran']);
});
