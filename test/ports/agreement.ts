import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect } from 'vitest';
import { overrideQuestions, sanitizeQuestions } from '../conformance/random.js';
import { detectQuestions } from '../conformance/random-commands.js';
import { askPackage } from '../conformance/vectors.js';

const SEED = 7;

/** Seeded random questions with the npm package's answers. Gives a check that a port answers the same. */
export function agreement(generated, numRuns) {
  const table = JSON.parse(readFileSync(join(generated, 'rules.json'), 'utf8'));
  const questions = [sanitizeQuestions, detectQuestions].flatMap((of) => fc.sample(of(table), { seed: SEED, numRuns }));
  const askTypeScript = askPackage(createRequire(import.meta.url)(join(generated, 'typescript')));
  const expected = askTypeScript(questions);
  // Agreement on cases that are all alike would show nothing.
  expect(expected.filter((answer) => answer.dropped?.length && answer.kept.length).length).toBeGreaterThan(numRuns / 3);
  expect(new Set(expected.slice(numRuns)).size).toBe(Object.keys(table.launch).length + 1);

  const names = [...Object.keys(table.names), ...Object.keys(table.families).map((prefix) => `${prefix}X`)];
  const further = [
    ...fc.sample(overrideQuestions(table), { seed: SEED, numRuns: numRuns / 2 }),
    ...[...names, ...names.slice(0, 50).map((name) => name.toLowerCase())].map((name) => ({ classify: name })),
  ];
  questions.push(...further);
  expected.push(...askTypeScript(further));
  const droppedByCaller = (answer) => answer.dropped?.some(({ reason }) => reason.includes('caller asked'));
  expect(expected.filter(droppedByCaller).length).toBeGreaterThan(numRuns / 10);

  return (ask) => {
    const answers = ask(questions);
    const first = expected.findIndex((answer, index) => JSON.stringify(answer) !== JSON.stringify(answers[index]));
    expect(answers[first], JSON.stringify(questions[first])).toEqual(expected[first]);
  };
}
