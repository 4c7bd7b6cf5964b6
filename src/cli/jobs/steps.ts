// The work of an update that a release can make slow, or fail. It takes and gives data, so it can be done in another process.
import type { Node } from '../../observe/node.js';
import type { Progress } from '../../support/progress.js';
import type { Request } from '../../trace/passes.js';
import type { Build } from '../../unpack/build.js';

export function stepsHere(progress: Progress) {
  return {
    open: async (target: string, platform: string | undefined) =>
      (await import('../../targets/open.js')).openBuild(target, { platform, progress }),
    platformsOf: async (build: Build) => (await import('../../targets/fetch-release.js')).platformsOf(build, progress),
    extract: async (build: Build) => (await import('./cached-extraction.js')).cachedExtraction(build, progress),
    observe: async (build: Build, node: Node | undefined) =>
      (await import('../../observe/observe.js')).observe(build, { progress, node }),
    trace: async (build: Build, request: Request, node: Node | undefined) =>
      (await import('../../trace/trace.js')).trace(build, request, { progress, node }),
  };
}

export type Steps = ReturnType<typeof stepsHere>;
