import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, Refusal } from './errors.js';
import type { Progress } from './progress.js';
import { type Root, requireWritable } from './root.js';
import { repairWrites, writing } from './write.js';

const LOCK = '.harness-env.lock';

/** The lock of a killed command is taken over after this long. */
const STALE_MS = 15_000;
const PATIENCE_MS = 60_000;
const PAUSE_MS = 100;

export function isLocked({ folder }: Root): boolean {
  return existsSync(join(folder, LOCK));
}

async function takeLock({ folder }: Root, progress: Progress): Promise<() => void> {
  // Once it is loaded, Ctrl-C waits for synchronous work to end, and then removes the lock. So the lock is taken and
  // released synchronously too.
  const { lockSync } = await import('proper-lockfile');
  // It would also die of the signal that comes with a write past `ulimit -f`, unless somebody else listens.
  if (process.listenerCount('SIGXFSZ') === 1) process.on('SIGXFSZ', () => {});
  const attempt = (): (() => void) | undefined => {
    try {
      return lockSync(folder, { lockfilePath: join(folder, LOCK), stale: STALE_MS });
    } catch (error) {
      if (codeOf(error) === 'ELOCKED') return undefined;
      throw error;
    }
  };
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(PAUSE_MS)) {
    const release = writing(folder, attempt);
    if (release) return release;
    progress.status(`Waiting for another command to finish with ${folder}`);
  }
  throw new Refusal(`another command is still writing to ${folder}; try again when it has ended`);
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
    release();
  }
}
