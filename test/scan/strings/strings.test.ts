import { describe, expect, test } from 'vitest';
import { HARNESSES } from '../../../src/harnesses/index.js';
import { PLATFORMS } from '../../support/executables.js';
import { NAMES, read, SHORT } from './sample.js';

const namesOf = async (reading) => new Set((await reading).literals);

describe.each(PLATFORMS)('%s', (platform) => {
  test('yields the whole strings of both tables and the list, and nothing glued or from prose', async () => {
    const { method, literals } = await read(platform);
    expect(method).toBe('string-table');
    expect(new Set(literals)).toEqual(new Set(NAMES));
  });

  test.each(['CLAUDE_CODE_BETA', SHORT[7], 'CLAUDE_CODE_INNER', 'CLAUDE_CODE_LISTED'])(
    'yields what was written over %s, though its hash is stale',
    async (name) => {
      const patched = `${name.slice(0, -4)}ZZZZ`;
      const names = await namesOf(read(platform, (bytes) => bytes.write(patched, bytes.indexOf(name))));
      expect(names).toEqual(new Set(NAMES.map((other) => (other === name ? patched : other))));
    },
  );
});

test.each([
  ['whose header has grown', { headerGrowth: 3 }, {}],
  ['with another hash function', { hash: 0x123456 }, {}],
  ['that is split over sections', {}, { placement: 'split' }],
])('reads an image %s', async (_, strings, spec) => {
  expect(await namesOf(read('win32-arm64', undefined, strings, spec))).toEqual(new Set(NAMES));
});

test('reads a long string that holds a row of NULs', async () => {
  const second = ['CLAUDE_CODE_A', `${'-'.repeat(200)}${'\0'.repeat(20)}-`];
  expect(await namesOf(read('linux-x64', undefined, { second }))).toContain('CLAUDE_CODE_A');
});

describe('gaps', () => {
  test.each(['linux-x64', 'darwin-arm64'])('name each token that is no whole string on %s', async (platform) => {
    const items = [
      'CCR_IN_WIDE_TEXT',
      'CLAUDE_CODE_BETA2',
      'CLAUDE_CODE_BETA_SIBLING',
      'CLAUDE_CODE_LAST',
      'CLAUDE_CODE_PROSE',
      '__CLAUDE_IN_SCRIPT',
    ];
    expect((await read(platform)).gaps).toMatchObject([
      { kind: 'no-source', detail: expect.stringContaining("can't prove"), items: [] },
      { kind: 'undelimited-token', count: items.length, items },
    ]);
  });

  test('name the same tokens whether or not strings share their bytes', async () => {
    const texts = ['use CLAUDE_CODE_ONE_MORE now', 'use CLAUDE_CODE_ONE'];
    for (const second of [texts, texts.toReversed()]) {
      const { gaps } = await read('linux-x64', undefined, { second, constants: [] });
      expect(gaps[1].items).toEqual(['CLAUDE_CODE_ONE', 'CLAUDE_CODE_ONE_MORE']);
    }
  });

  test('leave out the tokens where there are none', async () => {
    const { gaps } = await read('linux-x64', undefined, { second: ['plain'], constants: [] });
    expect(gaps.map(({ kind }) => kind)).toEqual(['no-source']);
  });
});

test('namespaces are safe in a pattern, and none lies inside another', () => {
  const all = HARNESSES.flatMap(({ namespaces }) => namespaces);
  expect(all.filter((namespace) => !/^\w+$/.test(namespace))).toEqual([]);
  expect(all.filter((one, at) => all.some((other, index) => index !== at && one.startsWith(other)))).toEqual([]);
});
