import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { Refusal } from '../../../support/errors.js';
import { PACKAGE_FOLDER } from '../../../support/files.js';
import { type Executable, requireSoundCode } from './index.js';

const WORKER = join(PACKAGE_FOLDER, 'dist/scan/native/damage/worker.js');

/** Less code than this is checked about as soon as a thread has started and loaded its decoder. */
const WORTH_A_THREAD_BYTES = 2 ** 26;

/** As `requireSoundCode`. The thread starts at once: call this first, and await it after other work. */
export async function requireSoundCodeInThread({ container, code }: Executable): Promise<void> {
  const worker = new Worker(WORKER, { workerData: { path: container.file.path, code }, execArgv: [] });
  const [refusal] = await once(worker, 'message');
  if (refusal) throw new Refusal(refusal);
}

/** Does `work`, and checks the code meanwhile if there is much of it. Damage is reported before what it made `work` throw. */
export async function withSoundCode<Result>(executable: Executable, work: () => Result): Promise<Result> {
  const size = executable.code.reduce((sum, section) => sum + section.size, 0);
  const isLarge = size >= WORTH_A_THREAD_BYTES && executable.container.file.isOnDisk;
  const checked = isLarge ? requireSoundCodeInThread(executable) : requireSoundCode(executable);
  try {
    return work();
  } finally {
    await checked;
  }
}
