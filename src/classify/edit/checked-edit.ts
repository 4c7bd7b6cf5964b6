import type { Ledger } from '../../ledger/ledger.js';
import { loadLedgers } from '../../ledger/store.js';
import { Refusal } from '../../support/errors.js';
import type { Root } from '../../support/root.js';
import type { FileChange } from '../../support/write.js';
import type { Classification } from '../classification.js';
import { lint } from '../lint/index.js';
import { parseClassification, readClassification } from '../load.js';
import { refuseOnErrors } from '../problem.js';
import { Editor } from './editor.js';

export type Edit<T> = (editor: Editor, classification: Classification, ledgers: readonly Ledger[]) => T;

/** Works out the files that an edit changes, and refuses it unless the whole classification is sound afterwards. */
export function checkedEdit<T>(root: Root, edit: Edit<T>): { result: T; changes: FileChange[] } {
  const ledgers = loadLedgers(root);
  const before = readClassification(root);
  refuseOnErrors(before.problems);
  const editor = new Editor(before.texts);
  const result = edit(editor, before.classification, ledgers);

  const after = parseClassification(editor.texts());
  const fault = [...after.problems, ...lint(after.classification, ledgers)].find(
    ({ severity }) => severity === 'error',
  );
  if (fault) throw new Refusal(`nothing was written, since ${fault.place.file} would be wrong: ${fault.message}`);
  return { result, changes: editor.changes(root) };
}
