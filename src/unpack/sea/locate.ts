// Node finds its blob through postject, which keeps it in another place in each executable format.
import type { Container, Range, Region } from '../container/index.js';
import { struct } from '../container/struct.js';

const RESOURCE = 'NODE_SEA_BLOB';

const NOTE = struct({ nameSize: 'u32', size: 'u32', type: 'u32' });
/** Real executables have a handful. */
const MAX_NOTES = 1000;

const paddedToFour = (size: number): number => Math.ceil(size / 4) * 4;

/** A loader ignores notes that it can't read, so only a fault in the blob's own is damage. */
function inNotes({ file, tables }: Container): Range | undefined {
  const wanted = Buffer.from(`${RESOURCE}\0`);
  let notes = 0;
  for (const { offset, size } of tables.filter(({ name }) => name === 'PT_NOTE')) {
    const end = offset + size;
    for (let at = offset; at + NOTE.size + wanted.length <= end && notes < MAX_NOTES; notes++) {
      const note = file.record(NOTE, at, 'a note');
      const name = { offset: at + NOTE.size, size: note.nameSize };
      const contents = name.offset + paddedToFour(name.size);
      if (name.size === wanted.length && file.read(name, "a note's name").equals(wanted)) {
        if (contents + note.size > end) throw file.damaged("Node's blob runs past the end of its segment");
        return { offset: contents, size: note.size };
      }
      at = contents + paddedToFour(note.size);
    }
  }
  return undefined;
}

const DIRECTORY = struct({ stamps: 12, namedCount: 'u16', numberedCount: 'u16' });
const ENTRY = struct({ id: 'u32', target: 'u32' });
const NAME = struct({ length: 'u16' });
const LEAF = struct({ rva: 'u32', size: 'u32' });
/** In an entry's id it marks the offset of a name, and in its target that of a directory. */
const INDIRECT = 2 ** 31;
const RT_RCDATA = 10;

type Entry = ReturnType<typeof ENTRY.decode>;

/** Resources are a tree of three levels: type, name and language. Its offsets count from its root. */
function inResources(container: Container, root: Region): Range | undefined {
  const { file } = container;
  const entriesUnder = ({ target }: Pick<Entry, 'target'>): Entry[] => {
    if (target < INDIRECT) throw file.damaged('its tree of resources ends too early');
    const at = root.offset + target - INDIRECT;
    const { namedCount, numberedCount } = file.record(DIRECTORY, at, 'a directory of resources');
    return file.records(ENTRY, at + DIRECTORY.size, namedCount + numberedCount, 'a directory of resources');
  };
  const isBlob = ({ id }: Entry): boolean => {
    const at = root.offset + id - INDIRECT;
    if (id < INDIRECT || file.record(NAME, at, "a resource's name").length !== RESOURCE.length) return false;
    const name = file.read({ offset: at + NAME.size, size: 2 * RESOURCE.length }, "a resource's name");
    return name.toString('utf16le') === RESOURCE;
  };

  const rawData = entriesUnder({ target: INDIRECT }).find(({ id }) => id === RT_RCDATA);
  const named = rawData && entriesUnder(rawData).find(isBlob);
  if (!named) return undefined;
  const [language] = entriesUnder(named);
  const leaf = language && file.record(LEAF, root.offset + language.target, "the resource of Node's blob");
  const offset = leaf && container.offsetOf(container.base + leaf.rva, leaf.size);
  if (!leaf || offset === undefined) throw file.damaged("Node's blob lies outside every section");
  return { offset, size: leaf.size };
}

/** Where the blob of a Node single executable lies. Any other executable has none. */
export function findBlob(container: Container): Range | undefined {
  if (container.format === 'elf') return inNotes(container);
  if (container.format === 'mach-o') return container.region(`__${RESOURCE}`);
  const root = container.region('RESOURCE');
  return root && inResources(container, root);
}
