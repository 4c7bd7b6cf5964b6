import { Refusal } from '../../support/errors.js';
import { counted } from '../../support/text.js';
import type { BinaryFile, Container, Range } from '../container/index.js';
import { struct } from '../container/struct.js';
import { type Footer, findFooter } from './footer.js';

export interface SourceModule {
  /** As imports spell it, such as `/$bunfs/root/chunk-1.js`. For a script on disk, its path. */
  name: string;
  bytes: Buffer;
  encoding: 'latin1' | 'utf8' | 'utf16le';
}

/** A module of the harness's own code. The size is 0 where the build ships without its source. */
export interface GraphModule extends Range {
  name: string;
  encoding: SourceModule['encoding'];
}

export interface Graph {
  /** All of it in the file, with any compiled code. */
  extent: Range;
  modules: GraphModule[];
  /** Files that are only carried along: a web app, prompts, native add-ons. */
  assets: (Range & { name: string })[];
}

/** Real builds have under 5,000. */
const MAX_MODULES = 200_000;
const MAX_NAME_BYTES = 4096;
/** No real source has this many NULs in a row. */
const WIPED = Buffer.alloc(64);

/** A record starts with these. Pointers to a source map and bytecode follow, and newer Bun has two more. */
const POINTERS = struct({ nameOffset: 'u32', nameSize: 'u32', offset: 'u32', size: 'u32' });
/** A record ends with these. */
const TRAITS = struct({ encoding: 'u8', loader: 'u8', format: 'u8', side: 'u8' });

interface RecordLayout {
  size: number;
  /** By their number. Bun decodes code that is marked as binary, 0, as UTF-8. */
  encodings: SourceModule['encoding'][];
}
const RECORD_LAYOUTS: RecordLayout[] = [
  { size: 52, encodings: ['utf8', 'latin1', 'utf16le'] },
  { size: 36, encodings: ['utf8', 'latin1', 'utf8'] },
];

/** The loaders up to this one are jsx, js, ts and tsx. All are plain JavaScript once bundled. */
const LAST_CODE_LOADER = 3;
const BROWSER_SIDE = 1;
const VIRTUAL_ROOT = /^(\/\$bunfs\/|B:[/\\]~BUN[/\\])/;

type Entry = Range & ReturnType<typeof TRAITS.decode> & { name: string };

/** The table's entries, if it has this layout: then every one has a name in Bun's virtual file system. */
function readEntries(file: BinaryFile, extent: Range, table: Range, layout: RecordLayout): Entry[] | undefined {
  if (table.size % layout.size !== 0) return undefined;
  if (table.size / layout.size > MAX_MODULES) {
    throw new Refusal(
      `${file.path} lists more than the limit of ${counted(MAX_MODULES, 'module')}; name a harness's own binary`,
    );
  }
  return file.reading((read) => {
    const records = read(table, "Bun's module table");
    const entries: Entry[] = [];
    for (let at = 0; at < table.size; at += layout.size) {
      const { nameOffset, nameSize, offset, size } = POINTERS.decode(records, at);
      if (nameSize > MAX_NAME_BYTES || nameOffset + nameSize > extent.size) return undefined;
      const name = read({ offset: extent.offset + nameOffset, size: nameSize }, "a module's name").toString();
      if (!VIRTUAL_ROOT.test(name)) return undefined;
      const traits = TRAITS.decode(records, at + layout.size - TRAITS.size);
      entries.push({ name, offset: extent.offset + offset, size, ...traits });
    }
    return entries;
  });
}

/** Whether one more record follows the table, as when the table's size is damaged. */
function isCutShort(file: BinaryFile, { extent, table }: Footer, layout: RecordLayout): boolean {
  const next = { offset: table.offset + table.size, size: layout.size };
  return (
    next.offset + next.size <= extent.offset + extent.size && readEntries(file, extent, next, layout) !== undefined
  );
}

function isCode({ loader, side }: Entry): boolean {
  return loader <= LAST_CODE_LOADER && side !== BROWSER_SIDE;
}

function graphOf(file: BinaryFile, { extent, entryIndex }: Footer, layout: RecordLayout, entries: Entry[]): Graph {
  if (entries.some(({ offset, size }) => offset + size > extent.offset + extent.size)) {
    throw file.damaged("a module's offset points outside Bun's module graph");
  }
  const entryPoint = entries[entryIndex];
  if (!entryPoint || !isCode(entryPoint)) throw file.damaged("Bun's module table has no JavaScript entry point");

  const modules = entries.filter(isCode).map(({ name, offset, size, encoding: number }) => {
    const encoding = layout.encodings[number];
    if (!encoding) throw file.damaged(`a module has the unknown encoding ${number}`);
    return { name, offset, size, encoding };
  });
  const filled = modules.filter(({ size }) => size > 0).sort((a, b) => a.offset - b.offset);
  if (filled.some(({ offset, size }, index) => offset + size > (filled[index + 1]?.offset ?? Infinity))) {
    throw file.damaged("modules overlap in Bun's module graph");
  }
  return { extent, modules, assets: entries.filter((entry) => !isCode(entry)) };
}

/** Lists the files in a Bun executable, and reads none of them. An executable of another kind has no graph. */
export function readGraph(container: Container): Graph | undefined {
  const { file } = container;
  const footer = findFooter(container);
  if (!footer) return undefined;
  for (const layout of RECORD_LAYOUTS) {
    const entries = readEntries(file, footer.extent, footer.table, layout);
    if (!entries) continue;
    if (isCutShort(file, footer, layout)) throw file.damaged("the size of Bun's module table leaves out some modules");
    return graphOf(file, footer, layout, entries);
  }
  throw file.damaged("Bun's module table has offsets that point at no module, or a layout that is not known");
}

/** The modules that have source. One that is wiped is left to the parser, as a gap; more show a damaged file. */
export function readSources({ file }: Container, graph: Graph): SourceModule[] {
  const modules = file.reading((read) =>
    graph.modules
      .filter(({ size }) => size > 0)
      .map((module) => ({ name: module.name, bytes: read(module, 'a module'), encoding: module.encoding })),
  );
  const wiped = modules.filter(({ bytes }) => bytes.includes(WIPED)).length;
  if (wiped > 1) throw file.damaged(`the source of ${counted(wiped, 'module')} is overwritten with zeros`);
  return modules;
}
