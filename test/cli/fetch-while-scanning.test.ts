import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, it, onTestFinished, vi } from 'vitest';
import { CutOff, StepsApart } from '../../src/cli/jobs/steps-apart.js';
import { SILENT } from '../../src/support/progress.js';
import { CLI, scratch, withHome } from '../support/cli.js';
import { claudeScript, geminiBundle, inFolder, isolate, packageOf } from '../support/packages.js';
import { mockRegistry } from '../support/registry.js';
import { FILE, rootWith, scanned, treeOf, yaml } from '../support/roots.js';

const CLAUDE = packageOf('@anthropic-ai/claude-code', '1.1.0', { 'cli.js': claudeScript('1.1.0') });
const GEMINI = packageOf('@google/gemini-cli', '0.50.0', inFolder('bundle', geminiBundle('0.50.0')));
const BOTH = ['claude@1.1.0', 'gemini@0.50.0'];
/** The paths of the tarballs, in the order in which `serve` gives them to the registry. */
const TARBALLS = { claude: '/tarballs/0', gemini: '/tarballs/1' };

const serve = () => mockRegistry([CLAUDE, GEMINI], { tags: (_, versions) => ({ latest: versions.at(-1) }) });
const until = (isSo) => vi.waitUntil(isSo, { timeout: 100_000 });
const namesIn = (folder) => (existsSync(folder) ? readdirSync(folder) : []);

function startUpdate(registry, args) {
  const known = [scanned('1.0.0', { CLAUDE_CODE_A: 'read' }, { platform: 'any' })];
  const [root, cache] = [rootWith({ [FILE]: yaml({ settings: ['CLAUDE_CODE_A', 'GEMINI_A'] }) }, known), scratch()];
  const npm = { npm_config_registry: registry.url, npm_config_fetch_retries: '0', npm_config_fetch_timeout: '0' };
  const env = withHome({ HOME: scratch(), HARNESS_ENV_CACHE: cache, ...npm });
  const child = spawn(process.execPath, [CLI, 'update', '--no-observe', '--json', ...args], { cwd: root, env });
  onTestFinished(() => void child.kill('SIGKILL'));
  // The streams end only with the last process that has them.
  const ended = Promise.all([once(child, 'exit'), text(child.stdout), text(child.stderr)]).then(
    ([[status], stdout, stderr]) => ({ status, stdout, stderr, tree: treeOf(root) }),
  );
  return { child, cache, ended };
}

/** The registry sends the first bytes of these tarballs, and the rest on `finish`. */
function holdBack(registry, ...paths) {
  const held = [];
  registry.fault = ({ url }, response, tarball) => {
    if (!paths.includes(url)) return false;
    response.writeHead(200, { 'content-length': tarball.length }).write(tarball.subarray(0, 20));
    held.push({ closed: once(response, 'close'), finish: () => response.end(tarball.subarray(20)) });
    return true;
  };
  return held;
}

it('scans one release while another is on its way, with the same result whichever comes first', async () => {
  async function updateWithLate(late, early) {
    const registry = await serve();
    const held = holdBack(registry, TARBALLS[late]);
    const { cache, ended } = startUpdate(registry, BOTH);
    await until(() => held.length > 0 && existsSync(join(cache, 'extractions', early)));
    held[0].finish();
    return ended;
  }
  const [one, other] = await Promise.all([updateWithLate('claude', 'gemini'), updateWithLate('gemini', 'claude')]);
  expect([one.status, JSON.parse(one.stdout).builds]).toMatchObject([
    0,
    [{ harness: 'claude' }, { harness: 'gemini' }],
  ]);
  expect(other).toEqual(one);
});

it('downloads a release once, however many targets name it', async () => {
  const registry = await serve();
  const { status } = await startUpdate(registry, ['claude@latest', 'claude@1.1.0', 'claude@^1']).ended;
  expect([status, registry.requests.filter(({ url }) => url === TARBALLS.claude).length]).toEqual([0, 1]);
});

it('asks for three releases at once, and lists the failures in the order of the targets', async () => {
  const registry = await serve();
  const waiting = [];
  registry.fault = (_, response) => waiting.push(response) > 0;
  const harnesses = ['codex', 'opencode', 'qwen', 'kimi', 'grok'];
  const { ended } = startUpdate(
    registry,
    harnesses.map((harness) => `${harness}@latest`),
  );
  // The latest request is refused first, and each refusal lets one more in.
  for (let left = harnesses.length; left > 0; left--) {
    await until(() => waiting.length >= Math.min(left, 3));
    expect(waiting).toHaveLength(Math.min(left, 3));
    waiting.pop().writeHead(403).end('{}');
  }
  const { status, stderr } = await ended;
  expect([status, stderr.match(/\w+(?=@latest needs)/g)]).toEqual([2, harnesses]);
});

it('ends its downloads when it is interrupted, and leaves no entry in the cache', async () => {
  const registry = await serve();
  const held = holdBack(registry, ...Object.values(TARBALLS));
  const { child, cache, ended } = startUpdate(registry, BOTH);
  await until(() => held.length === 2);
  child.kill('SIGINT');
  await Promise.all(held.map(({ closed }) => closed));
  expect([(await ended).stderr, namesIn(join(cache, 'releases'))]).toEqual(['', []]);
});

it('cuts off one download and lets the other finish, with one status line for both', async () => {
  const registry = await serve();
  isolate({ npm_config_registry: registry.url, npm_config_fetch_timeout: '0' });
  const held = holdBack(registry, ...Object.values(TARBALLS));
  const statuses = [];
  const apart = new StepsApart({ ...SILENT, status: (line) => statuses.push(line) });
  onTestFinished(() => apart.stop());

  const spared = apart.within(undefined).open('claude@1.1.0', undefined);
  await until(() => held.length === 1);
  // The test says when the time is up.
  const setTimer = vi.spyOn(globalThis, 'setTimeout');
  const cutOff = expect(apart.within(5).open('gemini@0.50.0', undefined)).rejects.toThrow(CutOff);
  const [reachLimit] = setTimer.mock.calls[0];
  setTimer.mockRestore();
  await until(() => held.length === 2 && statuses.at(-1).includes('more'));
  expect(statuses.at(-1)).toBe('Fetching @anthropic-ai/claude-code@1.1.0 (and 1 more)');

  reachLimit();
  await Promise.all([cutOff, held[1].closed]);
  expect(statuses.at(-1)).toBe('Fetching @anthropic-ai/claude-code@1.1.0');
  held[0].finish();
  expect((await spared).version).toBe('1.1.0');
});
