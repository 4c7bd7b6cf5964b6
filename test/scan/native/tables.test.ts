import { expect, test } from 'vitest';
import { pairs, scanProgram } from '../../support/native/program.js';

/** A program with these arrays side by side, that reads the names in `read`. */
function scanTables(read, ...arrays) {
  return scanProgram('linux-x64', {
    literals: [...new Set([...read, ...arrays.flat()])],
    data: Object.fromEntries(arrays.map((array, index) => [`array${index}`, pairs(...array)])),
    functions: { main: (a) => read.map((name) => a.pass(name, 'var_os')) },
  });
}

test("a proven name vouches for its table, which is kept in the build's order", async () => {
  const proxies = ['WS_PROXY', 'HTTP_PROXY', 'ws_proxy'];
  expect(await scanTables(['HTTP_PROXY'], proxies)).toMatchObject({
    listedLiterals: ['WS_PROXY', 'ws_proxy'],
    lists: [proxies],
  });
});

test('it does not vouch for the table next to it', async () => {
  const { listedLiterals } = await scanTables(['HTTP_PROXY'], ['HTTP_PROXY', 'WS_PROXY'], ['NOT_FOUND', 'BAD_REQUEST']);
  expect(listedLiterals).toEqual(['WS_PROXY']);
});

test('an admitted member vouches for another table', async () => {
  const { listedLiterals } = await scanTables(['HTTP_PROXY'], ['WS_PROXY', 'WSS_PROXY'], ['HTTP_PROXY', 'WS_PROXY']);
  expect(listedLiterals).toEqual(['WSS_PROXY', 'WS_PROXY']);
});

test('of (name, value) pairs only the names count', async () => {
  const { lists } = await scanTables(
    ['NO_COLOR'],
    ['NO_COLOR', '1', 'PAGER', 'cat', 'LC_ALL', 'C.UTF-8', 'MODE', 'ON'],
  );
  expect(lists).toEqual([['NO_COLOR', 'PAGER', 'LC_ALL', 'MODE']]);
});

test.each([
  ['a plain word among variants', ['GLOBAL', 'USER', 'WORKSPACE']],
  ['a variable among fields', ['APP_TOKEN', 'account', 'expires', 'ID']],
  ['one variable among very many constants', ['APP_TOKEN', ...Array.from({ length: 30 }, (_, at) => `ERROR_${at}`)]],
])('%s vouches for nothing', async (_, array) => {
  expect(await scanTables(['USER', 'APP_TOKEN'], array)).toMatchObject({ listedLiterals: [], lists: [] });
});

test('names that one function passes to the same callee are a table, though not a list', async () => {
  const literals = ['GIT_DIR', 'GIT_PREFIX', 'GIT_CONFIG', 'NOT_FOUND'];
  const main = (a) => {
    a.pass('GIT_DIR', 'var_os');
    for (const name of literals.slice(0, 3)) a.pass(name, 'remove');
    a.pass('NOT_FOUND', 'other');
  };
  const result = await scanProgram('linux-arm64', { literals, functions: { main, remove: () => {} } });
  expect(result).toMatchObject({ listedLiterals: ['GIT_CONFIG', 'GIT_PREFIX'], lists: [] });
});
