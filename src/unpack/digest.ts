import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { sha256OfFile } from '../support/file-digest.js';
import { PACKAGE_FOLDER } from '../support/files.js';
import type { Build } from './build.js';

const WORKER = join(PACKAGE_FOLDER, 'dist/unpack/digest-worker.js');

/** Less than this is hashed sooner than a thread starts. */
const WORTH_A_THREAD_BYTES = 2 ** 24;

async function digestsOf(files: string[]): Promise<string[]> {
  if (files.reduce((sum, path) => sum + statSync(path).size, 0) < WORTH_A_THREAD_BYTES) return files.map(sha256OfFile);
  const [digests] = await once(new Worker(WORKER, { workerData: files, execArgv: [] }), 'message');
  return digests;
}

/**
 * The SHA-256 of a build's one file. For several, that of their own digests in hex, sorted, one to a line, so that
 * it does not depend on where they lie. A thread starts on it at once: call this first, and await it after other work.
 */
export async function sha256Of({ files }: Build): Promise<string> {
  const listing = (await digestsOf(files)).sort().join('\n');
  return files.length === 1 ? listing : createHash('sha256').update(`${listing}\n`).digest('hex');
}
