import { Refusal } from '../../support/errors.js';
import type { Progress } from '../../support/progress.js';
import { counted, printable } from '../../support/text.js';
import type { SourceModule } from '../../unpack/bun/graph.js';
import type { Extraction } from '../extraction.js';
import type { ModuleFacts, UnreadCause } from './facts.js';
import { GapLog } from './gaps.js';
import { link } from './link/index.js';
import { readModules, sizeOf } from './read-modules.js';

/** The largest real module has 27 MB. */
export const MAX_MODULE_MB = 40;
/** No real release has a module that doesn't parse. */
const MAX_UNREAD = 20;

const CAUSES: Record<UnreadCause, string> = {
  'unparsed-module': 'does not parse as JavaScript',
  'too-deep': 'nests too deep to be read',
};

interface Unread {
  module: SourceModule;
  cause: UnreadCause;
}

function requireParsableSize(modules: SourceModule[]): void {
  const huge = modules.find(({ bytes }) => bytes.length > MAX_MODULE_MB * 2 ** 20);
  if (huge) {
    throw new Refusal(
      `${printable(huge.name)} is over the limit of ${MAX_MODULE_MB} MB for one module; check that it is the vendor's own file`,
    );
  }
}

/** A gap is for a module here and there. Beyond that, what is left would be a short list that looks complete. */
function requireBulkRead(unread: Unread[], totalSize: number): void {
  if (unread.length <= MAX_UNREAD && sizeOf(unread.map(({ module }) => module)) <= totalSize / 2) return;
  const [{ module, cause }] = unread as [Unread];
  const others = unread.length > 1 ? `, and ${counted(unread.length - 1, 'other module')} failed too` : '';
  throw new Refusal(
    `${printable(module.name)} ${CAUSES[cause]}${others}, so too much of the source can't be read; fetch the build again, or update harness-env`,
  );
}

/** In the modules' order, which doesn't depend on the threads. */
async function factsOf(
  modules: SourceModule[],
  gaps: GapLog,
  progress: Progress,
): Promise<Map<SourceModule, ModuleFacts>> {
  const read = new Map<SourceModule, ModuleFacts>();
  const unread: Unread[] = [];
  const totalSize = sizeOf(modules);
  await readModules(modules, (module, reading) => {
    if (typeof reading === 'string') {
      unread.push({ module, cause: reading });
      requireBulkRead(unread, totalSize);
      gaps.addModule(reading, module);
    } else {
      read.set(module, reading);
      if (read.size % 50 === 1) progress.status(`Parsed ${read.size} of ${counted(modules.length, 'module')}`);
    }
  });

  return new Map(modules.flatMap((module) => (read.has(module) ? [[module, read.get(module) as ModuleFacts]] : [])));
}

/** What the source of a build does with environment variables. */
export async function extractFromJavaScript(modules: SourceModule[], progress: Progress): Promise<Extraction> {
  requireParsableSize(modules);
  const gaps = new GapLog();
  const facts = await factsOf(modules, gaps, progress);
  progress.status('Following environments from module to module');
  const linked = link(facts, gaps);
  return { method: 'source', ...linked, gaps: gaps.gaps() };
}
