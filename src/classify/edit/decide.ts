import { isMap, isNode, isSeq, type YAMLMap, YAMLSeq } from 'yaml';
import type { Ledger } from '../../ledger/ledger.js';
import { Refusal } from '../../support/errors.js';
import type { Class, Entry, Harm } from '../classification.js';
import { FORMATS, SECOND_FORMAT_KEYS } from '../files/schema.js';
import { knownOf } from '../lookup.js';
import type { CompiledRoot } from '../rules/compile.js';
import { type Editor, nameOf } from './editor.js';
import { fileFor, harnessesWith, ownerFor } from './filing.js';
import { leaveFamily } from './members.js';

export interface Decision {
  class: Class;
  reason: string;
  harm?: Harm;
  owner?: string;
  link?: string;
  beside?: string[];
  provider?: string;
  despiteRestriction?: string;
  /** The entry whose conditions it takes over, in place of the name's present one. */
  model?: Entry;
}

type Fields = Record<string, string | string[] | undefined>;

function unlessEmpty(list: string[] | undefined): string[] | undefined {
  return list?.length ? list : undefined;
}

/** What an entry keeps of the one that it replaces: whatever still fits its class and was not given anew. */
function fieldsOf(name: string, decision: Decision, old: Entry | undefined, ledgers: readonly Ledger[]): Fields {
  const same = old?.class === decision.class ? old : undefined;
  const isKey = decision.class === 'provider-key';
  const readBy = same?.readBy ?? (isKey ? harnessesWith(ledgers, name) : []);
  return {
    class: decision.class,
    reason: decision.reason,
    harm: decision.harm ?? (same?.reason === decision.reason ? same.harm : undefined),
    link: decision.link ?? old?.link,
    beside: unlessEmpty(decision.beside ?? same?.beside),
    staysWith: unlessEmpty(same?.staysWith),
    values: unlessEmpty(same?.values),
    defaults: unlessEmpty(same?.defaults),
    provider: decision.provider ?? same?.provider ?? (isKey ? name.split('_')[0]?.toLowerCase() : undefined),
    readBy: unlessEmpty(readBy),
    despiteRestriction: decision.despiteRestriction ?? same?.despiteRestriction,
    residue: same?.residue ? 'true' : undefined,
    modeSwitch: same?.modeSwitch ? 'true' : undefined,
    guardsServer: same?.guardsServer ? 'true' : undefined,
  };
}

function sameFields(entry: YAMLMap, fields: Fields): boolean {
  const stored = entry.toJSON() as Fields;
  return !stored.family && Object.keys(fields).every((key) => String(stored[key]) === String(fields[key]));
}

/** Takes a name's entry out of the root's own files, and gives the comments that were about it. */
export function removeEntry(editor: Editor, old: Entry | undefined): string | undefined {
  return old && !old.place.shipped ? editor.remove(old.place.file, old.name) : undefined;
}

/** Names with the same fields share one item. */
function insertEntry(
  editor: Editor,
  { file, section }: { file: string; section: string },
  name: string,
  fields: Fields,
  comment: string | undefined,
): void {
  const list = editor.section(file, section);
  const twin = editor.entriesOf(file, section).find((entry) => sameFields(entry, fields));
  const item = editor.document(file).createNode(twin ? name : { name, ...fields });
  item.commentBefore = comment;
  const known = isMap(item) ? item.get('known') : undefined;
  if (isSeq(known)) known.flow = true;
  editor.insert(twin ? namesOf(twin) : list, item);
}

/** Records one decision, and gives the file that holds it. */
export function decide(editor: Editor, root: CompiledRoot, name: string, decision: Decision): string {
  const { classification, ledgers } = root;
  const old = classification.entries.get(name);
  const owner = ownerFor(ledgers, name, old, decision);
  if (decision.class === 'login' && !owner) throw new Refusal(`whose login is ${name}? Say so with --harness`);
  const fields = fieldsOf(name, decision, decision.model ?? old, ledgers);
  const isOwnEntry = old?.reason !== undefined && !old.undeterminedWith && !old.place.shipped;
  const stays = isOwnEntry && old.class === decision.class && old.owner === owner;
  const file = stays ? old.place.file : fileFor(owner, decision.class);
  editor.section(file, 'entries');
  const needsSecondFormat = decision.class === 'restriction' || SECOND_FORMAT_KEYS.some((key) => fields[key]);
  if (needsSecondFormat) editor.raiseFormat(file, FORMATS.second);
  if (fields.guardsServer) editor.raiseFormat(file, FORMATS.fifth);

  const own = editor.entriesOf(file).find((entry) => nameOf(entry) === name);
  if (own) {
    for (const [key, value] of Object.entries(fields)) {
      if (value === undefined) own.delete(key);
      else if (String((own.toJSON() as Fields)[key]) !== String(value)) own.set(key, value);
    }
  } else {
    insertEntry(editor, { file, section: 'entries' }, name, fields, removeEntry(editor, old));
  }
  leaveFamily(editor, classification, name, decision.class);
  return file;
}

/** Names that share a reason share an entry: its `name` becomes `names`. */
function namesOf(entry: YAMLMap): YAMLSeq {
  const listed = entry.get('names');
  if (isSeq(listed)) return listed;
  const names = new YAMLSeq();
  const pair = entry.items.find(({ key }) => (nameOf(key) ?? key) === 'name');
  if (pair && isNode(pair.value)) names.add(pair.value);
  if (pair) Object.assign(pair, { key: 'names', value: names });
  return names;
}

/** Lets a name pass, and notes all that is known of it, so that it comes back when there is more. */
export function putOff(
  editor: Editor,
  { classification, ledgers }: CompiledRoot,
  name: string,
  { reason, link, owner: wanted }: Partial<Pick<Decision, 'reason' | 'link' | 'owner'>>,
): string {
  const old = classification.entries.get(name);
  const file = fileFor(ownerFor(ledgers, name, old, { class: 'config', owner: wanted }), 'undetermined');
  const fields = {
    known: knownOf(classification, ledgers, name),
    reason: reason ?? (old?.undeterminedWith ? old.reason : undefined),
    link: link ?? old?.link,
  };
  insertEntry(editor, { file, section: 'undetermined' }, name, fields, removeEntry(editor, old));
  editor.raiseFormat(file, FORMATS.third);
  leaveFamily(editor, classification, name, 'config');
  return file;
}
