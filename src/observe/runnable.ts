import { statSync } from 'node:fs';
import { Refusal } from '../support/errors.js';
import type { Progress } from '../support/progress.js';
import { type Dependencies, dependenciesOf } from '../targets/dependencies.js';
import { type Build, serves } from '../unpack/build.js';
import { hostPlatform } from '../unpack/platform.js';
import { type Node, ownNode, whyTooOld } from './node.js';

/** A build, with what it runs on. Without them, it has the tool's own Node and its own folder. */
export interface Runnable extends Build {
  node?: Node;
  dependencies?: Dependencies;
}

export interface RunnableOptions {
  node?: Node;
  progress: Progress;
}

const EXECUTE_BITS = 0o111;

/** Why the build can't run on this machine, sandbox or not, and whatever the Node. */
export function whyNotRunnable(build: Build): string | undefined {
  const { harness, version, platform, kind, entry } = build;
  if (!serves(build, hostPlatform())) {
    return `${harness.title} ${version} for ${platform} is a build for another platform than this one (${hostPlatform()}); scan it, or observe a Linux build on a machine of its kind`;
  }
  if (kind === 'executable' && (statSync(entry).mode & EXECUTE_BITS) === 0) {
    return `${entry} is not executable; run "chmod +x" on it`;
  }
  return undefined;
}

/** Refuses a script whose package asks for a newer Node. An executable needs none. */
export function requireNode(
  { harness, version, kind, nodeRange }: Pick<Build, 'harness' | 'version' | 'kind' | 'nodeRange'>,
  node = ownNode(),
): void {
  const obstacle = kind === 'script' && whyTooOld(node, `${harness.title} ${version}`, nodeRange);
  if (obstacle) throw new Refusal(obstacle);
}

/** Gives a build its Node, and only then its dependencies, which may have to be fetched. */
export async function makeRunnable(build: Build, { node = ownNode(), progress }: RunnableOptions): Promise<Runnable> {
  requireNode(build, node);
  const { folder, needsDependencies } = build;
  const dependencies = folder && needsDependencies ? await dependenciesOf(folder, progress) : undefined;
  return { ...build, node, dependencies };
}
