import type { Harness } from '../harnesses/index.js';
import { servingPlatform } from './platform.js';

/** One release of a harness for one platform, as files on disk. */
export interface Build {
  harness: Harness;
  version: string;
  /** As npm spells it (`linux-x64`, `linux-arm64-musl`, `darwin-arm64`, `win32-x64`), or `any` for plain JavaScript. */
  platform: string;
  kind: 'executable' | 'script';
  /** The file that one runs: the executable, or the script that Node is given. */
  entry: string;
  /** The files that hold its code, sorted: the executable alone, or every script of a bundle. */
  files: string[];
  /** The package folder, with whatever else it needs to run. A bare file has none. */
  folder?: string;
  /** The file that its executable was expanded from, into the cache. */
  compressedFile?: string;
  /** The Nodes that the scripts of its package run on, as a range. A scan works on any. */
  nodeRange?: string;
  /** It runs only with its package's dependencies. A scan does not need them. */
  needsDependencies?: boolean;
}

/** Whether a build answers a request for a platform. Without a request, any does. */
export function serves(build: Build, platform?: string): boolean {
  return platform === undefined || ['any', servingPlatform(build.harness, platform)].includes(build.platform);
}
