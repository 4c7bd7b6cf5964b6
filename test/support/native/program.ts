// A tiny executable that is laid out as Rust's are: literals without terminators, and a table of functions.
import { extractFromMachineCode } from '../../../src/scan/native/index.js';
import { SILENT } from '../../../src/support/progress.js';
import { openContainer } from '../../../src/unpack/container/index.js';
import { fileOf } from '../builds.js';
import { executable, padded, u8, u16, u32, u64 } from '../executables.js';
import { assemblerFor } from './assemblers.js';

export const NATIVE_PLATFORMS = ['linux', 'darwin', 'win32'].flatMap((os) => [`${os}-x64`, `${os}-arm64`]);

export interface ProgramSpec {
  /** Back to back in this order. Each has the label `"TEXT`. */
  literals?: string[];
  /** Arrays of words by label: a string is a label's address. Something refers to each array. */
  data?: Record<string, (string | number)[]>;
  /** By label. Each is given an assembler, and a return is added. */
  functions?: Record<string, (assembler) => void>;
  /** Library functions. Each has a stub with its name as the label. */
  imports?: string[];
  /** How pointers are stored, where not as plain addresses. */
  pointers?: 'rela' | 'chained';
  isAbsolute?: boolean;
}

/** The words of an array of `&str`. */
export function pairs(...texts) {
  return texts.flatMap((text) => [`"${text}`, text.length]);
}

const STANDARD_LIBRARY = {
  literals: ['RUST_MIN_STACK', 'RUST_BACKTRACE', 'main'],
  data: { threadName: pairs('main') },
  functions: {
    var_os: () => {},
    other: () => {},
    start(a) {
      a.pass('RUST_MIN_STACK', 'var_os');
      a.pass('RUST_BACKTRACE', 'var_os');
    },
  },
};

function uleb(value) {
  return value < 128 ? [value] : [(value % 128) | 128, ...uleb(Math.floor(value / 128))];
}

function functionTable(platform, starts, address, base) {
  if (platform.startsWith('linux')) {
    return u32(0x3b031b01, 0, starts.length, ...starts.flatMap((start) => [(start - address) >>> 0, 0]));
  }
  if (platform.startsWith('darwin')) return u8(...starts.flatMap((at, i) => uleb(at - (starts[i - 1] ?? base))), 0);
  return u32(...starts.flatMap((start) => (platform.endsWith('x64') ? [start - base, 0, 0] : [start - base, 0])));
}

/** The sections that hold what the loader needs, given where the slots of pointers and imports are. */
function linkingSections(platform, { imports = [], pointers }: ProgramSpec, { slots, labels, base }) {
  const names = `\0\0${imports.map((name) => `${platform.startsWith('darwin') ? '_' : ''}${name}\0\0\0`).join('')}`;
  const nameOffsets = imports.map((name) => names.search(`_?${name}\0`));
  const got = labels.get('got') ?? base;
  if (platform.startsWith('linux')) {
    const relative = pointers === 'rela' ? slots : [];
    const relocations = [
      ...relative.flatMap(([slot, target]) => [u64(slot), u32(platform.endsWith('x64') ? 8 : 1027, 0), u64(target)]),
      ...imports.flatMap((_, index) => [u64(got + index * 8), u32(7, index + 1), u64(0)]),
    ];
    return {
      '.rela.dyn': Buffer.concat(relocations),
      '.dynsym': Buffer.concat([0, ...nameOffsets].map((offset) => padded(u32(offset), 24))),
      '.dynstr': Buffer.from(names),
    };
  }
  if (platform.startsWith('win32'))
    return { names: Buffer.from(names), imports: padded(u32(0, 0, 0, 0, got - base), 40), nameOffsets };
  const chainStart = slots[0]?.[0] - base;
  return {
    names: Buffer.from(names),
    symbols: Buffer.concat(nameOffsets.map((offset) => padded(u32(offset), 16))),
    indirect: u32(...imports.keys()),
    fixups: Buffer.concat([u32(0, 8, 1, 8, 24), u16(0x4000, 6), u64(0), u32(0), u16(1, chainStart || 0)]),
  };
}

