import { describe, expect, test } from 'vitest';
import { readBuild } from '../../src/scan/extract.js';
import { textOfBuild } from '../../src/scan/messages.js';
import { SILENT } from '../../src/support/progress.js';
import { member, packed, tgz } from '../support/archives.js';
import { buildOf, fileOf } from '../support/builds.js';
import { executable } from '../support/executables.js';
import { rustProgram } from '../support/native/program.js';
import { seaExecutable } from '../support/sea.js';

const reading = (name) => `console.log(process.env.${name});`;
const MAIN = reading('CLAUDE_MAIN');

function addOn(platform, name) {
  const main = (a) => {
    a.pass(name, 'var_os');
    a.call('other');
    a.call('var_os');
  };
  return rustProgram(platform, { literals: [name], functions: { main } });
}

function seaBuild(assets, platform = 'linux-x64') {
  const node = { name: '.rodata', bytes: Buffer.from(`${reading('NODE_OPTIONS')} ${reading('CLAUDE_OF_NODE')}`) };
  return buildOf(fileOf(seaExecutable(platform, { main: MAIN, assets }, [node])));
}

const read = (assets, platform?) => readBuild(seaBuild(assets, platform), SILENT);
const readsOf = ({ proven }) => proven.read.filter((name) => !name.startsWith('RUST_')).sort();
const itemsOf = ({ gaps }, kind) => gaps.filter((gap) => gap.kind === kind).map(({ items }) => items);

test('reads the main script and the scripts among the assets, and nothing of Node', async () => {
  const extraction = await read({ 'worker.mjs': reading('CLAUDE_WORKER'), 'notes.md': reading('CLAUDE_NOTES') });
  expect([extraction.method, readsOf(extraction)]).toEqual(['source', ['CLAUDE_MAIN', 'CLAUDE_WORKER']]);
  expect(extraction.literals.filter((name) => /NODE|NOTES/.test(name))).toEqual([]);
  expect(itemsOf(extraction, 'unread-asset')).toEqual([['notes.md']]);
});

test.each(['linux-x64', 'darwin-arm64', 'win32-x64'])(
  'joins scripts and add-ons of a tarball on %s',
  async (platform) => {
    const files = {
      'app.js': "import { name } from './names.js'; process.env[name] = '1';",
      'names.js': "export const name = 'CLAUDE_PLANTED';",
      'one.node': addOn(platform, 'CLAUDE_ONE'),
      'two.node': addOn(platform, 'CLAUDE_TWO'),
      'foreign.node': addOn(platform, 'LIBRARY_SETTING'),
      'pty.node': executable(platform, [{ name: '.rodata', bytes: Buffer.from('CLAUDE_IN_C') }]),
      'node_modules/@a/b/index.js': reading('DEPENDENCY_SETTING'),
      'node_modules/@a/b/node_modules/c/index.js': reading('DEPENDENCY_SETTING'),
    };
    const extraction = await read({ 'all.tgz': packed(files) }, platform);
    expect(extraction).toMatchObject({ method: 'machine-code', proven: { planted: ['CLAUDE_PLANTED'] } });
    expect(readsOf(extraction)).toEqual(['CLAUDE_MAIN', 'CLAUDE_ONE', 'CLAUDE_TWO']);
    expect(itemsOf(extraction, 'unread-asset')).toEqual([
      ['foreign.node', 'node_modules/@a/b', 'pty.node'].map((name) => `all.tgz/package/${name}`),
    ]);
    expect(itemsOf(extraction, 'plantings-unproven')).toEqual([[]]);
    expect(itemsOf(extraction, 'unresolved-read')).toEqual([
      [expect.stringMatching(/\/one\.node:0x/), expect.stringMatching(/\/two\.node:0x/)],
    ]);
  },
);

describe('refuses', () => {
  const sound = packed({ 'app.js': reading('CLAUDE_APP') });
  const rust = addOn('linux-x64', 'CLAUDE_ONE');

  test.each([
    ['a cut tarball', sound.subarray(0, -20), /all\.tgz in .* is truncated/],
    ['a tarball with a wrong checksum', Buffer.from(sound).fill(0, sound.length - 8, sound.length - 4), /is damaged/],
    ['a wiped tarball', Buffer.alloc(sound.length), /all\.tgz in .* is damaged/],
    ['a tarball that claims 2 GiB', tgz(member('app.js', '', { size: 2 ** 31 })), /expands past the limit/],
    ['a cut add-on', packed({ 'one.node': rust.subarray(0, -100) }), /one\.node in .* is damaged/],
    ['a wiped add-on that is most of the build', packed({ 'one.node': Buffer.alloc(4096) }), /is most of the build/],
  ])('%s', async (_, tarball, cause) => {
    await expect(read({ 'all.tgz': tarball })).rejects.toThrow(cause);
  });
});

test('shows a name in the scripts and in the constants of an add-on', async () => {
  const files = { 'app.js': reading('CLAUDE_ONE'), 'one.node': addOn('linux-x64', 'CLAUDE_ONE') };
  const text = await textOfBuild(seaBuild({ 'all.tgz': packed(files) }));
  expect(text.about('CLAUDE_ONE').uses).toEqual([
    { module: 'all.tgz/package/app.js', text: reading('CLAUDE_ONE') },
    { module: expect.stringContaining('all.tgz/package/one.node'), text: expect.stringContaining('«CLAUDE_ONE»') },
  ]);
  expect(text.about('CLAUDE_OF_NODE').uses).toEqual([]);
});
