import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import {
  accessSync,
  constants,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, it, vi } from 'vitest';
import { packed } from '../support/archives.js';
import { PROJECT, scratch } from '../support/cli.js';
import {
  claudePlatformPackage,
  claudeWrapper,
  codexBinary,
  isolate,
  open,
  opencodeBinary,
  packageOf,
  refusalOf,
} from '../support/packages.js';
import { mockRegistry } from '../support/registry.js';

const PLATFORMS = ['linux-x64', 'linux-arm64-musl', 'darwin-arm64'];
const OLD = packageOf('@anthropic-ai/claude-code', '1.0.0', { 'cli.js': 'process.env.CLAUDE_CODE_A' });
const CLAUDE = [
  OLD,
  claudeWrapper('2.0.0', PLATFORMS),
  ...PLATFORMS.map((each) => claudePlatformPackage('2.0.0', each)),
];

async function serve(packages, options?, env = {}) {
  const registry = await mockRegistry(packages, options);
  return { registry, ...isolate({ npm_config_registry: registry.url, npm_config_fetch_retries: '0', ...env }) };
}

describe('a release', () => {
  it('is found by version, dist-tag and range, for any platform', async () => {
    await serve(CLAUDE, { tags: { latest: '2.0.0', stable: '1.0.0' } });
    expect((await open('claude@stable')).id).toBe('claude 1.0.0 any');
    expect((await open('claude@v1.0.0', 'win32-x64')).id).toBe('claude 1.0.0 any');
    expect((await open('@anthropic-ai/claude-code@^1')).id).toBe('claude 1.0.0 any');
    for (const platform of PLATFORMS)
      expect((await open('claude@latest', platform)).id).toBe(`claude 2.0.0 ${platform}`);
    expect(await refusalOf('claude@2.0.0', 'win32-x64')).toMatch(
      /no build for win32-x64.*darwin-arm64, linux-arm64-musl/,
    );
    expect(await refusalOf('claude@3.0.0')).toMatch(/no such release/);
  });

  it("follows Codex's aliases, with one build for both C libraries", async () => {
    const optionalDependencies = { '@openai/codex-linux-x64': 'npm:@openai/codex@0.100.0-linux-x64' };
    await serve([
      packageOf('@openai/codex', '0.100.0', {}, { optionalDependencies }),
      packageOf('@openai/codex', '0.100.0-linux-x64', { 'vendor/t/codex/codex': codexBinary('') }),
    ]);
    const build = await open('codex@0.100.0', 'linux-x64-musl');
    expect(build.id).toBe('codex 0.100.0 linux-x64');
    expect(() => accessSync(build.entry, constants.X_OK)).not.toThrow();
    expect((await open('codex@0.100.0-linux-x64')).entry).toBe(build.entry);
  });

  it("takes OpenCode's plain build, under its name for Windows", async () => {
    const optionalDependencies = { 'opencode-windows-x64-baseline': '1.0.0', 'opencode-windows-x64': '1.0.0' };
    await serve([
      packageOf('opencode-ai', '1.0.0', {}, { optionalDependencies }),
      packageOf('opencode-windows-x64', '1.0.0', { 'bin/opencode.exe': opencodeBinary('1.0.0', 'win32-x64') }),
    ]);
    expect((await open('opencode@1.0.0', 'win32-x64')).id).toBe('opencode 1.0.0 win32-x64');
  });

  it('is found on a mirror that has only the platform package', async () => {
    await serve([claudePlatformPackage('2.0.0', 'darwin-arm64')]);
    expect((await open('claude@2.0.0', 'darwin-arm64')).id).toBe('claude 2.0.0 darwin-arm64');
    expect(await refusalOf('claude@2.0.0', 'linux-x64')).toMatch(/does not have it/);
  });

  it('comes with its companion package, and says that it needs its dependencies to run', async () => {
    const dependencies = { '@google/gemini-cli-core': '0.5.0', ink: '^6' };
    await serve([
      packageOf('@google/gemini-cli', '0.5.0', { 'dist/index.js': 'a', 'dist/src/a.test.js': 'b' }, { dependencies }),
      packageOf('@google/gemini-cli-core', '0.5.0', { 'dist/src/core.js': 'c', 'dist/src/test-utils/a.js': 'd' }),
    ]);
    const { files, needsDependencies } = await open('gemini@0.5.0');
    expect(files.map((file) => readFileSync(file, 'utf8'))).toEqual(['a', 'c']);
    expect(needsDependencies).toBe(true);
  });

  it('runs no script, and takes no package from a folder', async () => {
    const witness = join(scratch(), 'ran');
    const scripts = { prepare: `echo > ${witness}`, postinstall: `echo > ${witness}` };
    const folder = scratch(packageOf('x', '1.0.0', {}, { scripts }));
    const dependencies = { '@google/gemini-cli-core': `file:${folder}` };
    await serve([
      packageOf('@anthropic-ai/claude-code', '1.0.0', { 'cli.js': 'a' }, { scripts }),
      packageOf('@google/gemini-cli', '0.5.0', { 'dist/index.js': 'a' }, { dependencies }),
    ]);
    await open('claude@1.0.0');
    expect(await refusalOf('gemini@0.5.0')).toMatch(/source other than the registry/);
    expect(existsSync(witness)).toBe(false);
  });

  it("uses the scope's registry and the token of the user's npmrc", async () => {
    const [scoped, general] = [await mockRegistry(CLAUDE), await mockRegistry([])];
    const npmrc = `registry=${general.url}\r\n@anthropic-ai:registry=${scoped.url}\r\n${scoped.url.slice(5)}:_authToken=t0ken\r\n`;
    isolate({ HOME: scratch({ '.npmrc': npmrc }) });
    await open('claude@1.0.0');
    expect(scoped.requests.map(({ headers }) => headers.authorization)).toEqual(['Bearer t0ken', 'Bearer t0ken']);
    expect(general.requests).toEqual([]);
  });
});

