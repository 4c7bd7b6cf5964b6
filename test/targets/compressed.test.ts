import { accessSync, appendFileSync, constants, existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants as zlib } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { packed } from '../support/archives.js';
import { fileOf } from '../support/builds.js';
import { scratch } from '../support/cli.js';
import { executable } from '../support/executables.js';
import { codexBinary, inFolder, isolate, open, packageOf, refusalOf } from '../support/packages.js';
import { mockRegistry } from '../support/registry.js';

const NAME = '@xai-official/grok';
const PLATFORMS = ['linux', 'darwin', 'win32'].flatMap((os) => [`${os}-x64`, `${os}-arm64`]);

const program = (text, platform = 'linux-x64') => executable(platform, [{ name: '.rodata', bytes: Buffer.from(text) }]);
const grokBinary = (version, platform?) =>
  program(`GROK_HOMEGrok Build TUIclicurrentVersion${version} (4220f3b224a6)channel`, platform);
const compressed = (bytes) => brotliCompressSync(bytes, { params: { [zlib.BROTLI_PARAM_QUALITY]: 1 } });

function platformPackage(version, platform = 'linux-x64', bytes = compressed(grokBinary(version, platform))) {
  return packageOf(`${NAME}-${platform}`, version, {
    [`bin/grok${platform.startsWith('win') ? '.exe' : ''}.br`]: bytes,
  });
}

function wrapper(version, files = {}) {
  const optionalDependencies = Object.fromEntries(PLATFORMS.map((each) => [`${NAME}-${each}`, version]));
  const manifest = { bin: { grok: 'bin/grok' }, optionalDependencies };
  return packageOf(NAME, version, { 'bin/grok': '#!/usr/bin/env node\n', ...files }, manifest);
}

function install(version, files = {}) {
  return {
    ...inFolder(`node_modules/${NAME}`, wrapper(version, files)),
    ...inFolder(`node_modules/${NAME}-linux-x64`, platformPackage(version)),
  };
}

const expandedIn = (cache) => (existsSync(join(cache, 'expanded')) ? readdirSync(join(cache, 'expanded')) : []);

describe('an executable under Brotli', () => {
  it('comes from a release, on each platform', async () => {
    const registry = await mockRegistry([wrapper('1.2.3'), ...PLATFORMS.map((each) => platformPackage('1.2.3', each))]);
    isolate({ npm_config_registry: registry.url });
    for (const platform of PLATFORMS) expect((await open('grok@1.2.3', platform)).id).toBe(`grok 1.2.3 ${platform}`);
  });

  it('is expanded once, into the cache, from wherever in an install it is named', async () => {
    const { cache } = isolate();
    const root = scratch(install('1.2.3'));
    const before = readdirSync(root, { recursive: true });
    const file = join(root, `node_modules/${NAME}-linux-x64/bin/grok.br`);
    for (const target of ['.', NAME, `${NAME}/bin/grok`, `${NAME}-linux-x64`, `${NAME}-linux-x64/bin/grok.br`]) {
      const build = await open(join(root, target === '.' ? '' : 'node_modules', target));
      expect(build).toMatchObject({ id: 'grok 1.2.3 linux-x64', compressedFile: file, folder: undefined });
      expect(readFileSync(build.entry)).toEqual(grokBinary('1.2.3'));
      expect(() => accessSync(build.entry, constants.X_OK)).not.toThrow();
    }
    expect(expandedIn(cache)).toHaveLength(1);
    expect(readdirSync(root, { recursive: true })).toEqual(before);
  });

  it('comes from a tarball', async () => {
    isolate();
    expect((await open(fileOf(packed(platformPackage('1.2.3')), 'a.tgz'))).id).toBe('grok 1.2.3 linux-x64');
  });

  it("is told from its bytes, whatever its name and whichever harness's it is", async () => {
    isolate();
    expect((await open(fileOf(compressed(grokBinary('1.2.3')), 'download'))).id).toBe('grok 1.2.3 linux-x64');
    expect((await open(fileOf(brotliCompressSync(codexBinary('0.100.0')), 'a.br'))).id).toBe('codex 0.100.0 linux-x64');
  });

  it('is expanded again if the copy in the cache has changed', async () => {
    isolate();
    const file = fileOf(compressed(grokBinary('1.2.3')));
    appendFileSync((await open(file)).entry, 'more');
    expect(readFileSync((await open(file)).entry)).toEqual(grokBinary('1.2.3'));
  });

  it('is left alone where the install script has expanded it', async () => {
    const { cache } = isolate();
    const root = scratch(install('1.2.3', { 'bin/grok-native': grokBinary('1.2.3') }));
    expect((await open(root, 'linux-x64')).entry).toBe(join(root, `node_modules/${NAME}/bin/grok-native`));
    expect(expandedIn(cache)).toEqual([]);
  });

  const sound = compressed(grokBinary('1.2.3'));
  it.each([
    ['is truncated', () => sound.subarray(0, -5)],
    ['is damaged: its compressed data is corrupt', () => Buffer.from([0x11, 0x11, 0x11, 0x11])],
    ['is damaged: more follows', () => Buffer.concat([sound, sound])],
    ['is not an ELF, Mach-O or PE executable', () => compressed(Buffer.from('GROK_HOME'))],
    ['is (another|a) program', () => compressed(program('other'))],
    ['expands past the limit of 256 MiB', () => compressed(Buffer.alloc(2 ** 28 + 1))],
  ])('is refused, and not kept, if it %s', async (fault, bytesOf) => {
    const { cache } = isolate();
    const bytes = bytesOf();
    for (const target of [fileOf(bytes, 'grok.br'), scratch(platformPackage('1.2.3', 'linux-x64', bytes))]) {
      expect(await refusalOf(target)).toMatch(new RegExp(`grok\\.br ${fault}`));
    }
    expect(expandedIn(cache)).toEqual([]);
    expect(readdirSync(join(cache, 'partial'))).toEqual([]);
  });
});