/** Points the headers at the tables, which `executable` knows only as sections. */
function addTables(bytes, platform, spec: ProgramSpec) {
  const container = openContainer(fileOf(bytes));
  const { functions, names, imports, symbols, indirect, fixups } = Object.fromEntries(
    container.sections.map((section) => [section.name.replace('.pdata', 'functions'), section]),
  );
  if (platform.startsWith('linux')) {
    const count = bytes.readUInt16LE(56);
    const { offset, address, size } = functions;
    Buffer.concat([u32(0x6474e550, 4), u64(offset, address, address, size, size, 4)]).copy(bytes, 64 + count * 56);
    bytes.writeUInt16LE(count + 1, 56);
  } else if (platform.startsWith('win32')) {
    u32(imports.offset, imports.size, 0, 0, functions.offset, functions.size).copy(bytes, 64 + 24 + 112 + 8);
  } else {
    const commands = [
      u32(0x26, 16, functions.offset, functions.size),
      u32(2, 24, symbols.offset, symbols.size / 16, names.offset, names.size),
      padded(Buffer.concat([padded(u32(0xb, 80), 56), u32(indirect.offset, indirect.size / 4)]), 80),
      ...(spec.pointers === 'chained' ? [u32(0x80000034, 16, fixups.offset, fixups.size)] : []),
    ];
    const end = Buffer.concat(commands).copy(bytes, 32 + bytes.readUInt32LE(20)) + bytes.readUInt32LE(20);
    u32(1 + commands.length, end).copy(bytes, 16);
    bytes.writeUInt32LE(7, bytes.indexOf('.got\0') + 64);
  }
  return bytes;
}

function encodePointer({ pointers }: ProgramSpec, target, distanceToNext, base) {
  if (pointers === 'chained') return BigInt(target - base) | (BigInt(distanceToNext / 4) << 51n);
  return pointers === 'rela' ? 0 : target;
}

export function rustProgram(platform, own: ProgramSpec = {}): Buffer {
  const imports = own.imports ?? [];
  const literals = [...(own.literals ?? []), ...STANDARD_LIBRARY.literals];
  const arrays = Object.entries({ ...STANDARD_LIBRARY.data, ...own.data });
  const functions = { ...STANDARD_LIBRARY.functions, ...own.functions };
  const base = { linux: 0x200000, darwin: 0x100000000, win32: 0x140000000 }[platform.split('-')[0]];
  const labels = new Map<string, number>();
  let starts: number[] = [];
  let slots: [number, number][] = [];

  function text(address) {
    const a = Object.assign(new (assemblerFor(platform))(address, labels), { isAbsolute: own.isAbsolute });
    starts = Object.entries(functions).map(([label, write]) => {
      a.label(label);
      write(a);
      a.ret();
      return labels.get(label);
    });
    imports.forEach((name, index) => {
      a.label(name);
      a.loadSlot(a.scratch[1], (labels.get('got') ?? base) + index * 8);
      a.jumpRegister(a.scratch[1]);
    });
    for (const [label] of arrays) a.address(a.scratch[0], label);
    return Buffer.concat(a.chunks);
  }

  function rodata(address) {
    for (const [index, literal] of literals.entries())
      labels.set(`"${literal}`, address + literals.slice(0, index).join('').length);
    return Buffer.from(`${literals.join('')}\0`);
  }

  function data(address) {
    const words = [];
    for (const [label, array] of arrays) {
      labels.set(label, address + words.length * 8);
      words.push(...array);
    }
    slots = words.flatMap((word, at) =>
      typeof word === 'string' ? [[address + at * 8, labels.get(word) ?? base]] : [],
    );
    slots.forEach(([slot, target], index) => {
      words[(slot - address) / 8] = encodePointer(own, target, (slots[index + 1]?.[0] ?? slot) - slot, base);
    });
    return u64(...words);
  }

  function build() {
    const { nameOffsets, ...linking } = linkingSections(platform, own, { slots, labels, base });
    const mark = (label, bytes) => (address) => labels.set(label, address) && bytes;
    const unbound = imports.map((_, at) =>
      nameOffsets ? (labels.get('names') ?? base) - base + nameOffsets[at] - 2 : 0,
    );
    return executable(platform, [
      { name: '.rodata', bytes: rodata },
      { name: '.data', bytes: data },
      { name: '.got', bytes: mark('got', u64(...unbound, ...(nameOffsets ? [0] : []))) },
      { name: '.text', bytes: text, executable: true },
      {
        name: platform.startsWith('win32') ? '.pdata' : 'functions',
        bytes: (at) => functionTable(platform, starts, at, base),
      },
      ...Object.entries(linking).map(([name, bytes]) => ({ name, bytes: mark(name, bytes) })),
    ]);
  }

  // No size depends on an address, so labels are right after the first pass, and tables of them after the second.
  build();
  build();
  return addTables(build(), platform, own);
}

export function extractFrom(bytes) {
  return extractFromMachineCode(openContainer(fileOf(bytes)), SILENT);
}

/** What a program adds to the standard library's own names. */
export async function scanProgram(platform, spec: ProgramSpec) {
  const extraction = await extractFrom(rustProgram(platform, spec));
  const own = (names) => names.filter((name) => !name.startsWith('RUST_'));
  const gaps = Object.fromEntries(extraction.gaps.map(({ kind, count }) => [kind, count]));
  const gapItems = Object.fromEntries(extraction.gaps.map(({ kind, items }) => [kind, items]));
  return {
    ...extraction,
    ...extraction.proven,
    read: own(extraction.proven.read),
    literals: own(extraction.literals),
    gaps,
    gapItems,
  };
}
