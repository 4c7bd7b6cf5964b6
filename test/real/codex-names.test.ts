import { createHash } from 'node:crypto';
import { readFileSync, rmSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { SILENT } from '../../src/support/progress.js';
import { openBuild } from '../../src/targets/open.js';
import { openContainer } from '../../src/unpack/container/index.js';
import { fileOf } from '../support/builds.js';
import { cli, npmAccess } from '../support/cli.js';

function words(text) {
  return text.trim().split(/\s+/);
}

// From Codex's public source, by the way in which the compiler leaves each name.
const READ = words(`
  CODEX_HOME CODEX_API_KEY CODEX_SQLITE_HOME CODEX_OSS_PORT CODEX_MANAGED_BY_NPM CODEX_TUI_RECORD_SESSION
  CODEX_INTERNAL_ORIGINATOR_OVERRIDE OPENAI_API_KEY KITTY_WINDOW_ID ALACRITTY_SOCKET TMUX_PANE TRACEPARENT NO_COLOR
  SSL_CERT_FILE https_proxy VISUAL RUST_LOG`);
const ONLY_SET = words(`
  CODEX_THREAD_ID CODEX_SESSION_ID CODEX_TOOL_CALL_ID CODEX_CI CODEX_PERMISSION_PROFILE CODEX_NETWORK_PROXY_ACTIVE
  CLAUDE_PLUGIN_ROOT PLUGIN_DATA GH_PAGER YARN_HTTP_PROXY npm_config_noproxy wss_proxy`);
// What a search of the bytes gives: prose, pieces of names, names glued together, and text with an opcode on its end.
const NOT_NAMES = words(`
  CODEX_ACCESS_TOKENS CODEX_APH CODEX_API_KEYCODEX_ACCESS_TOKEN CODEX_AUTHA CODEX_CA_CERTIFI CODEX_HOH CODEX_INSTALL_DA
  CODEX_MANAGED_BY_VITE CODEX_MCP_PARENT CODEX_MCP_PROTOCOL_VERSIONA CODEX_PERMISSION CODEX_THH1 CODEX_WORK_MOBIL
  CODEX_OSS_BASE_URLCODEX_EXEC_SERVER_URL OPENAI_B OPENAI_PH`);

function scan(target, platform?) {
  const { status, stdout, stderr } = cli(['scan', target, '--json', ...(platform ? ['--platform', platform] : [])], {
    env: npmAccess(),
  });
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

function ownNames({ variables }) {
  return Object.keys(variables).filter((name) => /^(CODEX|OPENAI)_/.test(name));
}

function readNames({ variables }) {
  return Object.keys(variables).filter((name) => variables[name].evidence.includes('read'));
}

describe('Codex 0.177.3', () => {
  let linux: { variables: object; gaps: object[] };
  beforeAll(() => {
    linux = scan('codex@0.177.3', 'linux-x64');
  });

  test.each(['linux-x64', 'linux-arm64', 'darwin-x64', 'darwin-arm64', 'win32-x64', 'win32-arm64'])(
    'on %s has its names whole, and its reads proven',
    (platform) => {
      const result = scan('codex@0.177.3', platform);
      expect(result).toMatchObject({ platform, method: 'machine-code' });
      expect(readNames(result)).toEqual(expect.arrayContaining(READ));
      expect(Object.keys(result.variables)).toEqual(expect.arrayContaining(ONLY_SET));
      expect(ONLY_SET.filter((name) => readNames(result).includes(name))).toEqual([]);
      expect(NOT_NAMES.filter((name) => name in result.variables)).toEqual([]);
      expect(result.gaps.map(({ kind }) => kind)).toContain('plantings-unproven');

      // A cut or glued name would be the start of a true one, or run on from one without an underscore.
      const isNear = (name) =>
        ownNames(linux).some((known) => known.startsWith(name) || new RegExp(`^${known}[^_]`).test(name));
      expect(ownNames(result).filter((name) => !(name in linux.variables) && isNear(name))).toEqual([]);
    },
  );

  test('names its undelimited text alike on Linux and Windows, without the neighbours', () => {
    const tokens = ({ gaps }) => gaps.find(({ kind }) => kind === 'undelimited-text').items;
    expect(tokens(linux)).toEqual(['CODEX_DESKTOP_AP', 'CODEX_IDE_VSCODE', 'CODEX_WORK_DESKT', 'CODEX_WORK_MOBIL']);
    expect(tokens(scan('codex@0.177.3', 'win32-x64'))).toEqual(tokens(linux));
  });

  describe('a changed copy', () => {
    async function copy(change, platform = 'linux-x64') {
      const { entry } = await openBuild('codex@0.177.3', { platform, progress: SILENT });
      const bytes = readFileSync(entry);
      change(bytes, openContainer(entry));
      return fileOf(bytes, 'codex');
    }

    test('yields a name that was written over another', async () => {
      const [old, name] = ['CODEX_OSS_PORT', 'CODEX_QUUX_QUX'];
      const path = await copy((bytes) => {
        for (let at = bytes.indexOf(old); at >= 0; at = bytes.indexOf(old, at)) bytes.write(name, at);
      });
      expect(ownNames(scan(path)).filter((each) => !(each in linux.variables))).toEqual([name]);
    });

    const noise = (code) => createHash('shake256', { outputLength: code.length }).update('seed').digest().copy(code);
    test.each([
      ['linux-x64', 'noise', noise],
      ['linux-x64', 'filler', (code) => code.fill(0)],
      ['linux-arm64', 'code that belongs elsewhere', (code) => code.copyWithin(0, 4)],
      ['darwin-arm64', 'noise', noise],
      ['win32-x64', 'filler', (code) => code.fill(0xcc)],
      ['win32-x64', 'code that belongs elsewhere', (code) => code.copyWithin(0, 1)],
    ])('for %s is refused with 64 kB of %s in place of code', async (platform, cause, overwrite) => {
      const path = await copy((bytes, container) => {
        const middle = (container.region('.text') ?? container.region('__text')).offset + 2 ** 27;
        overwrite(bytes.subarray(middle, middle + 2 ** 16));
      }, platform);
      const { status, stdout, stderr } = cli(['scan', path, '--json']);
      rmSync(path);
      expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
      expect(stderr).toMatch(new RegExp(`^.* is damaged: it has ${cause} in place of its machine code.*\n$`));
    });
  });
});

test.each([
  ['0.20.0', 'linux-x64'],
  ['0.20.0', 'linux-arm64'],
  ['0.20.0', 'win32-x64'],
  ['0.104.0', 'linux-x64'],
])('Codex %s on %s, from an older compiler, has its reads proven', (version, platform) => {
  const result = scan(`codex@${version}`, platform);
  expect(readNames(result)).toEqual(expect.arrayContaining(['CODEX_HOME', 'OPENAI_BASE_URL', 'CODEX_OSS_PORT']));
  expect(result.variables).toHaveProperty('CODEX_SANDBOX_NETWORK_DISABLED');
});

// V8's own code, assembly with a listed start at every label, and the tables of ciphers all lie among the functions.
test.each([
  ['0.125.0', 'win32-arm64'],
  ['0.125.0', 'darwin-x64'],
  ['0.130.0', 'linux-x64'],
])('Codex %s on %s is not taken for damaged', (version, platform) => {
  expect(readNames(scan(`codex@${version}`, platform))).toContain('CODEX_HOME');
});
