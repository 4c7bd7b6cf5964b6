import { describe, expect, test } from 'vitest';
import { NATIVE_PLATFORMS, pairs, scanProgram } from '../../support/native/program.js';

function mention(a, text) {
  a.address(a.scratch[0], `"${text}`);
}

describe.each(NATIVE_PLATFORMS)('%s', (platform) => {
  test('a gap about the whole build has no items', async () => {
    expect((await scanProgram(platform)).gapItems['plantings-unproven']).toEqual([]);
  });

  test('unresolved reads are named by the addresses of their calls', async () => {
    const sites = new Map();
    const main = (a) => {
      for (const index of [0, 1]) {
        a.scramble(a.args[1]);
        sites.set(index, `0x${a.here.toString(16)}`);
        a.call('var_os');
      }
    };
    const { gapItems } = await scanProgram(platform, { functions: { main } });
    expect(gapItems['unresolved-read']).toEqual([...sites.values()]);
  });

  test('undelimited text is named without its neighbours', async () => {
    const literals = ['CODEX_ZETA', 'CODEX_A_LONGER_NAME_HERE', 'POST', 'CODEX_BETA', 'Workspace'];
    const main = (a) => literals.map((text) => mention(a, text));
    const { gapItems } = await scanProgram(platform, { literals, functions: { main } });
    expect(gapItems['undelimited-text']).toEqual(['CODEX_A_LONGER_NAME_HERE', 'CODEX_BETA', 'CODEX_ZETA']);
  });

  test('a name that was found does not hide a longer one that starts with it', async () => {
    const main = (a) => {
      a.pass('CODEX_HOME', 'var_os');
      mention(a, 'CODEX_HOME_TWO');
    };
    const { gapItems } = await scanProgram(platform, {
      literals: ['CODEX_HOME', 'CODEX_HOME_TWO'],
      functions: { main },
    });
    expect(gapItems['undelimited-text']).toEqual(['CODEX_HOME_TWO']);
  });
});

describe('a limit that is reached is a gap', () => {
  const NAME = 'APP_SETTING';
  const scan = (functions, data = {}) => scanProgram('linux-x64', { literals: [NAME], functions, data });

  test.each([
    [100, true],
    [600, false],
  ])('a name on the stack with %i stores behind it', async (count, isFound) => {
    const main = (a) => {
      a.address(a.scratch[0], `"${NAME}`);
      a.store(a.scratch[0], a.stack, 0);
      a.number(a.scratch[0], NAME.length);
      for (let index = 1; index <= count; index++) a.store(a.scratch[0], a.stack, index * 8);
    };
    const { literals, gaps } = await scan({ main });
    expect(literals.includes(NAME)).toBe(isFound);
    expect('trace-limit' in gaps).toBe(!isFound);
  });

  test.each([
    [10, true],
    [100, false],
  ])("a reader's address on the stack with %i others behind it", async (count, isFound) => {
    const main = (a) => {
      for (let index = 0; index <= count; index++) {
        a.loadSlot(a.scratch[0], index === 0 ? 'readerSlot' : 'otherSlot');
        a.store(a.scratch[0], a.stack, index * 8);
      }
      a.string(1, NAME);
      a.load(a.scratch[0], a.stack, 0);
      a.callRegister(a.scratch[0]);
    };
    const { read, gaps } = await scan({ main }, { readerSlot: ['var_os'], otherSlot: ['other'] });
    expect(read.includes(NAME)).toBe(isFound);
    expect('trace-limit' in gaps).toBe(!isFound);
  });

  test.each([
    ['second', [NAME], undefined],
    ['third', [], [NAME]],
  ])('a vtable that is handed down from the %s caller', async (outermost, read, items) => {
    const detect = (a) => {
      a.string(1, NAME);
      a.load(a.scratch[0], a.args[0], 0);
      a.callRegister(a.scratch[0]);
    };
    const main = (a) => {
      a.address(a.args[0], 'vtable');
      a.call(outermost);
    };
    const callers = { first: (a) => a.call('detect'), second: (a) => a.call('first') };
    if (outermost === 'third') callers.third = (a) => a.call('second');
    const result = await scan({ detect, ...callers, main }, { vtable: ['var_os'] });
    expect({ read: result.read, items: result.gapItems['search-limit'] }).toEqual({ read, items });
  });

  test('a table that is four steps from a proven name', async () => {
    const literals = ['APP_A', 'APP_B', 'APP_C', 'APP_D', 'APP_E'];
    const data = Object.fromEntries(literals.slice(1).map((name, index) => [name, pairs(literals[index], name)]));
    const functions = { main: (a) => a.pass('APP_A', 'var_os') };
    const { listedLiterals, gapItems } = await scanProgram('linux-x64', { literals, data, functions });
    expect(listedLiterals).toEqual(['APP_B', 'APP_C', 'APP_D']);
    expect(gapItems['search-limit']).toEqual(['APP_E']);
  });
});