describe('Grok', () => {
  it.each([
    ['.grok/bin/grok-1.2.3', 'linux-x64'],
    ['.grok/bin/grok.exe', 'win32-x64'],
  ])('is found at ~/%s', async (path, platform) => {
    isolate({ HOME: scratch({ [path]: grokBinary('1.2.3', platform) }) });
    expect((await open('grok')).id).toBe(`grok 1.2.3 ${platform}`);
  });

  it("is found behind its installer's link, past another program of that name on PATH", async () => {
    const home = scratch({ '.grok/downloads/grok-linux-x86_64': grokBinary('1.2.3'), '.grok/bin/other': 'a' });
    symlinkSync('../downloads/grok-linux-x86_64', join(home, '.grok/bin/grok'));
    isolate({ HOME: home, PATH: scratch({ grok: 'console.log("Grok CLI 0.0.34", process.env.GROK_API_KEY)' }) });
    const { id, notes } = await open('grok');
    expect(id).toBe('grok 1.2.3 linux-x64');
    expect(notes.join('\n')).toMatch(/passed over: .*not a known harness/);
  });

  it('is named by its compressed file where no install script has run', async () => {
    isolate({ HOME: scratch(inFolder('.npm-global/lib', install('1.2.3'))) });
    expect((await open('grok')).notes).toEqual([expect.stringMatching(/^Using Grok 1\.2\.3 .*grok\.br$/)]);
  });

  it('is one install where its command has become a link to the expanded file', async () => {
    const { 'bin/grok': _, ...files } = wrapper('1.2.3', { 'bin/grok-native': grokBinary('1.2.3') });
    const home = scratch(inFolder(`.npm-global/lib/node_modules/${NAME}`, files));
    const bin = join(home, `.npm-global/lib/node_modules/${NAME}/bin`);
    symlinkSync('./grok-native', join(bin, 'grok'));
    isolate({ HOME: home, PATH: bin });
    expect((await open('grok')).notes).toEqual([expect.stringMatching(/^Using Grok 1\.2\.3 .*grok-native$/)]);
  });

  it('has its version wherever the linker puts the one with the commit', async () => {
    const text = 'GROK_HOMEGrok Build TUIanyhow-1.0.99/src rustc 1.92.0 (ded5c06cf)other1.2.3-alpha.4 (5115b46bc9)';
    expect((await open(fileOf(program(text)))).id).toBe('grok 1.2.3-alpha.4 linux-x64');
  });

  it('is not a program that only works with it', async () => {
    expect(await refusalOf(fileOf(program('GROK_HOME Grok Build currentVersion1.2.3 (5115b46bc9)')))).toMatch(
      /not a known harness/,
    );
  });
});
