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
});

test('the Go module is formatted and passes vet', () => {
  const cwd = join(generated, 'go');
  expect(run(['gofmt', '-l', '.'], { cwd }) + run(['go', 'vet'], { cwd })).toBe('');
});
