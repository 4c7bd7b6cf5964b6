import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { packageNames } from '../../src/emit/package-names.js';
import { conformance } from '../conformance/vectors.js';
import { PROJECT } from '../support/cli.js';
import { agreement } from './agreement.js';
import { install, LANGUAGES, run } from './install.js';

const generated = join(PROJECT, 'generated');
const expectAgreement = agreement(generated, 10_000);

describe.each(LANGUAGES)('the shipped port for %s', (language) => {
  let port: ReturnType<typeof install>;
  beforeAll(() => {
    port = install(language, generated, packageNames({ name: 'harness-env-rules' }));
  });

  conformance(language, (questions) => port.ask(questions));

  test('agrees with TypeScript on random environments and commands, and on what each name is', () =>
    expectAgreement(port.ask));

  test('drops 10,000 names by the rules and by long lists', () => {
    const many = (start) => Array.from({ length: 2500 }, (_, index) => `${start}_${index}`);
    const dropped = [...many('CLAUDE_CODE_SESSION_MADE_UP'), ...many('MY_SECRET'), ...many('LISTED')];
    const env = [...dropped, ...many('START').map((name) => `${name}_X`), 'START_1'].map((name) => [name, '1']);
    const drop = [...many('LISTED'), ...many('START').map((name) => `${name}_*`)];
    const [{ kept }] = port.ask([{ env, set: [], policies: ['strict'], platform: 'linux', keep: ['START_7_*'], drop }]);
    expect(kept.map(([name]) => name)).toEqual(['START_7_X', 'START_1']);
  });
});

test('the Go module is formatted and passes vet', () => {
  const cwd = join(generated, 'go');
  expect(run(['gofmt', '-l', '.'], { cwd }) + run(['go', 'vet'], { cwd })).toBe('');
});