describe('the cache', () => {
  it('serves an exact version offline, and says what it lacks', async () => {
    const { registry } = await serve(CLAUDE);
    const { entry } = await open('claude@2.0.0', 'linux-x64');
    registry.close();
    expect(await open('claude@2.0.0', 'linux-x64')).toMatchObject({ entry, statuses: [] });
    expect(await refusalOf('claude@2.0.0', 'darwin-arm64')).toMatch(
      /for darwin-arm64 is not in the cache.*cannot be reached/,
    );
    expect(await refusalOf('claude@latest', 'linux-x64')).toMatch(/needs the registry.*cached: claude@2\.0\.0/);
  });

  it("keeps off the network when npm's configuration says so", async () => {
    const { registry } = await serve(CLAUDE, {}, { npm_config_offline: 'true' });
    expect(await refusalOf('claude@1.0.0')).toMatch(/set to work offline/);
    expect(registry.requests).toEqual([]);
  });

  it.each([
    ['changed', (path) => writeFileSync(path, OLD['cli.js'].replace('_A', '_B'))],
    ['removed', (path) => rmSync(path)],
  ])('fetches again when a file was %s', async (_, damage) => {
    await serve(CLAUDE);
    damage((await open('claude@1.0.0')).entry);
    expect(readFileSync((await open('claude@1.0.0')).entry, 'utf8')).toBe(OLD['cli.js']);
  });

  it('is still good after a copy that changes its times', async () => {
    const { registry, cache } = await serve(CLAUDE);
    await open('claude@1.0.0');
    registry.close();
    const copy = scratch();
    cpSync(cache, copy, { recursive: true });
    vi.stubEnv('HARNESS_ENV_CACHE', copy);
    expect((await open('claude@1.0.0')).entry).toContain(copy);
  });

  it('is filled by several runs at once, and loses what a killed run left', async () => {
    const { cache } = await serve(CLAUDE);
    mkdirSync(join(cache, 'partial/old'), { recursive: true });
    utimesSync(join(cache, 'partial/old'), 0, 0);
    const builds = await Promise.all([1, 2, 3, 4].map(() => open('claude@2.0.0', 'linux-x64')));
    expect(new Set(builds.map(({ entry }) => entry)).size).toBe(1);
    expect(readdirSync(join(cache, 'partial'))).toEqual([]);
  });

  it('is refused where it cannot be written', async () => {
    await serve(CLAUDE, {}, { HARNESS_ENV_CACHE: join(scratch({ file: 'x' }), 'file/cache') });
    expect(await refusalOf('claude@1.0.0')).toMatch(/cache cannot be written.*HARNESS_ENV_CACHE/);
  });

  it('opens a release with no library but semver', async () => {
    const { cache } = await serve(CLAUDE);
    await open('claude@1.0.0');
    const code = `import('./dist/targets/open.js').then(({ openBuild }) => openBuild('claude@1.0.0', {}))
      .then(({ version }) => console.log(version, Object.keys(require.cache).filter((file) => !file.includes('/semver/'))))`;
    const { stdout } = await promisify(execFile)(process.execPath, ['-e', code], {
      cwd: PROJECT,
      env: { HARNESS_ENV_CACHE: cache },
    });
    expect(stdout).toBe('1.0.0 []\n');
  });
});

