import { symlinkSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scratch } from '../support/cli.js';
import { executable } from '../support/executables.js';
import {
  claudeBinary,
  claudePlatformPackage,
  claudeScript,
  claudeWrapper,
  codexBinary,
  geminiBundle,
  inFolder,
  open,
  packageOf,
  refusalOf,
} from '../support/packages.js';

const WRAPPER = 'node_modules/@anthropic-ai/claude-code';
const NATIVE = `${WRAPPER}-linux-x64`;

describe('a wrapper package', () => {
  it.each([
    ['beside', NATIVE],
    ['inside', `${WRAPPER}/${NATIVE}`],
  ])('leads to the platform package %s it', async (_, place) => {
    const root = scratch({
      ...inFolder(WRAPPER, claudeWrapper('2.0.0')),
      ...inFolder(place, claudePlatformPackage('2.0.0')),
    });
    for (const target of ['.', WRAPPER, `${WRAPPER}/bin/claude.exe`]) {
      expect(await open(join(root, target))).toMatchObject({
        entry: join(root, place, 'claude'),
        folder: join(root, place),
      });
    }
  });

  it("is followed through pnpm's links", async () => {
    const root = scratch({
      ...inFolder(`a/${WRAPPER}`, claudeWrapper('2.0.0')),
      ...inFolder(`b/${NATIVE}`, claudePlatformPackage('2.0.0')),
    });
    symlinkSync(join(root, 'b', NATIVE), join(root, 'a', NATIVE));
    symlinkSync(join(root, 'a', WRAPPER), join(root, 'link'));
    expect((await open(join(root, 'link'))).entry).toBe(join(root, 'b', NATIVE, 'claude'));
  });

  it('is the build once its install script has run', async () => {
    const folder = scratch({ ...claudeWrapper('2.0.0'), 'bin/claude.exe': claudeBinary('2.0.0', 'darwin-arm64') });
    expect((await open(folder)).id).toBe('claude 2.0.0 darwin-arm64');
  });

  it('gives the version of the build, not of the SDK that carries it', async () => {
    const sdk = '@anthropic-ai/claude-agent-sdk';
    const optionalDependencies = { [`${sdk}-linux-x64`]: '0.3.0' };
    const folder = scratch({
      ...packageOf(sdk, '0.3.0', {}, { optionalDependencies }),
      ...inFolder(
        `node_modules/${sdk}-linux-x64`,
        packageOf(`${sdk}-linux-x64`, '0.3.0', { claude: claudeBinary('2.1.7') }),
      ),
    });
    expect((await open(folder)).id).toBe('claude 2.1.7 linux-x64');
    expect((await open(scratch(packageOf(sdk, '0.1.0', { 'cli.js': claudeScript('2.0.3') })))).id).toBe(
      'claude 2.0.3 any',
    );
  });
});

describe("Codex's layouts", () => {
  it.each([
    ['bin/codex-x86_64-unknown-linux-musl', 'bin/codex-aarch64-apple-darwin'],
    ['vendor/x86_64-unknown-linux-musl/codex/codex', 'vendor/aarch64-apple-darwin/codex/codex'],
  ])('have every platform in one package: %s', async (linux, darwin) => {
    const files = { [linux]: codexBinary(''), [darwin]: codexBinary('', 'darwin-arm64'), 'bin/codex.js': 'launch()' };
    const folder = scratch(packageOf('@openai/codex', '0.30.0', files, { bin: { codex: 'bin/codex.js' } }));
    expect((await open(join(folder, 'bin/codex.js'), 'linux-x64')).entry).toBe(join(folder, linux));
    expect((await open(folder, 'darwin-arm64')).entry).toBe(join(folder, darwin));
    expect((await open(join(folder, darwin))).id).toBe('codex 0.30.0 darwin-arm64');
    expect(await refusalOf(folder, 'win32-x64')).toMatch(/no build for win32-x64.*darwin-arm64, linux-x64/);
  });

  it('start as JavaScript, unless a marker chooses the executable', async () => {
    const files = packageOf('@openai/codex', '0.1.5', {
      'dist/cli.js': 'a',
      'bin/codex-x86_64-linux': codexBinary(''),
    });
    expect((await open(scratch(files))).kind).toBe('script');
    expect((await open(scratch({ ...files, 'bin/use-native': '' }))).kind).toBe('executable');
  });

  it('name their entry point in a file, with or without npm', async () => {
    const layout = (entrypoint) => ({
      'codex-package.json': JSON.stringify({ version: '0.180.0', entrypoint }),
      'new/main': codexBinary(''),
    });
    const packaged = packageOf('@openai/codex', '0.180.0-linux-x64', inFolder('vendor/t', layout('new/main')));
    for (const files of [layout('new/main'), packaged])
      expect((await open(scratch(files))).id).toBe('codex 0.180.0 linux-x64');
    expect(await refusalOf(scratch(layout('../main')))).toMatch(/outside its folder/);
  });
});

