import type { Results } from '../../ledger/record.js';
import { loadLedgers, recordIn } from '../../ledger/store.js';
import { pathInRoot, type Root } from '../../support/root.js';
import { changeRoot } from '../change-root.js';
import { progress } from '../terminal.js';

/** `--write` of `scan`, `observe` and `trace`: adds results to the root's ledger, prints `output`, and says what changed. */
export async function recordResults(root: Root, results: Results, output: string): Promise<void> {
  const { changes } = await changeRoot(root, () => ({ ...recordIn(root, loadLedgers(root), [results]), output }));
  const written = changes.map(({ path }) => pathInRoot(root, path));
  progress.note(written.length > 0 ? `Wrote ${written.join(', ')}.` : 'The ledger already had this.');
}
