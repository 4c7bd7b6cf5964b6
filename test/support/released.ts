import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT, scratch } from './cli.js';

export const SAMPLES = join(PROJECT, 'test/formats/samples/1');

/** A copy of a root that the first release wrote. */
export function releasedRoot() {
  const folder = scratch();
  cpSync(join(SAMPLES, 'root'), folder, { recursive: true });
  return folder;
}
