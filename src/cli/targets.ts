import { InvalidArgumentError, Option } from 'commander';
import type { Node } from '../observe/node.js';
import type { Build } from '../unpack/build.js';
import { progress } from './terminal.js';

export const TARGET_HELP =
  'a path, a release such as claude@2.1.358 or codex@latest, or an installed harness such as claude';

export interface TargetOptions {
  platform?: string;
}

export function platformOption(): Option {
  return new Option(
    '--platform <platform>',
    "which of a release's builds, such as darwin-arm64 (default: this machine's)",
  );
}

export interface NodeOptions {
  node?: string;
}

export function nodeOption(): Option {
  return new Option(
    '--node <path>',
    'the Node that runs a harness which needs a newer one (default: this one)',
  ).argParser((text) => {
    if (text !== '') return text;
    throw new InvalidArgumentError("Give the path of Node's executable.");
  });
}

export async function nodeOf({ node }: NodeOptions): Promise<Node | undefined> {
  return node === undefined ? undefined : (await import('../observe/node.js')).findNode(node);
}

const MOST_SECONDS = 3600;

export function timeoutOption(): Option {
  return new Option('--timeout <seconds>', 'the time limit of each run').argParser((text) => {
    if (Number(text) > 0 && Number(text) <= MOST_SECONDS) return Number(text);
    throw new InvalidArgumentError(`Give a number of seconds, up to ${MOST_SECONDS}.`);
  });
}

export async function open(target: string, { platform }: TargetOptions): Promise<Build> {
  const { openBuild } = await import('../targets/open.js');
  return openBuild(target, { platform, progress });
}

/** Opens a build in order to run it. One that needs a newer Node is refused, before its download where that is known. */
export async function openToRun(target: string, { platform }: TargetOptions, node: Node | undefined): Promise<Build> {
  const [{ openBuild }, { requireNode }] = await Promise.all([
    import('../targets/open.js'),
    import('../observe/runnable.js'),
  ]);
  const build = await openBuild(target, { platform, progress, vet: (listed) => requireNode(listed, node) });
  requireNode(build, node);
  return build;
}