describe('a package', () => {
  const gemini = packageOf(
    '@google/gemini-cli',
    '0.51.0',
    inFolder('bundle', { ...geminiBundle('0.50.0'), 'examples/a.js': 'a' }),
  );

  it('is the same build by its folder, its bundle or any part', async () => {
    const folder = scratch(gemini);
    const whole = await open(folder);
    expect([whole.id, whole.files.length]).toEqual(['gemini 0.51.0 any', 3]);
    for (const part of ['bundle', 'bundle/chunk-A.js', 'package.json'])
      expect(await open(join(folder, part))).toEqual(whole);
  });

  it('reads the same with a BOM and CRLF', async () => {
    const manifest = `\ufeff${gemini['package.json'].replaceAll(',', ',\r\n')}`;
    expect((await open(scratch({ ...gemini, 'package.json': manifest }))).id).toBe('gemini 0.51.0 any');
  });

  it('does not vouch for another file in it', async () => {
    const folder = scratch({
      ...claudePlatformPackage('2.0.0'),
      older: claudeBinary('1.9.0'),
      rg: executable('linux-x64'),
    });
    expect((await open(join(folder, 'older'))).id).toBe('claude 1.9.0 linux-x64');
    expect(await refusalOf(join(folder, 'rg'))).toMatch(/not a known harness/);
  });

  it("is not the user's project around a build", async () => {
    const folder = scratch({ 'package.json': '{', claude: claudeBinary('2.0.0') });
    expect(await open(join(folder, 'claude'))).toMatchObject({ version: '2.0.0', folder: undefined });
  });

  const withBinary = (claude) => ({ ...claudePlatformPackage('2.0.0'), claude });
  const { 'bundle/chunk-B.js': _, ...incomplete } = gemini;
  it.each([
    ['another program', withBinary(executable('linux-x64')), /another program, not Claude Code/],
    ['an empty binary', withBinary(''), /claude is empty/],
    ['text for a binary', withBinary('404'), /not an ELF, Mach-O or PE/],
    ['the placeholder alone', claudeWrapper('2.0.0'), /placeholder.*claude@2\.0\.0/],
    ['no build', packageOf('@openai/codex', '0.100.0'), /holds no build of Codex.*codex@0\.100\.0/],
    ['a chunk missing', incomplete, /lacks chunk-B\.js/],
    [
      'no companion',
      packageOf('@google/gemini-cli', '0.5.0', { 'dist/index.js': 'a' }),
      /lacks @google\/gemini-cli-core/,
    ],
    ['a broken manifest', { 'package.json': '{' }, /not valid JSON/],
    ['a path for a version', claudePlatformPackage('../x'), /no valid version/],
    ["a stranger's name", packageOf('left-pad', '1.0.0'), /not a harness's package/],
    ['two builds', { claude: claudeBinary('2.0.0'), codex: codexBinary('0.100.0') }, /several builds/],
  ])('is refused with %s', async (_, files, cause) => {
    expect(await refusalOf(scratch(files))).toMatch(cause);
  });
});

describe('a target', () => {
  it.each([
    ['cluade', /does not exist and is no harness.*claude, codex/],
    ['', /does not exist/],
    ['claude@', /names no version/],
    ['claude@file:x', /names no version/],
    ['claude@x.tgz', /names no version/],
    [devNull, /not a regular file/],
  ])('"%s" is refused', async (target, cause) => {
    expect(await refusalOf(target)).toMatch(cause);
  });

  it('is refused for a platform that it is not, or that is none', async () => {
    const folder = scratch(claudePlatformPackage('2.0.0'));
    expect(await refusalOf(folder, 'darwin-arm64')).toMatch(/is a build for linux-x64, not darwin-arm64/);
    expect(await refusalOf(folder, 'macos')).toMatch(/not a platform/);
  });

  it('is refused where shims form a loop', async () => {
    expect(await refusalOf(join(scratch({ loop: 'exec "$basedir/loop" "$@"' }), 'loop'))).toMatch(
      /chain of over 8 shims/,
    );
  });
});
