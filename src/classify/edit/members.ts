// A family lists the members that somebody has looked at. An overlay lists those of the tool's families apart.
import { isSeq, type YAMLSeq } from 'yaml';
import type { Class, Classification, Family } from '../classification.js';
import { FORMATS } from '../files/schema.js';
import { familyOf, isMarkerClass } from '../lookup.js';
import { type Editor, nameOf } from './editor.js';
import { fileFor } from './filing.js';

function listOf(editor: Editor, { prefix, place }: Family, key: 'matches' | 'nearMisses'): YAMLSeq | undefined {
  if (place.shipped) return undefined;
  const stored = editor.entriesOf(place.file).find((entry) => entry.get('family') === prefix);
  const list = stored?.get(key);
  return isSeq(list) ? list : undefined;
}

/** Gives whether the list had it. */
function takeFrom(list: YAMLSeq | undefined, name: string): boolean {
  const index = list?.items.findIndex((item) => nameOf(item) === name) ?? -1;
  if (index >= 0) list?.items.splice(index, 1);
  return index >= 0;
}

/** Gives the file that listed the name as a member, if one of the root's own did. */
export function removeMember(editor: Editor, classification: Classification, name: string): string | undefined {
  const confirmed = classification.confirmed.get(name);
  if (confirmed) editor.remove(confirmed.file, name);
  const family = familyOf(classification, name);
  const wasListed = family?.matches.includes(name) && takeFrom(listOf(editor, family, 'matches'), name);
  return wasListed ? family?.place.file : confirmed?.file;
}

/** For a name that its family is about to drop again. */
export function removeNearMiss(editor: Editor, classification: Classification, name: string): void {
  const family = familyOf(classification, name);
  if (family?.nearMisses.includes(name)) takeFrom(listOf(editor, family, 'nearMisses'), name);
}

/** A family's examples must stay true: a member that gets another class is no match of it any more. */
export function leaveFamily(editor: Editor, classification: Classification, name: string, kind: Class): void {
  const family = familyOf(classification, name);
  if (!family) return;
  if (isMarkerClass(kind)) removeNearMiss(editor, classification, name);
  if (family.class === kind || !removeMember(editor, classification, name) || isMarkerClass(kind)) return;
  listOf(editor, family, 'nearMisses')?.add(editor.document(family.place.file).createNode(name));
}

/** Lists a name among a family's members, and gives the file. `overrules` says that the tool has an entry for it. */
export function confirmMember(editor: Editor, family: Family, name: string, overrules = false): string {
  const matches = listOf(editor, family, 'matches');
  const file = matches ? family.place.file : fileFor(family.owner, 'confirmed');
  if (matches) {
    takeFrom(listOf(editor, family, 'nearMisses'), name);
    if (!family.matches.includes(name)) editor.insert(matches, editor.document(file).createNode(name));
  } else if (overrules || !family.matches.includes(name)) {
    editor.add(file, 'confirmed', name);
    editor.raiseFormat(file, FORMATS.third);
  }
  return file;
}
