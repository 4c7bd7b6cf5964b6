import { loadLedgers } from '../../ledger/store.js';
import { Refusal } from '../../support/errors.js';
import type { Root } from '../../support/root.js';
import type { FileChange } from '../../support/write.js';
import { lint } from '../lint/index.js';
import { parseClassification, readClassification } from '../load.js';
import { type Problem, placeText, refuseOnErrors } from '../problem.js';
import { tableFaults } from '../rules/check.js';
import { type CompiledRoot, compileRoot } from '../rules/compile.js';
import { Editor } from './editor.js';

export interface Edited<T> {
  result: T;
  before: CompiledRoot;
  after: CompiledRoot;
  changes: FileChange[];
}

function refuse(fault: Problem | undefined): void {
  if (!fault) return;
  const file = placeText(fault.place).replace(/:\d+$/, '');
  throw new Refusal(`nothing was written, since ${file} would be wrong: ${fault.message}`);
}

/** Works out the files that an edit changes, and refuses it unless the whole classification is sound afterwards. */
export function checkedEdit<T>(root: Root, edit: (editor: Editor, before: CompiledRoot) => T): Edited<T> {
  const ledgers = loadLedgers(root);
  const { texts, classification, problems } = readClassification(root);
  refuseOnErrors(problems);
  const before = compileRoot(classification, ledgers);
  const editor = new Editor(texts);
  const result = edit(editor, before);

  const parsed = parseClassification(editor.texts(), root);
  refuse([...parsed.problems, ...lint(parsed.classification, ledgers)].find(({ severity }) => severity === 'error'));
  const after = compileRoot(parsed.classification, ledgers);
  // Faults that were there before must not block the edits that mend them, one by one. Their lines may move.
  const wording = ({ message }: Problem): string => message.replace(/:\d+/g, '');
  const faults = tableFaults(after);
  const old = faults.length > 0 ? tableFaults(before).map(wording) : [];
  refuse(faults.find((fault) => !old.includes(wording(fault))));
  return { result, before, after, changes: editor.changes(root) };
}