describe('a bad registry', () => {
  const status = (code) => (_, response) => response.writeHead(code).end('{"error":"s3cret"}');
  const onTarball = (answer) => (_, response, tarball) => tarball && (answer(response, tarball) ?? true);
  const half = (response, tarball) =>
    response.writeHead(200, { 'content-length': tarball.length }).write(tarball.subarray(0, 50));

  it.each([
    ['fails', status(503), /answered with an error \(E503\)/],
    ['wants a login', status(401), /refused access/],
    ['lacks the package', status(404), /does not have it/],
    ['sends a web page', (_, response) => response.end('<html>s3cret'), /answer cannot be used/],
    ['never answers', () => true, /stalled/],
    ['stalls within a list of versions', (_, response) => response.write('{') ?? true, /stalled/],
    ['stalls before a tarball', onTarball(() => true), /stalled/],
    ['stalls within a tarball', onTarball(half), /stalled/],
    ['breaks off', onTarball((response, tarball) => half(response, tarball) && response.socket.end()), /broke off/],
    [
      'sends a corrupt tarball',
      onTarball((response, tarball) => response.end(tarball.toReversed())),
      /integrity check/,
    ],
  ])('that %s gives its cause, no credential, and a sound cache', async (_, fault, cause) => {
    const { registry, cache } = await serve(CLAUDE);
    vi.stubEnv('npm_config_registry', registry.url.replace('//', '//user:s3cret@'));
    if (cause.test('stalled')) vi.stubEnv('npm_config_fetch_timeout', '2000');
    registry.fault = fault;
    const message = await refusalOf('claude@1.0.0');
    expect(message).toMatch(cause);
    expect(message).not.toMatch(/s3cret|127\.0|\n/);
    expect(readdirSync(cache, { recursive: true }).filter((path) => path !== 'partial')).toEqual([]);

    registry.fault = undefined;
    vi.stubEnv('npm_config_fetch_timeout', undefined);
    expect((await open('claude@1.0.0')).id).toBe('claude 1.0.0 any');
  });

  it('is caught when it swaps a large tarball for another sound one', async () => {
    const large = { ...OLD, filler: randomBytes(3 * 2 ** 20) };
    const { registry } = await serve([large]);
    const swapped = packed({ ...large, 'cli.js': 'other' });
    registry.fault = onTarball((response) => response.end(swapped));
    expect(await refusalOf('claude@1.0.0')).toMatch(/integrity check/);

    registry.fault = undefined;
    const { notes, statuses } = await open('claude@1.0.0');
    expect(notes).toEqual(['Fetching @anthropic-ai/claude-code@1.0.0']);
    expect(statuses).toContain('Fetching @anthropic-ai/claude-code@1.0.0: 3 MiB');
  });

  it('is tried again after a passing error', async () => {
    const { registry } = await serve(CLAUDE, {}, { npm_config_fetch_retries: '1' });
    registry.fault = (request, response) => registry.requests.length === 1 && status(503)(request, response);
    expect((await open('claude@1.0.0')).id).toBe('claude 1.0.0 any');
  });

  it('is refused without an integrity hash', async () => {
    await serve(CLAUDE, { dist: { integrity: undefined } });
    expect(await refusalOf('claude@1.0.0')).toMatch(/no integrity hash/);
  });

  it('is refused where the package is not the release that it lists', async () => {
    const { cache } = await serve([packageOf('@anthropic-ai/claude-code', '1.0.0')]);
    expect(await refusalOf('claude@1.0.0')).toMatch(/^claude@1\.0\.0 holds no build/);
    expect(existsSync(join(cache, 'releases'))).toBe(false);
  });
});
