import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { openContainer } from '../../../src/unpack/container/index.js';
import { fileOf } from '../../support/builds.js';
import { u32 } from '../../support/executables.js';
import { assemblerFor } from '../../support/native/assemblers.js';
import { extractFrom, NATIVE_PLATFORMS, rustProgram } from '../../support/native/program.js';

const KB = 1024;
const NAME = 'APP_SETTING';

function noise(size) {
  return createHash('shake256', { outputLength: size }).update('seed').digest();
}

/** Instructions that differ from one another, and of which none is a call or the end of a function. */
function work(a, count, seed) {
  for (let index = 0; index < count; index++) a.load(a.args[index % 4], a.kept, ((index * index + seed) % 251) + 1);
}

const HELPERS = Array.from({ length: 8 }, (_, index) => `helper${index}`);

function callHelpers(a, seed) {
  for (const [index, helper] of HELPERS.entries()) {
    work(a, 8, seed + index);
    a.call(helper);
  }
  work(a, 8, seed);
}

function times(count, write) {
  return Object.fromEntries(Array.from({ length: count }, (_, index) => [`f${index}`, (a) => write(a, index)]));
}

describe.each(NATIVE_PLATFORMS)('%s', (platform) => {
  function program(functions) {
    const helpers = Object.fromEntries(HELPERS.map((helper, index) => [helper, (a) => work(a, 20 + index, index)]));
    const main = (a) => a.pass(NAME, 'var_os');
    const bytes = rustProgram(platform, { literals: [NAME], functions: { main, ...helpers, ...functions } });
    const { offset, size } = openContainer(fileOf(bytes)).sections.find(({ name }) => name === '.text');
    return { bytes, start: offset, size };
  }

  async function expectRead(bytes) {
    expect((await extractFrom(bytes)).proven.read).toContain(NAME);
  }

  /** A copy with 32 kB changed, well behind the code that reads a variable. */
  function damaged({ bytes, start }, change) {
    const copy = Buffer.from(bytes);
    const at = start + 21 * KB;
    change(copy.subarray(at, at + 32 * KB), bytes.subarray(at));
    return copy;
  }

  const manyFunctions = program(times(300, callHelpers));
  const oneFunction = program({
    large(a) {
      for (let index = 0; index < 300; index++) {
        a.branch(`step${(index + 150) % 300}`);
        a.label(`step${index}`);
        callHelpers(a, index);
      }
    },
  });

  describe.each([
    ['many functions', manyFunctions],
    ['the middle of one function', oneFunction],
  ])('in place of %s', (_, sound) => {
    test('the code itself is read', () => expectRead(sound.bytes));

    test.each([
      ['random bytes', (code) => noise(code.length).copy(code), /noise/],
      ['zeros', (code) => code.fill(0), /filler/],
      ['INT3', (code) => code.fill(0xcc), /filler/],
      ['NOPs', (code) => code.fill(platform.endsWith('x64') ? 0x90 : u32(0xd503201f)), /filler/],
      ['a pattern', (code) => code.fill(noise(24)), /filler/],
      ['text', (code) => code.write(noise(code.length).toString('base64')), /text/],
      ['wide text', (code) => code.write(noise(code.length).toString('hex'), 'utf16le'), /text/],
      [
        'Cyrillic text',
        (code) => code.write(String.fromCharCode(...Array.from(noise(16 * KB), (n) => 0x430 + (n % 32)))),
        /text/,
      ],
      ['code shifted by a byte', (code, original) => original.copy(code, 0, 1), /in place of its machine code/],
      ['code shifted by 4 bytes', (code, original) => original.copy(code, 0, 4), /belongs elsewhere/],
      ['code shifted by 48 bytes', (code, original) => original.copy(code, 0, 48), /belongs elsewhere/],
    ])('%s: refused', (_, change, cause) => expect(extractFrom(damaged(sound, change))).rejects.toThrow(cause));
  });

  test('noise in place of all code is refused, in a line that says where', async () => {
    const { bytes, start, size } = manyFunctions;
    const copy = Buffer.from(bytes);
    noise(size).copy(copy, start);
    await expect(extractFrom(copy)).rejects.toThrow(
      /^.* is damaged: it has noise .* from about address 0x[0-9a-f]+; .*$/,
    );
  });

  test('megabytes of code that have moved together are refused, though no call shows it', async () => {
    const assembler = new (assemblerFor(platform))(0, new Map());
    work(assembler, 512, 0);
    const body = Buffer.alloc(64 * KB, Buffer.concat(assembler.chunks));
    const { bytes, start, size } = program(times(140, (a) => a.emit(body)));
    await expectRead(bytes);
    bytes.copyWithin(start + 8 * KB, start + 8 * KB + 24, start + size);
    await expect(extractFrom(bytes)).rejects.toThrow(/belongs elsewhere/);
  });

  test('noise in place of the end of a function that jumps there is refused', async () => {
    const large = (a) => {
      for (let index = 0; index < 8; index++) a.branch(`arm${index}`);
      work(a, 3000, 0);
      for (let index = 0; index < 8; index++) {
        a.label(`arm${index}`);
        a.emit(noise(6 * KB));
      }
    };
    await expect(extractFrom(program({ large }).bytes)).rejects.toThrow(/noise/);
  });

  test.each([
    ['random', noise(100 * KB)],
    ['blank', Buffer.alloc(100 * KB)],
  ])('a %s table of constants behind a function is no damage', (_, table) => {
    const cipher = (a) => {
      callHelpers(a, 0);
      a.ret();
      a.emit(table);
    };
    return expectRead(program({ cipher, ...times(20, callHelpers) }).bytes);
  });

  test('nor is one that stands between a function and code that is not listed', () => {
    const cipher = (a) => {
      for (const table of [noise(48 * KB), noise(96 * KB).subarray(48 * KB), Buffer.alloc(0)]) {
        for (let index = 0; index < 40; index++) callHelpers(a, index);
        a.ret();
        a.emit(table);
      }
    };
    return expectRead(program({ cipher }).bytes);
  });

  test('nor are long functions without calls', () =>
    expectRead(program(times(20, (a, at) => work(a, 1000, at))).bytes));

  if (platform.endsWith('arm64')) {
    test('nor is SVE code', () => {
      const dotProducts = (a, seed) => {
        for (let index = 0; index < 200; index++) a.op(0x44c00000 | ((index * index + seed) % 1021));
      };
      return expectRead(program(times(100, dotProducts)).bytes);
    });
  }

  test('nor are jump tables behind every function', () => {
    const entry = (index) => (platform.endsWith('x64') ? 2 ** 32 - 1 - index * 7 : index * 7);
    const withTable = (a, seed) => {
      work(a, 20, seed);
      a.ret();
      a.emit(u32(...Array.from({ length: 100 }, (_, index) => entry(index + seed))));
    };
    return expectRead(program(times(200, withTable)).bytes);
  });

  test.each([0x00, 0xcc])('nor are calls to functions that are not listed, behind padding of %i', (padding) => {
    const leaves = (a) => {
      for (let index = 0; index < 8; index++) {
        a.ret();
        a.emit(Buffer.alloc(4, padding));
        a.label(`leaf${index}`);
        work(a, 3, index);
      }
    };
    const caller = (a, seed) => {
      for (let index = 0; index < 8; index++) {
        work(a, 8, seed + index);
        a.call(`leaf${index}`);
      }
    };
    return expectRead(program({ leaves, ...times(300, caller) }).bytes);
  });
});
