// Checks the code of one file, and answers with the line of its refusal, or with nothing.
import { parentPort, workerData } from 'node:worker_threads';
import { Refusal } from '../../../support/errors.js';
import { openContainer, type Region } from '../../../unpack/container/index.js';
import { FunctionTable } from '../image/functions.js';
import { processorFor } from '../processors.js';
import { requireSoundCode } from './index.js';

const { path, code } = workerData as { path: string; code: Region[] };
try {
  const container = openContainer(path);
  const functions = new FunctionTable(container, code);
  requireSoundCode({ container, code, functions, processor: await processorFor(container) });
  parentPort?.postMessage(undefined);
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  parentPort?.postMessage(error.message);
}
