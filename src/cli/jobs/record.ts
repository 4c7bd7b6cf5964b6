import { type Results, record } from '../../ledger/record.js';
import { ledgerChanges, loadLedgers } from '../../ledger/store.js';
import { pathInRoot, type Root } from '../../support/root.js';
import { changeRoot } from '../change-root.js';
import { progress } from '../terminal.js';

/** `--write` of `scan`, `observe` and `trace`: adds results to the root's ledger, prints `output`, and says what changed. */
export async function recordResults(root: Root, results: Results, output: string): Promise<void> {
  const { changes } = await changeRoot(root, () => {
    const before = loadLedgers(root);
    return { changes: ledgerChanges(root, record(before, [results]), before), output };
  });
  const written = changes.map(({ path }) => pathInRoot(root, path));
  progress.note(written.length > 0 ? `Wrote ${written.join(', ')}.` : 'The ledger already had this.');
}
