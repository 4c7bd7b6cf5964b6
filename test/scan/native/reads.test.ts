import { describe, expect, test } from 'vitest';
import { NATIVE_PLATFORMS, scanProgram } from '../../support/native/program.js';

const literals = ['APP_FIRST', 'APP_SECOND'];
const [FIRST, SECOND] = literals;

describe.each(NATIVE_PLATFORMS)('%s', (platform) => {
  const scan = (functions, spec = {}) => scanProgram(platform, { literals, functions, ...spec });
  /** Reads the first name in some way, and hands the second to a function that is no reader. */
  const readsIn = async (read, functions = {}, spec = {}) => {
    const main = (a) => {
      read(a);
      a.pass(SECOND, 'other');
    };
    return (await scan({ ...functions, main }, spec)).read;
  };

  test("the function that gets the standard library's names is a reader", async () => {
    expect(await readsIn((a) => a.pass(FIRST, 'var_os'))).toEqual([FIRST]);
  });

  test('a short or lower-case name is read too', async () => {
    const main = (a) => ['TZ', 'no_proxy'].map((name) => a.pass(name, 'var_os'));
    expect((await scan({ main }, { literals: ['TZ', 'no_proxy'] })).read).toEqual(['TZ', 'no_proxy']);
  });

  test('a function that gets only names which programs also set is none', async () => {
    const set = (a) => ['RUST_LOG', 'RUST_BACKTRACE', ...literals].map((name) => a.pass(name, 'other'));
    expect((await scan({ set }, { literals: [...literals, 'RUST_LOG'] })).read).toEqual([]);
  });

  test('a reader is found behind a slot, and in a register that calls keep', async () => {
    const read = (a) => {
      a.loadSlot(a.kept, 'slot');
      a.call('other');
      a.string(1, FIRST);
      a.callRegister(a.kept);
    };
    expect(await readsIn(read, {}, { data: { slot: ['var_os'] } })).toEqual([FIRST]);
  });

  test('a reader is found in a register in which the caller forms its address', async () => {
    const read = (a) => {
      a.address(a.kept, 'var_os');
      a.string(1, FIRST);
      a.callRegister(a.kept);
    };
    expect(await readsIn(read)).toEqual([FIRST]);
  });

  test('a wrapper may hold the length, where all its callers have the same one', async () => {
    const isOn = (a) => {
      a.move(a.args[1], a.args[0]);
      a.number(a.args[2], 'APP_LEFT'.length);
      a.call('var_os');
    };
    const outer = (a) => a.jump('isOn');
    const main = (a) => {
      for (const [name, callee] of [
        ['APP_LEFT', 'isOn'],
        ['APP_DOWN', 'outer'],
        ['APP_BACK', 'other'],
      ]) {
        a.address(a.args[0], `"${name}`);
        a.call(callee);
      }
    };
    const { read, gaps } = await scan({ isOn, outer, main }, { literals: ['APP_LEFT', 'APP_DOWN', 'APP_BACK'] });
    expect(read).toEqual(['APP_DOWN', 'APP_LEFT']);
    expect(gaps).not.toHaveProperty('unresolved-read');
  });

  test('a reader needs no reference to what follows a name, if its length ends with the capitals', async () => {
    const main = (a) => {
      a.pass(FIRST, 'var_os');
      a.string(1, SECOND, SECOND.length - 1);
      a.call('var_os');
    };
    const { read, gaps } = await scan({ main }, { literals: [FIRST, 'unused', SECOND, 'unseen'] });
    expect(read).toEqual([FIRST]);
    expect(gaps['unresolved-read']).toBe(1);
  });

  test("a jump table's arm still has that register", async () => {
    const read = (a) => {
      a.loadSlot(a.kept, 'slot');
      a.scramble(a.scratch[0]);
      a.jumpRegister(a.scratch[0]);
      a.string(1, FIRST);
      a.callRegister(a.kept);
    };
    expect(await readsIn(read, {}, { data: { slot: ['var_os'] } })).toEqual([FIRST]);
  });

  test('wrappers pass their own arguments on, through spills and tail calls', async () => {
    const inner = (a) => {
      a.store(a.args[0], a.stack, 64);
      a.move(a.kept, a.args[1]);
      a.call('other');
      a.load(a.args[1], a.stack, 64);
      a.move(a.args[2], a.kept);
      a.call('var_os');
    };
    const read = (a) => {
      a.string(0, FIRST);
      a.call('outer');
    };
    expect(await readsIn(read, { inner, outer: (a) => a.jump('inner') })).toEqual([FIRST]);
  });

  test('a function that changes the name first is no wrapper, and its call is a gap', async () => {
    const strip = (a) => {
      a.scramble(a.args[1]);
      a.call('var_os');
    };
    const { read, gaps } = await scan({ strip, main: (a) => literals.map((name) => a.pass(name, 'strip')) });
    expect(read).toEqual([]);
    expect(gaps['unresolved-read']).toBe(1);
  });

  test('a method is a reader where a caller passes a vtable that has one there', async () => {
    const detect = (a) => {
      a.move(a.kept, a.args[0]);
      literals.forEach((name, index) => {
        a.string(1, name);
        a.load(a.scratch[0], a.kept, index * 8);
        a.callRegister(a.scratch[0]);
      });
    };
    const main = (a) => {
      a.address(a.args[0], 'vtable');
      a.call('detect');
    };
    expect((await scan({ detect, main }, { data: { vtable: ['var_os', 'other'] } })).read).toEqual([FIRST]);
  });

  test('a C string that goes to an imported getenv is read', async () => {
    const main = (a) => {
      a.address(a.args[0], '"LIB_CONF\0');
      a.call('getenv');
      a.address(a.args[0], '"LIB_TITLE\0');
      a.call('puts');
    };
    const { read } = await scan({ main }, { literals: ['LIB_CONF\0', 'LIB_TITLE\0'], imports: ['puts', 'getenv'] });
    expect(read).toEqual(['LIB_CONF']);
  });
});

