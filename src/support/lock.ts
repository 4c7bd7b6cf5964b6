import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf, Refusal } from './errors.js';
import type { Progress } from './progress.js';
import { type Root, requireWritable } from './root.js';
import { repairWrites, writing } from './write.js';

const LOCK = '.harness-env.lock';

/** The lock of a killed command is taken over after this long. */
const STALE_MS = 15_000;
const RETRIES = { retries: 300, factor: 1, minTimeout: 100, randomize: true };

export function isLocked({ folder }: Root): boolean {
  return existsSync(join(folder, LOCK));
}

async function takeLock(root: Root, progress: Progress): Promise<() => Promise<void>> {
  const { folder } = root;
  // Once it is loaded, Ctrl-C waits for synchronous work, such as the landing of files, to end.
  const { lock } = await import('proper-lockfile');
  // It would also die of the signal that comes with a write past `ulimit -f`, unless somebody else listens.
  if (process.listenerCount('SIGXFSZ') === 1) process.on('SIGXFSZ', () => {});
  if (isLocked(root)) progress.status(`Waiting for another command to finish with ${folder}`);
  return lock(folder, { lockfilePath: join(folder, LOCK), stale: STALE_MS, retries: RETRIES }).catch((error) =>
    writing(folder, () => {
      if (codeOf(error) !== 'ELOCKED') throw error;
      throw new Refusal(`another command is still writing to ${folder}; try again when it has ended`);
    }),
  );
}

/** Runs a read-change-write of a root while no other command does, so that neither loses the other's change. */
export async function withRootLock<T>(root: Root, progress: Progress, work: () => T | Promise<T>): Promise<T> {
  requireWritable(root);
  const release = await takeLock(root, progress);
  try {
    const repair = repairWrites(root.folder);
    if (repair) progress.note(`A command was interrupted in ${root.folder}; its writes are now ${repair}.`);
    return await work();
  } finally {
    await release();
  }
}
