import { Refusal } from '../../support/errors.js';
import type { Classification } from '../classification.js';
import { decisionOn, familyOf } from '../lookup.js';
import { placeText } from '../problem.js';
import { removeEntry } from './decide.js';
import type { Editor } from './editor.js';
import { removeMember, removeNearMiss } from './members.js';

/** Takes the root's own decision on a name away, and gives the file that held it. */
export function forget(editor: Editor, classification: Classification, name: string): string {
  const entry = classification.entries.get(name);
  removeEntry(editor, entry);
  removeNearMiss(editor, classification, name);
  const listedIn = removeMember(editor, classification, name);
  const file = entry && !entry.place.shipped ? entry.place.file : listedIn;
  if (file) return file;
  const decision = decisionOn(classification, name) ?? familyOf(classification, name);
  throw new Refusal(
    decision
      ? `${name} has no entry here, and follows ${placeText(decision.place)}; overrule that with --as or --undetermined`
      : `${name} has no entry to forget`,
  );
}
