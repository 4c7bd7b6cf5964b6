import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { portableLine, TERMINAL_LINE_BYTES } from '../../src/launch/pane-line.js';
import { staticNames } from '../../src/table/static-names.js';
import { RULES } from '../support/launch-root.js';

const sh = (script) =>
  spawnSync('/bin/sh', ['-c', script], { env: { PATH: '/usr/bin:/bin' }, encoding: 'utf8' }).stdout;
const seeded = { seed: 8, numRuns: 40 };

it('holds exact, unconditional names in a static list, and known secrets under strict', () => {
  const plain = staticNames(RULES, 'claude', []);
  expect(plain).toEqual(expect.arrayContaining(['CLAUDECODE', 'CODEX_HOME']));
  expect(plain).not.toContain('CLAUDE_ENV_FILE');
  expect(plain).not.toContain('CLAUDE_CODE_OAUTH_TOKEN');
  const added = staticNames(RULES, 'claude', ['strict', 'subscription', 'residue']).filter(
    (name) => !plain.includes(name),
  );
  expect(added).toEqual(['AWS_SECRET_ACCESS_KEY', 'GH_TOKEN']);
});

it('spells the prefix out while the line can be typed, and then shortens it', () => {
  const lineFor = (count) => {
    const names = Array.from({ length: count }, (_, index) => `SOME_MARKER_NUMBER_${index}`);
    return portableLine({
      command: ['x'],
      agent: 'unknown',
      agentGiven: false,
      policies: [],
      names,
      filterPath: '/none',
    });
  };
  expect(lineFor(100)).toContain('-u SOME_MARKER_NUMBER_99 ');
  for (const count of [600, 750]) expect(lineFor(count).length).toBeLessThanOrEqual(TERMINAL_LINE_BYTES);
});

it('carries any argument on one line with no control character', () => {
  const text = fc.string({ unit: fc.constantFrom(...'a \'"\\!$%=*~.é\n\t\x1b0') });
  fc.assert(
    fc.property(fc.array(text, { minLength: 1, maxLength: 12 }), (args) => {
      const command = ['printf', '%s\\0', ...args];
      const line = portableLine({
        command,
        agent: 'unknown',
        agentGiven: false,
        policies: [],
        names: ['A'],
        filterPath: '/none',
      });
      expect(line).not.toMatch(/\p{Cc}/u);
      expect(sh(line).split('\0').slice(0, -1)).toEqual(args);
    }),
    seeded,
  );
});