describe.each(NATIVE_PLATFORMS.filter((platform) => !platform.startsWith('win32')))('inlined on %s', (platform) => {
  /** From `CStr::from_bytes_with_nul` on: the pointer that it gives back goes to `callee`. */
  function checkAndCall(a, callee) {
    a.offset(a.resultPointer, a.stack, 16);
    a.offset(a.argsBesideResult[0], a.stack, 64);
    a.call('from_bytes_with_nul');
    a.load(a.args[2], a.stack, 24);
    a.call(callee);
  }
  function inlined(a, name, callee) {
    a.storeText(a.stack, 64, `${name}\0`);
    a.number(a.argsBesideResult[1], name.length + 1);
    checkAndCall(a, callee);
  }
  const closure = (libc) => (a) => {
    a.move(a.args[0], a.args[2]);
    a.call(libc);
  };
  const var_os = (a) => {
    a.move(a.kept, a.args[2]);
    a.offset(a.args[0], a.stack, 64);
    a.call('other');
    a.terminate();
    checkAndCall(a, 'get');
  };
  const library = { from_bytes_with_nul: () => {}, get: closure('getenv'), unset: closure('unsetenv') };

  test('a name on the stack is followed past its check, to getenv or to unsetenv', async () => {
    const main = (a) => {
      inlined(a, FIRST, 'get');
      inlined(a, SECOND, 'unset');
      inlined(a, 'SOME_FILE', 'other');
    };
    const result = await scanProgram(platform, { functions: { ...library, main }, imports: ['getenv', 'unsetenv'] });
    expect(result).toMatchObject({ read: [FIRST], removed: [SECOND], literals: [FIRST, SECOND, 'SOME_FILE'] });
  });

  test("a name is followed past a check that takes its result's place as the first argument", async () => {
    const main = (a) => {
      a.storeText(a.stack, 64, `${FIRST}\0`);
      a.offset(a.args[0], a.stack, 16);
      a.offset(a.args[1], a.stack, 64);
      a.number(a.args[2], FIRST.length + 1);
      a.call('from_bytes_with_nul');
      a.load(a.args[2], a.stack, 24);
      a.call('get');
    };
    const result = await scanProgram(platform, { functions: { ...library, main }, imports: ['getenv', 'unsetenv'] });
    expect(result.read).toEqual([FIRST]);
  });

  test('a static build has getenv below the reader, and a copy of an argument leads there', async () => {
    const main = (a) => {
      a.address(a.args[0], '"LIB_CONF\0');
      a.call('getenv');
      inlined(a, FIRST, 'get');
    };
    const functions = { ...library, getenv: () => {}, unsetenv: () => {}, var_os, main };
    const { read, gaps } = await scanProgram(platform, { literals: ['LIB_CONF\0'], functions });
    expect(read).toEqual([FIRST, 'LIB_CONF']);
    expect(gaps).not.toHaveProperty('getenv-not-found');
  });

  test("the standard library's names count together where they reach one function by two ways", async () => {
    const start = (a) => {
      a.pass('RUST_MIN_STACK', 'var_os');
      a.pass('RUST_BACKTRACE', 'other');
      inlined(a, 'RUST_BACKTRACE', 'get');
      inlined(a, FIRST, 'get');
    };
    const functions = { ...library, getenv: () => {}, unsetenv: () => {}, var_os, start };
    expect((await scanProgram(platform, { functions })).read).toEqual([FIRST]);
  });

  test('a name stays on the stack while memchr checks it, but not once it is copied over', async () => {
    const checkedInPlace = (name, between) => (a) => {
      a.storeText(a.stack, 64, `${name}\0`);
      a.number(a.args[0], 0);
      a.offset(a.args[1], a.stack, 64);
      a.number(a.args[2], name.length + 1);
      a.call('other');
      a.offset(a.args[0], a.stack, between);
      a.call('other');
      a.offset(a.args[2], a.stack, 64);
      a.call('get');
    };
    const functions = { ...library, kept: checkedInPlace(FIRST, 8), overwritten: checkedInPlace(SECOND, 64) };
    expect((await scanProgram(platform, { functions, imports: ['getenv', 'unsetenv'] })).read).toEqual([FIRST]);
  });

  test('a result that comes back on the stack is no copy of the argument', async () => {
    const var_os = (a) => {
      a.offset(a.args[0], a.stack, 64);
      a.call('other');
      a.offset(a.args[0], a.stack, 64);
      a.call('from_utf8');
    };
    const { gaps } = await scanProgram(platform, { functions: { var_os, from_utf8: () => {} } });
    expect(gaps).toMatchObject({ 'getenv-not-found': 1, 'plantings-unproven': 1 });
  });
});
