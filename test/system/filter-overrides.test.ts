import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sanitizeEnv } from '../../src/runtime/index.js';
import { overrideQuestions } from '../conformance/random.js';
import { expectedEnv, OVERRIDES } from '../conformance/vectors.js';
import { PROJECT, scratch } from '../support/cli.js';
import { parseEnv } from '../support/launch-root.js';
import { tool } from '../support/system.js';

const table = JSON.parse(readFileSync(join(PROJECT, 'generated/rules.json'), 'utf8'));
const script = readFileSync(join(PROJECT, 'generated/typescript/harness-env-exec'), 'utf8');

describe.each(['mawk', 'gawk', 'original-awk', 'busybox awk'])('the shell filter with %s', (awk) => {
  const filter = join(scratch(), 'filter');
  writeFileSync(
    filter,
    script.replace(
      'command -p awk',
      awk.replace(/^\S+/, (name) => tool(name)),
    ),
  );
  const dash = tool('dash');
  const run = (args, env = {}) => spawnSync(dash, [filter, ...args], { env, encoding: 'utf8' });

  function filtered(env, { agent = 'daemon', policies = [], keep = [], drop = [], set = {} }) {
    const args = [
      ...['--agent', agent],
      ...policies.flatMap((policy) => ['--policy', policy]),
      ...(keep.length > 0 ? ['--keep', keep.join()] : []),
      ...drop.map((item) => `--drop=${item}`),
      ...Object.entries(set).flatMap(([name, value]) => ['--set', `${name}=${value}`]),
    ];
    const { stdout, stderr } = run([...args, '--', '/usr/bin/env', '-0'], env);
    expect(stderr).toBe('');
    const { PWD: _, ...passed } = parseEnv(stdout);
    return passed;
  }

  it.each(OVERRIDES.sanitize.filter(({ platform }) => platform !== 'win32'))('passes the vector $id', (vector) => {
    expect(filtered(vector.env, vector)).toEqual(expectedEnv(vector));
  });

  it('agrees with the evaluator on random overrides', () => {
    // Not the names that the shell itself acts on.
    const isPlain = ([name]) => /^(CLAUDE|CODEX|GEMINI|COPILOT|ANTHROPIC|AWS|ACME|CLOUD|GIT)\w*$/.test(name);
    for (const { env, set, platform: _, ...rest } of fc.sample(overrideQuestions(table), { seed: 8, numRuns: 120 })) {
      const [inherited, given] = [env, set].map((pairs) => Object.fromEntries(pairs.filter(isPlain)));
      const options = { ...rest, set: given };
      expect(filtered(inherited, options)).toEqual(sanitizeEnv(table, inherited, options));
    }
  });

  it('compares prefixes as text, even where they look like numbers or code', () => {
    const env = { A1: '1', B: '1' };
    expect(filtered(env, { drop: ['0*', '.*', '[A]*', "';exit;'", '\\*', 'A1.0'] })).toEqual(env);
  });

  it.each([...OVERRIDES.badItems.filter((item) => item !== 'A,B'), 'A,', ',A', 'A, B'])(
    'refuses the item %j',
    (item) => {
      const { status, stdout, stderr } = run(['--drop', item, '--', '/bin/echo', 'ran']);
      expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
      expect(stderr).toMatch(/^harness-env: --drop [^\n]+\n$/);
      expect(stderr).not.toContain('hunter2');
    },
  );

  it('explains what --drop removed', () => {
    expect(run(['--explain', '--drop', 'MY*', '/bin/true'], { MYAPP: 'x' }).stderr).toBe(
      'harness-env: dropped MYAPP\n',
    );
  });
});
