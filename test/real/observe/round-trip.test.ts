import { describe, expect, test } from 'vitest';
import rules from '../../../generated/rules.json';
import { classify, sanitizeEnv } from '../../../generated/typescript/index.mjs';
import { HARNESSES } from '../../../src/harnesses/index.js';
import { modesOf } from '../../../src/observe/modes.js';
import { VARIANTS } from '../../../src/observe/setup.js';
import { childEnvironments, prepare } from './sandboxed.js';

/** What the next shell sets anew. */
const SHELL_MADE = ['_', 'OLDPWD', 'PWD', 'SHLVL'];

/** A harness may tell a child where its own sign-in is kept, and a daemon keeps every login. */
function isAccountedFor(name, { id }) {
  const { class: kind, reason, harness } = classify(name) ?? {};
  return (['restriction', 'config'].includes(kind) || (kind === 'login' && harness === id)) && Boolean(reason);
}

describe.each(HARNESSES.map((harness) => [`${harness.id}@${rules.releases[harness.id]}`, harness]))(
  '%s',
  (target, harness) => {
    const modes = modesOf({ harness, version: rules.releases[harness.id] });

    test.each(modes)(
      'runs again under a daemon that was born in $name mode',
      async ({ name: mode, terminalNames = [] }) => {
        const prepared = await prepare(target, mode);
        const given = prepared.plan.env;
        // A harness forces the first variant's type on its shell, which would look like the user's own here.
        if (given.TERM) given.TERM = VARIANTS[1].term;
        const restarts = new Map();
        for (const [probe, child] of Object.entries(await childEnvironments(prepared))) {
          const clean = sanitizeEnv(child, { agent: 'daemon' });
          const changes = Object.entries(clean).filter(
            ([name, value]) => value !== given[name] && ![...SHELL_MADE, ...terminalNames].includes(name),
          );
          const lost = Object.keys(given).filter((name) => child[name] === given[name] && clean[name] !== given[name]);
          const unexplained = changes.map(([name]) => name).filter((name) => !isAccountedFor(name, harness));
          expect({ probe, lost, unexplained }).toEqual({ probe, lost: [], unexplained: [] });
          // What the harness itself withheld from this child, such as its key, no sanitizer can give back.
          restarts.set(JSON.stringify(changes.sort()), { ...given, ...Object.fromEntries(changes) });
        }
        for (const env of restarts.values()) {
          const children = await childEnvironments({ ...prepared, plan: { ...prepared.plan, env } });
          expect(Object.keys(children).sort()).toEqual(prepared.scene.probes.toSorted());
        }
      },
    );
  },
);

test.each(['0.44.0', '0.57.0'])(
  "a daemon born in Gemini CLI %s keeps the user's git settings alone",
  async (version) => {
    const gemini = await prepare(`gemini@${version}`, 'print');
    const own = { GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: 'credential.helper', GIT_CONFIG_VALUE_0: '' };
    Object.assign(gemini.plan.env, own);
    const gitSettings = (env) => Object.fromEntries(Object.entries(env).filter(([name]) => name.startsWith('GIT_')));
    const { tool } = await childEnvironments(gemini);
    expect(Number(tool.GIT_CONFIG_COUNT)).toBeGreaterThan(1);
    expect(gitSettings(sanitizeEnv(tool, { agent: 'daemon' }))).toEqual(own);
  },
);
