import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import semver from 'semver';
import { codeOf, isOutOfRoom, Refusal } from '../support/errors.js';
import { PACKAGE_FOLDER } from '../support/files.js';
import type { Progress } from '../support/progress.js';
import { type Json, readManifest, type Specs } from './manifest.js';
import { openRegistry } from './registry.js';
import { causeOf, type FetchFailure } from './registry-failure.js';

/** All that a package's tree of dependencies follows from, beside the platform and the registry. */
export interface TreeRequest {
  name: string;
  version: string;
  nodeRange?: string;
  dependencies: Specs;
  optionalDependencies: Specs;
  /** The text of its npm-shrinkwrap.json. */
  shrinkwrap?: string;
  overrides?: Json;
}

/** What is used here of `@npmcli/arborist`, which has no types. */
interface TreeNode {
  optional: boolean;
  /** It will not be installed. */
  inert: boolean;
  isLink: boolean;
  errors: unknown[];
}

interface Arborist {
  buildIdealTree(): Promise<{ inventory: Map<string, TreeNode> }>;
  reify(): Promise<unknown>;
}

/** The packages of one release are not all published in the same minute. */
const GRACE_MS = 3600_000;

/** For these an optional dependency will be missing tomorrow too. Any other failure must not be kept in the cache. */
const LASTING = /^(E404|ETARGET|ENOVERSIONS|EALLOW.*)$/;
const NO_SUCH_RELEASE = /^(ETARGET|ENOVERSIONS)$/;

const PACKAGE_ID = /^(?:@[\w.-]+\/)?[\w.-]+(?=@|$)/;

/** The user's configuration says where packages come from. It has no say in what is installed, or in what is run. */
const FIXED = {
  ignoreScripts: true,
  binLinks: false,
  allowDirectory: 'none',
  allowFile: 'none',
  audit: false,
  dryRun: false,
  engineStrict: false,
  // npm lets a dependency's peers conflict, but would refuse that in a project, which the package is taken for here.
  force: true,
  global: false,
  installStrategy: 'hoisted',
  legacyPeerDeps: false,
  strictPeerDeps: false,
  omit: [],
  packageLock: true,
  packageLockOnly: false,
  preferDedupe: false,
  save: false,
  workspaces: [],
  defaultTag: 'latest',
  ...{ os: undefined, cpu: undefined, libc: undefined, npmVersion: null },
};

/** npm prefers releases that suit its Node. Chosen for the oldest Node that may run it, one tree serves them all. */
function oldestNode({ nodeRange }: TreeRequest): string | undefined {
  const ranges = [nodeRange, readManifest(PACKAGE_FOLDER)?.nodeRange];
  return semver.rsort(ranges.flatMap((range) => (range && semver.minVersion(range)?.version) || []))[0];
}

async function reify(request: TreeRequest, path: string, options: object): Promise<void> {
  const { name, version, dependencies, optionalDependencies, overrides, shrinkwrap } = request;
  rmSync(path, { recursive: true, force: true });
  mkdirSync(join(path, 'node_modules'), { recursive: true });
  const manifest = { name, version, dependencies, optionalDependencies, overrides };
  writeFileSync(join(path, 'package.json'), JSON.stringify(manifest));
  if (shrinkwrap) writeFileSync(join(path, 'npm-shrinkwrap.json'), shrinkwrap);

  const Arborist: new (options: object) => Arborist = createRequire(import.meta.url)('@npmcli/arborist');
  const arborist = new Arborist({ ...options, ...FIXED, nodeVersion: oldestNode(request), path });
  const { inventory } = await arborist.buildIdealTree();
  for (const [location, node] of inventory) {
    const passing = node.errors.find((error) => !LASTING.test(codeOf(error) ?? ''));
    if (node.inert && passing) throw passing;
    // A shrinkwrap can list a folder anywhere on this machine.
    const isElsewhere = node.isLink || (location !== '' && !location.startsWith('node_modules/'));
    if (isElsewhere) throw Object.assign(new Error('a folder'), { code: 'EALLOWDIRECTORY' });
    // Else a download that fails is passed over.
    if (!node.inert) node.optional = false;
  }
  await arborist.reify();
  mkdirSync(join(path, 'node_modules'), { recursive: true });
}

/** It names the package where the library does, but never an address, which can hold a password. */
function failureOf(error: unknown): Omit<FetchFailure, 'spec'> {
  const { pkgid, name, type, cmd, code } = Object(error) as Record<string, unknown>;
  if (code === 'ENOGIT' || /git(\.exe)?$/.test(String(cmd))) {
    return { cause: 'one of them is in a git repository that cannot be read', next: 'check that git can reach it' };
  }
  // For a missing release, npm puts the package's name in place of the error's.
  const [culprit] = PACKAGE_ID.exec(String(pkgid ?? (type ? name : ''))) ?? [];
  const { cause, next } = causeOf(error);
  return { cause: culprit ? `for ${culprit}, ${cause}` : cause, next: next.replace('PACKAGE', culprit ?? 'PACKAGE') };
}

/**
 * Installs a package's dependencies in a new folder under `scratch`, and runs no script. They are those of the hour of
 * its release, where the registry has dates, so that the tree is the same on any later day.
 */
export async function installTree(request: TreeRequest, scratch: string, progress: Progress): Promise<string> {
  const spec = `${request.name}@${request.version}`;
  const explain = ({ cause, next }: Omit<FetchFailure, 'spec'>): string =>
    `${spec} needs its dependencies to run, and they cannot be fetched: ${cause}; ${next}`;
  const registry = await openRegistry(progress, explain);
  const published = await registry.publishedAt(request.name, request.version);
  progress.note(`Fetching the dependencies of ${spec}`);

  const path = join(scratch, 'tree');
  const options = { ...registry.installOptions, cache: join(scratch, 'npm-cache') };
  const ofItsDay = published && new Date(published.getTime() + GRACE_MS);
  const isEarlier = ofItsDay && !(options.before && options.before < ofItsDay);
  try {
    await reify(request, path, isEarlier ? { ...options, before: ofItsDay } : options).catch((error) => {
      // A dependency came late, or a mirror's dates are those of its own copies.
      if (!isEarlier || !NO_SUCH_RELEASE.test(codeOf(error) ?? '')) throw error;
      return reify(request, path, options);
    });
    return path;
  } catch (error) {
    if (isOutOfRoom(error)) throw error;
    throw new Refusal(explain(failureOf(error)));
  }
}
