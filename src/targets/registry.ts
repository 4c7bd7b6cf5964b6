import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import pacote from 'pacote';
import semver from 'semver';
import { codeOf, isOutOfRoom, Refusal } from '../support/errors.js';
import type { Progress } from '../support/progress.js';
import { loadNpmConfig } from './npm-config.js';
import { causeOf, type FetchFailure } from './registry-failure.js';

export type Manifest = pacote.AbbreviatedManifest & pacote.ManifestResult;

export interface Registry {
  /** `spec` is `NAME@VERSION`, with a range or a dist-tag in place of the version too. */
  manifest(spec: string): Promise<Manifest>;
  /** Saves a package's tarball in a folder, and returns its path once it has passed the integrity check. */
  download(manifest: Manifest, folder: string): Promise<string>;
  /** When a release came out, if the registry has it and says so. */
  publishedAt(name: string, version: string): Promise<Date | undefined>;
  /** The user's configuration, for a library that makes requests of its own. */
  installOptions: { before?: Date };
}

const MIB = 2 ** 20;
const MAX_DOWNLOAD_BYTES = 1024 * MIB;

/** npm's own defaults keep a user waiting for a quarter of an hour. These hold unless the user has set others. */
const PATIENCE = { 'fetch-timeout': 30_000, 'fetch-retry-mintimeout': 250, 'fetch-retry-maxtimeout': 1000 };

/** Only a registry's packages: pacote would run the scripts of one from git or a folder. */
const REGISTRY_ONLY = { allowGit: 'none', allowDirectory: 'none', allowFile: 'none', ignoreScripts: true };

/** `explain` turns a failure into the line that the user sees. The refusal's `cause` is npm's error code. */
export async function openRegistry(progress: Progress, explain: (failure: FetchFailure) => string): Promise<Registry> {
  const config = await loadNpmConfig();
  const patience = (key: keyof typeof PATIENCE): number =>
    config.isDefault(key) ? PATIENCE[key] : Number(config.get(key));
  const options = {
    ...config.flat,
    ...REGISTRY_ONLY,
    // The tool has a cache of its own; npm's would hold each release a second time.
    cache: undefined,
    preferOnline: true,
    // Else a range gives an older release that suits this Node. Any Node can scan any release.
    nodeVersion: null,
    npmVersion: null,
    packumentCache: new Map(),
    // `attempt` keeps the time, so that a stall is not waited out once for each retry.
    timeout: 0,
    retry: {
      retries: Number(config.get('fetch-retries')),
      minTimeout: Math.min(patience('fetch-retry-mintimeout'), patience('fetch-retry-maxtimeout')),
      maxTimeout: patience('fetch-retry-maxtimeout'),
    },
  };

  /** Gives up on `work` when it has not called `alive` for the length of npm's `fetch-timeout`. */
  async function attempt<T>(spec: string, work: (options: object, alive: () => void) => Promise<T>): Promise<T> {
    const controller = new AbortController();
    let timer: NodeJS.Timeout | undefined;
    const stalled = new Promise<never>((_, reject) => {
      const limit = patience('fetch-timeout');
      if (limit > 0) timer = setTimeout(() => reject(coded('ESTALLED')), limit);
    });
    try {
      if (config.get('offline')) throw coded('EOFFLINE');
      return await Promise.race([work({ ...options, signal: controller.signal }, () => timer?.refresh()), stalled]);
    } catch (error) {
      controller.abort();
      if (isOutOfRoom(error)) throw error;
      throw new Refusal(explain({ spec, ...causeOf(error) }), { cause: codeOf(error) });
    } finally {
      clearTimeout(timer);
    }
  }

  function download({ name, version, _resolved, _integrity }: Manifest, folder: string): Promise<string> {
    const spec = `${name}@${version}`;
    const path = join(folder, 'package.tgz');
    progress.status(`Fetching ${spec}`);
    return attempt(spec, async (options, alive) => {
      if (!_integrity) throw coded('ENOINTEGRITY');
      const onData = (before: number, after: number): void => {
        alive();
        if (after > MAX_DOWNLOAD_BYTES) throw coded('ETOOLARGE');
        if (before < MIB && after >= MIB) progress.note(`Fetching ${spec}`);
        if (before >> 20 !== after >> 20) progress.status(`Fetching ${spec}: ${after >> 20} MiB`);
      };
      const source = { ...options, resolved: _resolved, integrity: _integrity };
      await pacote.tarball.stream(spec, (stream) => save(stream, path, onData), source);
      return path;
    });
  }

  return {
    manifest: (spec) =>
      attempt(spec, async (options) => {
        const manifest = await pacote.manifest(spec, { ...options, allowRemote: 'none' } as object);
        if (!answers(manifest, spec)) throw coded('EOTHERRELEASE');
        return manifest;
      }),
    download,
    publishedAt: (name, version) =>
      attempt(`${name}@${version}`, async (options) => {
        const packument = await pacote.packument(name, { ...options, fullMetadata: true }).catch((error) => {
          if (codeOf(error) !== 'E404') throw error;
        });
        const date = new Date(packument?.time?.[version] ?? Number.NaN);
        return Number.isNaN(date.getTime()) ? undefined : date;
      }),
    installOptions: { ...config.flat, ...{ retry: options.retry, timeout: patience('fetch-timeout') } } as object,
  };
}

/** pacote takes whatever stands under a version's key. A dist-tag may lead to any version. */
function answers({ name, version }: Manifest, spec: string): boolean {
  const at = spec.indexOf('@', 1);
  const wanted = spec.slice(at + 1);
  const isTag = semver.validRange(wanted, { loose: true }) === null;
  const fits = isTag || semver.satisfies(version, wanted, { loose: true, includePrerelease: true });
  return name === spec.slice(0, at) && fits;
}

function coded(code: string): Error {
  return Object.assign(new Error(code), { code });
}

/** `onData` is given the count of bytes before and after each chunk. */
async function save(
  stream: NodeJS.ReadableStream,
  path: string,
  onData: (before: number, after: number) => void,
): Promise<void> {
  async function* metered(): AsyncIterable<Buffer | string> {
    let bytes = 0;
    for await (const chunk of stream) {
      onData(bytes, bytes + chunk.length);
      bytes += chunk.length;
      yield chunk;
    }
  }
  // The iterator of pacote's stream misses an error that comes between two reads, as a failed integrity check can.
  const failed = new Promise<never>((_, reject) => stream.on('error', reject));
  try {
    await Promise.race([failed, pipeline(metered, createWriteStream(path))]);
  } catch (error) {
    // On this code pacote would delete the package from npm's cache, which it did not come from.
    throw codeOf(error) === 'EINTEGRITY' ? coded('ECORRUPT') : error;
  }
}
