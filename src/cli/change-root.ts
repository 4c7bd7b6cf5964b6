import { withRootLock } from '../support/lock.js';
import type { Root } from '../support/root.js';
import { type FileChange, writeTogether } from '../support/write.js';
import { print, progress, stdoutMayWait } from './terminal.js';

/** What a command has worked out, and not yet done. */
export interface Outcome {
  changes: FileChange[];
  /** For stdout. */
  output: string;
}

/**
 * Lands the changes, and gives the step that remains. Output to a file, which can fail, is written before they land, so
 * that exit 2 still means that nothing changed. Output to a reader, which can't fail but can wait, is written afterwards.
 */
function land({ changes, output }: Outcome, journalIn?: string): () => void {
  const printOutput = (): void => print(output);
  const later = stdoutMayWait();
  writeTogether(changes, { journalIn, whenStaged: later ? undefined : printOutput });
  return later ? printOutput : () => {};
}

/** For changes outside any root. */
export function carryOut(outcome: Outcome): void {
  land(outcome)();
}

/** The one way in which a root changes: `plan` reads it under its lock, and all that it asks for lands together. */
export async function changeRoot<Planned extends Outcome>(
  root: Root,
  plan: () => Planned | Promise<Planned>,
): Promise<Planned> {
  const { planned, rest } = await withRootLock(root, progress, async () => {
    const outcome = await plan();
    return { planned: outcome, rest: land(outcome, root.folder) };
  });
  rest();
  return planned;
}
