import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { codeOf, Refusal } from '../../support/errors.js';
import { printable } from '../../support/text.js';
import type { SourceModule } from '../../unpack/bun/graph.js';
import type { ModuleReading } from './facts.js';
import { readModule } from './read-module.js';

/** The compiled worker, whether this file runs from dist/ or, under test, from src/. */
const WORKER = new URL('../../../dist/scan/javascript/worker.js', import.meta.url);
/** Each thread compiles the parser and the walk anew, so more of them would buy little time with much memory. */
const MAX_THREADS = 2;
/** What is worth one message to a thread. Source that fits in one batch isn't worth a thread. */
const BATCH_BYTES = 256 * 1024;
/** How much of the smallest modules is read first. */
const OPENING_BYTES = 2 * 2 ** 20;
/** Room for a module that must be parsed whole. A higher limit than needed makes V8 collect too late. */
const HEAP_PER_SOURCE = 60;
const MIN_HEAP_MB = 500;

type OnReading = (module: SourceModule, reading: ModuleReading) => void;

export function sizeOf(modules: SourceModule[]): number {
  return modules.reduce((sum, { bytes }) => sum + bytes.length, 0);
}

/**
 * The largest come early, so that the threads end together, but not first. V8 would learn from a large tree to put all
 * nodes among the old objects, and would compile for the little syntax that one library uses. That costs a quarter more.
 */
function batchesOf(modules: SourceModule[]): SourceModule[][] {
  const batches: SourceModule[][] = [];
  let room = 0;
  for (const module of modules.toSorted((a, b) => b.bytes.length - a.bytes.length)) {
    if (room <= 0) {
      batches.push([]);
      room = BATCH_BYTES;
    }
    batches.at(-1)?.push(module);
    room -= module.bytes.length;
  }
  const opening: SourceModule[][] = [];
  let size = 0;
  for (const batch of batches.toReversed()) {
    size += sizeOf(batch);
    if (size <= OPENING_BYTES) opening.push(batch);
  }
  return [...opening, ...batches.slice(0, batches.length - opening.length)];
}

async function ask(worker: Worker, batch: SourceModule[]): Promise<ModuleReading[]> {
  // Copied, since a view would take all of the buffer behind it along.
  const copies = batch.map((module) => ({ ...module, bytes: new Uint8Array(module.bytes) }));
  worker.postMessage(
    copies,
    copies.map(({ bytes }) => bytes.buffer),
  );
  try {
    const [readings] = await once(worker, 'message');
    return readings;
  } catch (error) {
    if (codeOf(error) !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    throw new Refusal(
      `${printable(batch[0]?.name ?? '')} takes far more memory to parse than its size explains; check that it is the vendor's own file`,
    );
  }
}

async function readInThreads(modules: SourceModule[], onReading: OnReading): Promise<void> {
  const batches = batchesOf(modules);
  const work = async (worker: Worker): Promise<void> => {
    for (let batch = batches.shift(); batch; batch = batches.shift()) {
      const readings = await ask(worker, batch);
      for (const [index, module] of batch.entries()) onReading(module, readings[index] as ModuleReading);
    }
  };
  const largestMb = modules.reduce((most, { bytes }) => Math.max(most, bytes.length), 0) / 2 ** 20;
  const maxOldGenerationSizeMb = Math.max(MIN_HEAP_MB, Math.ceil(HEAP_PER_SOURCE * largestMb));
  const resourceLimits = { maxYoungGenerationSizeMb: 48, maxOldGenerationSizeMb, stackSizeMb: 4 };
  const length = Math.min(availableParallelism(), MAX_THREADS, batches.length);
  const workers = Array.from({ length }, () => new Worker(WORKER, { resourceLimits, execArgv: [] }));
  try {
    await Promise.all(workers.map(work));
  } finally {
    for (const worker of workers) void worker.terminate();
  }
}

/** Hands over the reading of each module, in no fixed order. If `onReading` throws, the rest goes unread. */
export async function readModules(modules: SourceModule[], onReading: OnReading): Promise<void> {
  if (sizeOf(modules) > BATCH_BYTES) return readInThreads(modules, onReading);
  for (const module of modules) onReading(module, readModule(module));
}
