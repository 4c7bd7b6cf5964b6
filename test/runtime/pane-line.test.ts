import { expect, test } from 'vitest';
import { FILTER_PATH, paneLine } from '../../generated/typescript/index.mjs';

const filter = '/opt/harness-env-exec';

test('a line is the filter, its options and the command', () => {
  expect(paneLine(['codex'], { filter })).toBe('/opt/harness-env-exec -- codex');
  const options = { filter, agent: 'claude', policies: ['strict', 'residue'], keep: ['AWS_*', 'A'], drop: ['B'] };
  expect(paneLine(['claude', '-p', 'a b'], options)).toBe(
    "/opt/harness-env-exec --agent claude --policy strict,residue --keep 'AWS_*,A' --drop B -- claude -p 'a b'",
  );
});

test("by default it is the package's own filter", () => {
  expect(FILTER_PATH).toMatch(/typescript\/harness-env-exec$/);
  expect(paneLine(['codex'])).toBe(paneLine(['codex'], { filter: FILTER_PATH }));
});

test.each([
  [[], {}],
  ['claude --resume', {}],
  [['claude', 1], {}],
  [['claude', 'a\0b'], {}],
  [['claude'], { agent: 'cluade' }],
  [['claude'], { keep: ['A,B'] }],
  [['claude'], { set: { A: 'a value would show' } }],
])('%j with %j is refused', (argv, options) => {
  expect(() => paneLine(argv, options)).toThrow(TypeError);
});
