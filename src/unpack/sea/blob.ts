// The blob of a Node single executable, as Node's src/node_sea.cc writes it. Integers are little-endian.
import { Refusal } from '../../support/errors.js';
import type { BinaryFile, Container, Range } from '../container/index.js';
import { struct } from '../container/struct.js';
import { findBlob } from './locate.js';

export interface SeaFile extends Range {
  name: string;
}

export interface Sea {
  main: SeaFile;
  assets: SeaFile[];
}

const HEADER = struct({ magic: 'u32', flags: 'u32' });
const LENGTH = struct({ value: 'u64' });
const MAGIC = 0x0143da20;
const FLAGS = { noWarning: 1, snapshot: 2, codeCache: 4, assets: 8, execArgv: 16 };
const KNOWN_FLAGS = Object.values(FLAGS).reduce((all, flag) => all | flag);

/** The blob states no version, so the right layout is the one that accounts for every byte. */
interface Layout {
  /** How many one-byte options follow the flags: where more arguments may come from, then the script's module format. */
  options: number;
  hasPath: boolean;
}
const LAYOUTS: Layout[] = [
  { options: 2, hasPath: true },
  { options: 1, hasPath: true },
  { options: 0, hasPath: true },
  { options: 0, hasPath: false },
];

const MAX_ITEMS = 20_000;
const MAX_NAME_BYTES = 4096;
/** What a tool may add to align the blob's end. */
const MAX_PADDING = 15;
const UNNAMED_MAIN = 'main.js';

/** The bytes are not in the layout that is being tried. */
class Misfit extends Error {}

class Cursor {
  constructor(
    private readonly file: BinaryFile,
    private at: number,
    private readonly end: number,
  ) {}

  take(size: number): Range {
    if (size > this.end - this.at) throw new Misfit();
    this.at += size;
    return { offset: this.at - size, size };
  }

  private length(): number {
    return this.file.record(LENGTH, this.take(LENGTH.size).offset, "Node's blob").value;
  }

  string(): Range {
    return this.take(this.length());
  }

  name(): string {
    const range = this.string();
    if (range.size > MAX_NAME_BYTES) throw new Misfit();
    return this.file.read(range, "Node's blob").toString();
  }

  list<T>(item: () => T): T[] {
    const length = this.length();
    if (length > MAX_ITEMS) throw new Misfit();
    return Array.from({ length }, item);
  }

  requireEnd(): void {
    const rest = this.take(this.end - this.at);
    if (rest.size > MAX_PADDING || this.file.read(rest, "Node's blob").some(Boolean)) throw new Misfit();
  }
}

function readAs({ options, hasPath }: Layout, file: BinaryFile, blob: Range, flags: number): Sea | undefined {
  const cursor = new Cursor(file, blob.offset + HEADER.size, blob.offset + blob.size);
  try {
    cursor.take(options);
    const main = { name: hasPath ? cursor.name() : UNNAMED_MAIN, ...cursor.string() };
    if (flags & FLAGS.codeCache) cursor.string();
    const assets = flags & FLAGS.assets ? cursor.list(() => ({ name: cursor.name(), ...cursor.string() })) : [];
    if (flags & FLAGS.execArgv) cursor.list(() => cursor.string());
    cursor.requireEnd();
    return main.size > 0 ? { main, assets } : undefined;
  } catch (error) {
    if (error instanceof Misfit) return undefined;
    throw error;
  }
}

function unknownLayout({ path }: BinaryFile): Refusal {
  return new Refusal(
    `${path} is a Node single executable whose blob is damaged, or in a layout that this version cannot read; ` +
      'fetch the build again, or update harness-env',
  );
}

/** The main script and the assets of a Node single executable. Any other executable has none. */
export function readSea(container: Container): Sea | undefined {
  const { file } = container;
  const blob = findBlob(container);
  if (!blob) return undefined;
  if (blob.size < HEADER.size) throw unknownLayout(file);
  const { magic, flags } = file.record(HEADER, blob.offset, "Node's blob");
  if (magic !== MAGIC || flags & ~KNOWN_FLAGS) throw unknownLayout(file);
  for (const layout of LAYOUTS) {
    const sea = readAs(layout, file, blob, flags);
    if (sea && flags & FLAGS.snapshot) {
      throw new Refusal(
        `${file.path} is a Node single executable that starts from a V8 snapshot, which has no script to read; name another build`,
      );
    }
    if (sea) return sea;
  }
  throw unknownLayout(file);
}
