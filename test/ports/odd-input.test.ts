// The ports of a root with a package name of its own, and an agent of its own, and names and reasons that try to be code.
import { beforeAll, describe, expect, test } from 'vitest';
import { packageNames } from '../../src/emit/package-names.js';
import {
  classificationOf,
  filesWithSets,
  generateInto,
  HOSTILE_NAME,
  HOSTILE_REASON,
  smallFiles,
  smallRoot,
} from '../support/small-rules.js';
import { agreement } from './agreement.js';
import { install, LANGUAGES, run } from './install.js';

const root = smallRoot();
const ownAgent = { format: 5, profile: { launch: { commands: ['acme2'] }, reads: ['FORGE_KEY'] } };
generateInto(root, { ...filesWithSets(), 'acme2-cli/harness': ownAgent });
const expectAgreement = agreement(root.generated, 2000);
const ports = {};
const bytes = (text) => Buffer.from(text, 'latin1');

function ask(language, env, options = {}) {
  return ports[language].ask([{ env, set: [], policies: ['strict'], platform: 'linux', ...options }])[0];
}

beforeAll(() => {
  for (const language of LANGUAGES) {
    ports[language] = install(language, root.generated, packageNames(classificationOf().package));
  }
});

describe.each(LANGUAGES)('%s', (language) => {
  test("knows the root's own agent", () => {
    const env = [['FORGE_KEY', '1']];
    const keptBy = (agent) => ask(language, env, { agent }).kept.length;
    expect([keptBy('acme2-cli'), keptBy('claude')]).toEqual([1, 0]);
  });

  test('keeps any text mere text', () => {
    expect(ask(language, [[HOSTILE_NAME, '1']]).dropped).toEqual([
      { name: HOSTILE_NAME, class: 'identity', reason: HOSTILE_REASON },
    ]);
  });

  test.each(['linux', 'win32'])("passes entries that aren't UTF-8 untouched on %s", (platform) => {
    const env = [
      [bytes('caf\xe9'), bytes('\xff\xfe')],
      ['PLAIN', bytes('\xc3(')],
      [bytes('CLAUDE_RUN_\xff'), '1'],
      [bytes('\xff_TOKEN'), '1'],
    ];
    expect(ask(language, env, { platform })).toEqual({ kept: env, dropped: [] });
  });

  test("drops a name that isn't UTF-8 by its prefix, and gives env its very bytes", () => {
    const name = bytes('MYAPP_\xff');
    expect(ask(language, [[name, '1']], { keep: [], drop: ['MYAPP_*'] })).toMatchObject({
      kept: [],
      unset: ['-u', name],
    });
    expect(ask(language, [[name, '1']], { keep: [], drop: ['MYAPP_*'], scrub: true }).kept).toEqual([]);
  });

  test('drops a marker whatever the bytes of its value', () => {
    expect(ask(language, [['CLAUDECODE', bytes('\xff')]]).kept).toEqual([]);
  });

  test('refuses a misspelt agent or policy', () => {
    expect(() => ask(language, [], { agent: 'cluade' })).toThrow(/unknown agent .*cluade.*claude/);
    expect(() => ask(language, [], { policies: ['stirct'] })).toThrow(/unknown policy .*stirct.*strict/);
  });

  test('agrees with TypeScript', () => expectAgreement(ports[language].ask));
});

test.each([
  ['python', 'class'],
  ['rust', 'fn'],
  ['go', 'fmt'],
])('%s can import a package called %s', (language, name) => {
  const files = { ...smallFiles(), package: { package: { name } } };
  const named = smallRoot(files);
  generateInto(named, files);
  expect(install(language, named.generated, packageNames({ name })).ask([{ argv: ['codex'] }])).toEqual(['codex']);
});

test.each(['python', 'go'])('%s refuses a misspelt platform', (language) => {
  expect(() => ask(language, [], { platform: 'win' })).toThrow('unknown platform');
});

test("Go passes Windows' per-drive folders, and entries with no value", () => {
  const env = [['', 'C:=C:\\work'], ['CLAUDECODE'], ['']];
  expect(ask('go', env, { platform: 'windows' }).kept).toEqual(env);
});

test("Rust's helper sanitizes what a Command would get", () => {
  const env = { KEPT: '1', REMOVED: '1', CLAUDECODE: '1', CLAUDE_FILE: '1', CODEX_API_KEY: '1' };
  expect(run([...ports.rust.command, 'command'], { env })).toBe('ADDED=1\nGIVEN=1\nKEPT=1\n');
  expect(run([...ports.rust.command, 'command', 'KE*'], { env })).toBe('ADDED=1\nGIVEN=1\n');
});
