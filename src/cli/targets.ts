import { InvalidArgumentError, Option } from 'commander';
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
