import { parentPort, workerData } from 'node:worker_threads';
import { sha256OfFile } from '../support/file-digest.js';

parentPort?.postMessage((workerData as string[]).map(sha256OfFile));
