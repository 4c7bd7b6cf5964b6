// Changes classification files through their syntax trees, which keeps comments and order.
import { join } from 'node:path';
import { type Document, isMap, isNode, isScalar, isSeq, type Node, type YAMLMap, YAMLSeq } from 'yaml';
import type { Root } from '../../support/root.js';
import { byCodePoint } from '../../support/text.js';
import type { FileChange } from '../../support/write.js';
import { FORMATS } from '../files/schema.js';
import { parseSource, type Texts } from '../files/source-file.js';

const SECTIONS_OF_NAMES = ['entries', 'settings', 'accepted', 'undetermined', 'confirmed'];
const LAYOUT = { lineWidth: 120, flowCollectionPadding: false };

export function nameOf(item: unknown): string | undefined {
  const name = isMap(item) ? item.get('name') : isScalar(item) ? item.value : undefined;
  return typeof name === 'string' ? name : undefined;
}

function joined(...comments: (string | null | undefined)[]): string | undefined {
  return comments.filter(Boolean).join('\n') || undefined;
}

function commentsWithin(node: Node): string | undefined {
  const parts = isMap(node) ? node.items.flatMap(({ key, value }) => [key, value]).filter(isNode) : [];
  return joined(...parts.flatMap((part) => [part.commentBefore, part.comment]), node.comment);
}

export class Editor {
  private readonly opened = new Map<string, Document>();

  constructor(private readonly before: Texts) {}

  /** A new file starts in the first format, which every release reads. */
  document(file: string): Document {
    const text = this.before.get(file)?.trim() ? this.before.get(file) : undefined;
    const document = this.opened.get(file) ?? parseSource(file, text ?? `format: ${FORMATS.first}\n`).document;
    this.opened.set(file, document);
    return document;
  }

  /** A file that holds only comments gets its format. */
  private writable(file: string): Document {
    const document = this.document(file);
    if (!document.has('format')) document.contents = document.createNode({ format: FORMATS.first });
    return document;
  }

  /** A top-level list, which is made if it is missing. */
  section(file: string, key: string): YAMLSeq {
    const document = this.writable(file);
    const found = document.get(key, true);
    const section = isSeq(found) ? found : new YAMLSeq();
    if (isScalar(found)) section.commentBefore = joined(found.commentBefore, found.comment);
    if (section.items.length === 0) section.flow = false;
    document.set(key, section);
    return section;
  }

  set(file: string, key: string, value: unknown): void {
    const document = this.writable(file);
    document.set(key, document.createNode(value));
  }

  /** For a file that is about to hold something which earlier formats lack. */
  raiseFormat(file: string, format: string): void {
    const document = this.document(file);
    if (Number(document.get('format')) < Number(format)) document.set('format', format);
  }

  /** Adds a name, or keys and values, to a top-level list. */
  add(file: string, key: string, value: unknown, options?: { flow: boolean }): Node {
    const section = this.section(file, key);
    const item = this.document(file).createNode(value, options);
    this.insert(section, item);
    return item;
  }

  /** Puts an item in its place if the list is sorted by name, and else at its end. */
  insert(list: YAMLSeq, item: Node): void {
    const names = list.items.map((other) => nameOf(other) ?? '');
    const sorted = names.every((name, index) => name !== '' && byCodePoint(names[index - 1] ?? '', name) < 0);
    const after = sorted ? names.findIndex((name) => byCodePoint(name, nameOf(item) ?? '') > 0) : -1;
    list.items.splice(after < 0 ? names.length : after, 0, item);
  }

  entriesOf(file: string, section = 'entries'): YAMLMap[] {
    const entries = this.document(file).get(section);
    return isSeq(entries) ? entries.items.filter((item) => isMap(item)) : [];
  }

  /** Takes a name out of a file, and gives the comments that were about it alone. */
  remove(file: string, name: string): string | undefined {
    const document = this.document(file);
    for (const key of SECTIONS_OF_NAMES) {
      const groups = this.entriesOf(file, key).map((entry) => ({ entry, list: entry.get('names') }));
      for (const { entry, list } of [{ entry: undefined, list: document.get(key) }, ...groups]) {
        const item = isSeq(list) ? list.items.find((candidate) => nameOf(candidate) === name) : undefined;
        if (!isSeq(list) || !isNode(item)) continue;
        const comments = takeOut(list, item);
        return entry && list.items.length === 0 ? joined(takeOut(this.section(file, key), entry), comments) : comments;
      }
    }
    return undefined;
  }

  /** All files as they would be saved. */
  texts(): Texts {
    const changed = [...this.opened].map(([file, document]): [string, string] => {
      const text = document.toString(LAYOUT);
      return [file, this.before.get(file)?.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text];
    });
    return new Map([...this.before, ...changed]);
  }

  changes(root: Root): FileChange[] {
    const changed = [...this.texts()].filter(([file, text]) => text !== this.before.get(file));
    return changed.map(([file, text]) => ({ path: join(root.folder, file), text }));
  }
}

/** A comment above an item may head the ones after it too, so it stays in the list. */
function takeOut(list: YAMLSeq, item: Node): string | undefined {
  const index = list.items.indexOf(item);
  list.items.splice(index, 1);
  const next = list.items[index];
  if (!isNode(next)) return joined(item.commentBefore, commentsWithin(item));
  next.commentBefore = joined(item.commentBefore, next.commentBefore);
  next.spaceBefore ||= item.spaceBefore;
  return commentsWithin(item);
}
