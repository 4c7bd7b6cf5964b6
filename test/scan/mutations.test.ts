import { writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readBuild } from '../../src/scan/extract.js';
import { Refusal } from '../../src/support/errors.js';
import { SILENT } from '../../src/support/progress.js';
import { buildOf, fileOf } from '../support/builds.js';
import { bunExecutable } from '../support/bun.js';
import { executable, u32 } from '../support/executables.js';
import { imagePart } from '../support/string-image.js';

const RUNS = { seed: 20261225, numRuns: 250 };
const NAMES = Array.from({ length: 12 }, (_, index) => `CLAUDE_CODE_N${index}_X`);
const strings = {
  atoms: NAMES.slice(0, 4),
  constants: [...NAMES.slice(4, 6), 'long '.repeat(60)],
  second: [...NAMES.slice(6, 10), '→ wide', 'longer '.repeat(60)],
  listed: NAMES.slice(10),
};
const modules = NAMES.slice(0, 3).map((name) => ({ source: `console.log(process.env.${name})` }));

/** Most of a fixture's bytes are padding, so patches aim at the words that hold something, and at their neighbours. */
function mutationsOf(original: Buffer) {
  const words = Array.from({ length: original.length >> 2 }, (_, index) => index * 4);
  const offset = fc
    .tuple(fc.constantFrom(...words.filter((at) => original.readUInt32LE(at) !== 0)), fc.constantFrom(0, 0, 0, 1, 2, 4))
    .map(([word, shift]) => word + shift);
  const patch = fc.oneof(
    fc.constantFrom(0, 1, 0xffff, 2 ** 31 - 1, 2 ** 31, 2 ** 32 - 1, original.length).map((value) => u32(value)),
    fc.uint8Array({ minLength: 1, maxLength: 8 }).map((bytes) => Buffer.from(bytes)),
    fc.nat(200).map((size) => Buffer.alloc(size)),
  );
  const size = fc.oneof(
    { arbitrary: fc.constant(original.length), weight: 9 },
    { arbitrary: fc.nat(original.length), weight: 1 },
  );
  return fc.record({ patches: fc.array(fc.tuple(offset, patch), { minLength: 1, maxLength: 3 }), size });
}

/** The extraction, or nothing for a refusal. Any other error fails the test. */
async function readOrRefuse(path, bytes) {
  writeFileSync(path, bytes);
  try {
    return await readBuild(buildOf(path), SILENT);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    expect(error.message).not.toContain('\n');
    return undefined;
  }
}

describe.each(['linux-x64', 'darwin-arm64', 'win32-x64'])('%s', (platform) => {
  const code = { name: '.text', bytes: Buffer.alloc(64, 0xc3), executable: true };

  test.each([
    ['source', bunExecutable({ platform, modules })],
    ['an appended graph', bunExecutable({ platform, modules, placement: 'appended', recordSize: 36, footerSize: 24 })],
    ['a string table', bunExecutable({ platform, strings })],
    ['machine code', executable(platform, [code, { name: '.rodata', bytes: Buffer.from(NAMES.join('')) }])],
  ])('a mutated executable with %s is read or refused', async (_, original) => {
    const path = fileOf(original);
    await fc.assert(
      fc.asyncProperty(mutationsOf(original), async ({ patches, size }) => {
        const bytes = Buffer.from(original);
        for (const [at, patch] of patches) patch.copy(bytes, at);
        await readOrRefuse(path, bytes.subarray(0, size));
      }),
      RUNS,
    );
  });

  describe.each(['firstTable', 'secondTable', 'list'] as const)('damage to the %s never changes the names', (part) => {
    const original = bunExecutable({ platform, strings });
    const offset = fc.nat(imagePart(original, part).length - 1);

    test.each([
      ['a run wiped', fc.tuple(offset, offset), (bytes, [a, b]) => bytes.fill(0, Math.min(a, b), Math.max(a, b) + 1)],
      ['a run shifted', fc.tuple(offset, offset, offset), (bytes, [to, from, end]) => bytes.copyWithin(to, from, end)],
      [
        'noise',
        fc.tuple(offset, fc.uint8Array({ maxLength: 12 })),
        (bytes, [at, noise]) => Buffer.from(noise).copy(bytes, at),
      ],
    ])('%s', async (_, choices, damage) => {
      const path = fileOf(original);
      await fc.assert(
        fc.asyncProperty(choices, async (choice) => {
          const bytes = Buffer.from(original);
          damage(imagePart(bytes, part), choice);
          const extraction = await readOrRefuse(path, bytes);
          if (extraction) expect(new Set(extraction.literals)).toEqual(new Set(NAMES));
        }),
        { ...RUNS, numRuns: 80 },
      );
    });
  });
});
