import { expect, test } from 'vitest';
import rules from '../../generated/rules.json';
import { sanitizeEnv } from '../../generated/typescript/index.mjs';
import { childEnvironments, prepare } from './observe/sandboxed.js';

const FORCED = { NO_COLOR: '1', TERM: 'dumb', GIT_TERMINAL_PROMPT: '0' };

test("runs under strict, and no child loses a user's NO_COLOR or what the tool shell has forced", async () => {
  const prepared = await prepare('kimi@2.1.0', 'plugin');
  const env = sanitizeEnv({ ...prepared.plan.env, NO_COLOR: '1' }, { agent: 'kimi', policies: ['strict'] });
  const { tool, ...ofPlugin } = await childEnvironments({ ...prepared, plan: { ...prepared.plan, env } });

  expect(Object.keys(tool).filter((name) => name.startsWith('KIMI_') && !(name in env))).toEqual([]);
  expect(Object.keys(ofPlugin).sort()).toEqual(['mcp', 'start-hook', 'tool-hook']);
  for (const agent of rules.agents) {
    const options = { agent, policies: ['residue', 'strict'] };
    expect(sanitizeEnv(tool, options)).toMatchObject(FORCED);
    for (const child of Object.values(ofPlugin)) {
      const { KIMI_PLUGIN_ROOT, NO_COLOR } = sanitizeEnv(child, options);
      expect([child.KIMI_PLUGIN_ROOT, KIMI_PLUGIN_ROOT, NO_COLOR]).toEqual([expect.any(String), undefined, '1']);
    }
  }
});
