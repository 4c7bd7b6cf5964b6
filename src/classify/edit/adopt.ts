// Takes the tool's own decisions into a root that was copied before they were made.
import { isSeq } from 'yaml';
import { Refusal } from '../../support/errors.js';
import type { Classification, Entry, NameSet } from '../classification.js';
import { FORMATS } from '../files/schema.js';
import { SHARED } from '../files/source-file.js';
import { decisionOn, familyOf, isEntry, shippedDecisionOn } from '../lookup.js';
import type { CompiledRoot } from '../rules/compile.js';
import { namesOfNewAgent } from './adopt-agents.js';
import { decide, removeEntry } from './decide.js';
import type { Editor } from './editor.js';
import { fileFor } from './filing.js';
import { forget } from './forget.js';
import { confirmMember, leaveFamily } from './members.js';

/** With the names that their conditions, their sets and a new agent's profile speak of, where the root has not decided on those. */
export function withCompanions(classification: Classification, names: readonly string[]): string[] {
  const shipped = classification.shipped();
  const all = new Set(names);
  for (const name of all) {
    const { beside = [], staysWith = [] } = shipped?.entries.get(name) ?? {};
    const led = shipped?.sets.filter(({ lead }) => lead === name) ?? [];
    for (const other of [
      ...beside,
      ...staysWith,
      ...namesOfNewAgent(classification, name),
      ...led.flatMap((set) => [...set.names, ...set.beside, ...set.unless]),
    ]) {
      if (!decisionOn(classification, other) && shippedDecisionOn(classification, other)) all.add(other);
    }
  }
  return [...all];
}

function fileAsSetting(editor: Editor, classification: Classification, { name, owner }: Entry): string {
  const file = fileFor(owner, 'settings');
  const comment = removeEntry(editor, classification.entries.get(name));
  editor.add(file, 'settings', name).commentBefore = comment;
  leaveFamily(editor, classification, name, 'config');
  return file;
}

/** Gives the file that changes. */
export function adopt(editor: Editor, root: CompiledRoot, name: string): string {
  const { classification } = root;
  const theirs = shippedDecisionOn(classification, name);
  if (!theirs) throw new Refusal(`harness-env has no decision on ${name} to adopt; decide with --as or --undetermined`);
  if (classification.isOverlay) return forget(editor, classification, name);

  const family = familyOf(classification, name);
  if (!isEntry(theirs) && family?.class === theirs.class) {
    removeEntry(editor, classification.entries.get(name));
    return confirmMember(editor, family, name);
  }
  const { class: kind, reason = '', harm, link, owner = SHARED } = theirs;
  const model = isEntry(theirs) ? theirs : undefined;
  if (model && !reason) return fileAsSetting(editor, classification, model);
  return decide(editor, root, name, { class: kind, reason, harm, link, owner, model });
}

/** Names that work only together must go together here too. */
export function adoptSets(editor: Editor, classification: Classification, adopted: readonly string[]): void {
  const keyOf = ({ lead, beside }: NameSet): string => [lead, ...beside].join();
  const hasEntry = (name: string): boolean => adopted.includes(name) || classification.entries.has(name);
  for (const set of classification.isOverlay ? [] : (classification.shipped()?.sets ?? [])) {
    const own = classification.sets.find((one) => keyOf(one) === keyOf(set));
    if (own) {
      const fresh = set.names.filter((name) => adopted.includes(name) && !own.names.includes(name));
      if (fresh.length === 0) continue;
      const index = classification.sets.filter(({ place }) => place.file === own.place.file).indexOf(own);
      const names = editor.entriesOf(own.place.file, 'sets')[index]?.get('names');
      if (isSeq(names))
        for (const name of fresh) editor.insert(names, editor.document(own.place.file).createNode(name));
    } else if (adopted.includes(set.lead)) {
      const { lead, beside, unless, reason, harm, link } = set;
      const conditions = Object.entries({ beside, unless }).filter(([, names]) => names.length > 0);
      const file = fileFor(set.owner, 'sets');
      const names = set.names.filter(hasEntry);
      editor.add(file, 'sets', { lead, names, ...Object.fromEntries(conditions), reason, harm, link });
      editor.raiseFormat(file, FORMATS.second);
    }
  }
}
