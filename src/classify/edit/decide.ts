import { isMap, isNode, isSeq, type YAMLMap, YAMLSeq } from 'yaml';
import type { Ledger } from '../../ledger/ledger.js';
import { Refusal } from '../../support/errors.js';
import type { Class, Classification, Entry, Harm } from '../classification.js';
import { FORMAT, SECOND_FORMAT_KEYS } from '../files/schema.js';
import { SHARED } from '../files/source-file.js';
import { familyOf, isMarkerClass } from '../lookup.js';
import { type Editor, nameOf } from './editor.js';
import { fileFor, harnessesWith, likelyOwner } from './filing.js';

export interface Decision {
  class: Class;
  reason: string;
  harm?: Harm;
  owner?: string;
  link?: string;
  beside?: string[];
  provider?: string;
  despiteRestriction?: string;
}

interface Context {
  classification: Classification;
  ledgers: readonly Ledger[];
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
  };
}

function sameFields(entry: YAMLMap, fields: Fields): boolean {
  const stored = entry.toJSON() as Fields;
  return !stored.family && Object.keys(fields).every((key) => String(stored[key]) === String(fields[key]));
}

/** Records one decision, and gives the file that holds it. */
export function decide(editor: Editor, context: Context, name: string, decision: Decision): string {
  const { classification, ledgers } = context;
  const old = classification.entries.get(name);
  // An entry stays with its owner, and one of shared/ stays there, unless it becomes a login, which needs an owner.
  const keepsOwner = old !== undefined && (old.owner !== undefined || decision.class !== 'login');
  const chosen = decision.owner ?? (keepsOwner ? old.owner : likelyOwner(ledgers, name));
  const owner = chosen === SHARED ? undefined : chosen;
  if (decision.class === 'login' && !owner) throw new Refusal(`whose login is ${name}? Say so with --harness`);
  const fields = fieldsOf(name, decision, old, ledgers);
  const stays = old?.reason !== undefined && old.class === decision.class && old.owner === owner;
  const file = stays ? old.place.file : fileFor(owner, decision.class);
  const entries = editor.section(file, 'entries');
  const document = editor.document(file);

  if (decision.class === 'restriction' || SECOND_FORMAT_KEYS.some((key) => fields[key])) document.set('format', FORMAT);

  const own = editor.entriesOf(file).find((entry) => nameOf(entry) === name);
  if (own) {
    for (const [key, value] of Object.entries(fields)) {
      if (value === undefined) own.delete(key);
      else if (String((own.toJSON() as Fields)[key]) !== String(value)) own.set(key, value);
    }
  } else {
    const comment = old && editor.remove(old.place.file, name);
    const twin = editor.entriesOf(file).find((entry) => sameFields(entry, fields));
    const item = document.createNode(twin ? name : { name, ...fields });
    item.commentBefore = comment;
    editor.insert(twin ? namesOf(twin) : entries, item);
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

/** A family's examples must stay true: a member that gets another class is no match of it any more. */
function leaveFamily(editor: Editor, classification: Classification, name: string, kind: Class): void {
  const family = familyOf(classification, name);
  if (!family?.matches.includes(name) || family.class === kind) return;
  const stored = editor.entriesOf(family.place.file).find((entry) => entry.get('family') === family.prefix);
  const [matches, nearMisses] = ['matches', 'nearMisses'].map((key) => (isMap(stored) ? stored.get(key) : undefined));
  if (!isSeq(matches) || !isSeq(nearMisses)) return;
  const moved = matches.items.filter((item) => nameOf(item) === name);
  matches.items = matches.items.filter((item) => !moved.includes(item));
  if (!isMarkerClass(kind)) nearMisses.items.push(...moved);
}
