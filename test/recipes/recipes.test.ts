// One test file, so that the libraries are installed once, and so that it knows which blocks have a test.
import { beforeAll, describe, expect, test } from 'vitest';
import { blocksIn, untestedBlocks } from './pages.js';
import { installProject } from './project.js';

const CASES = import.meta.glob('./cases/*.ts');

describe('with the package installed', () => {
  beforeAll(installProject);
  for (const [path, load] of Object.entries(CASES))
    describe.concurrent(path.slice('./cases/'.length, -'.ts'.length), load);
});

test('every code block is run by a test', () => {
  expect(untestedBlocks()).toEqual([]);
});

test('a block is found however it is fenced, and a comment in it is no heading', () => {
  const markdown = '# A\n\n```sh\n# one\n```\n\n- Item:\n\n  ~~~js title\n  two\n  ~~~\n\n## B\n````\n```\n````\n';
  expect(blocksIn(markdown)).toEqual([
    { heading: 'A', language: 'sh', code: '# one\n', lead: '# A', line: 3 },
    { heading: 'A', language: 'js', code: '  two\n', lead: '- Item:', line: 9 },
    { heading: 'B', language: '', code: '```\n', lead: '## B', line: 14 },
  ]);
});
