import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { verdictChanges } from '../../src/classify/rules/changes.js';
import { detectAgent } from '../../src/runtime/detect.js';
import { launchTableOf } from '../../src/table/launch.js';
import { detectQuestions } from '../conformance/random-commands.js';
import { VECTORS } from '../conformance/vectors.js';
import { smallTable } from '../support/small-rules.js';

const table = smallTable();
const detect = (argv) => detectAgent(table, argv);

test('the fields of detection alone, as JSON, pass the vectors', () => {
  // The small table lacks the agents that exist by classification alone.
  const shipped = JSON.parse(readFileSync(new URL('../../generated/rules.json', import.meta.url), 'utf8'));
  const alone = JSON.parse(JSON.stringify(launchTableOf(shipped)));
  expect(VECTORS.detect.map(({ argv }) => ({ argv, agent: detectAgent(alone, argv) }))).toEqual(VECTORS.detect);
});

test('the random commands reach an agent, and miss one, through every wrapper', () => {
  const commands = fc.sample(detectQuestions(table), { seed: 7, numRuns: 4000 }).map(({ argv }) => argv);
  for (const { starts } of table.wrappers) {
    const through = commands.filter((argv) => starts.some((start) => `${argv.join(' ')} `.startsWith(`${start} `)));
    expect(new Set(through.map((argv) => detect(argv) === 'unknown')).size, starts[0]).toBe(2);
  }
});

test("no word of the table holds the shell filter's separators", () => {
  const words = [...table.wrappers, ...Object.values(table.launch)].flatMap((part) => Object.values(part).flat());
  expect(words.filter((word) => /[,;]|^$/.test(String(word)))).toEqual([]);
});

test('a word that is no string is no error', () => {
  expect(detect(['timeout', 5, 'claude'])).toBe('claude');
});

test('a table without wrappers goes by its runners', () => {
  const released = new URL('../formats/samples/1/root/generated/rules.json', import.meta.url);
  const old = JSON.parse(readFileSync(released, 'utf8'));
  const lines = [
    'claude',
    'npx -y @openai/codex',
    'pnpm dlx opencode-ai',
    'pnpm codex',
    'npx -p codex x',
    'env claude',
  ];
  expect(lines.map((line) => detectAgent(old, line.split(' '))).join()).toBe(
    'claude,codex,opencode,unknown,unknown,unknown',
  );
});

describe('huge input', () => {
  const MANY = 200_000;

  test('a long prompt or many arguments change nothing', () => {
    expect(detect(['sh', '-c', `claude -p '${'a b '.repeat(MANY)}'`])).toBe('claude');
    expect(detect(['env', ...Array(MANY).fill('A=1'), 'claude', ...Array(MANY).fill('x')])).toBe('claude');
  });

  test('endless wrappers or pieces are unknown', () => {
    expect(detect([...Array(MANY).fill('env'), 'claude'])).toBe('unknown');
    for (const start of [
      ['sh', '-c'],
      ['cmd', '/c'],
    ]) {
      expect(detect([...start, `claude${' a'.repeat(4000)}`])).toBe('claude');
      expect(detect([...start, `claude${' a'.repeat(MANY)}`])).toBe('unknown');
    }
  });

  // A pattern that backtracks would not finish.
  test.each([...'a@/\\"\'^$. -', '${', 'a/', '@a', ' \\'])('a run of %j', (piece) => {
    const run = piece.repeat(MANY);
    for (const start of [[], ['npx'], ['env'], ['sh', '-c'], ['cmd', '/c']]) {
      for (const head of ['', 'npm:', 'C:\\']) expect(detect([...start, `${head}${run}!`])).toBe('unknown');
    }
  });
});

describe('a change of detection is a change of verdict', () => {
  const [env, ...others] = table.wrappers;
  const claude = { ...table.launch.claude, otherPrograms: [...table.launch.claude.otherPrograms, 'fd'] };
  test.each([
    [{ wrappers: [{ ...env, flags: [...env.flags, '-x'] }, ...others] }, 'also env flags: -x'],
    [{ wrappers: [{ ...env, permutes: true }, ...others] }, 'also env permutes: true'],
    [{ wrappers: [...table.wrappers, { starts: ['setsid'], runs: 'command' }] }, 'also the wrappers: setsid'],
    [{ wrappers: [...others, env] }, 'also in the order nohup'],
    [{ launch: { ...table.launch, claude } }, 'also claude otherPrograms: fd'],
    [{ runners: [...table.runners, ['a', 'b']] }, 'also the runners: a b'],
  ])('%#', (change, words) => {
    const changed = { ...table, ...change };
    const inWords = expect.stringContaining(words);
    expect(verdictChanges(table, changed)).toMatchObject([{ name: 'agent detection', after: inWords }]);
    expect(verdictChanges(changed, table)).toMatchObject([{ name: 'agent detection', before: inWords }]);
  });
});
