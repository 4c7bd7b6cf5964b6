// What a build itself says about a name, for a person to read. It is the vendor's text, so none of it is ever stored.
import type { Build } from '../unpack/build.js';
import { type Graph, readGraph } from '../unpack/bun/graph.js';
import { type Container, openContainer } from '../unpack/container/index.js';
import { findBlob } from '../unpack/sea/locate.js';
import { type AddOn, openAddOn } from './add-ons.js';
import { type Excerpt, excerptsOf } from './javascript/excerpts.js';
import { StaticData } from './native/image/data.js';
import { sourcesIn } from './sources.js';
import { readStringParts } from './strings/image.js';
import { readStrings } from './strings/index.js';

/** Characters on each side of a mention. Help texts name a variable last, after a long description. */
const CONTEXT = 240;
const MESSAGE_LEAD = 700;
/** A message that is built from pieces is several strings, and they mostly lie side by side. */
const NEIGHBOURS = 3;
const BETWEEN_STRINGS = ' ¦ ';
const MOST_MENTIONS = 12;

type Finder = (name: string) => Excerpt[];

/** A lower-case letter may stand before a name, since embedded text spells escapes as `\n`. */
function positionsIn(text: string, name: string, touching: RegExp): number[] {
  const positions: number[] = [];
  for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + name.length)) {
    const isWhole = !touching.test(text.charAt(at - 1)) && !touching.test(text.charAt(at + name.length));
    if (isWhole && at - (positions.at(-1) ?? -Infinity) > CONTEXT) positions.push(at);
  }
  return positions;
}

const NAME_CHARACTER = /[A-Z0-9_]/;

function around(text: string, at: number, name: string, lead = CONTEXT): string {
  const [from, end] = [Math.max(0, at - lead), at + name.length];
  const [before, after] = [text.slice(from, at), text.slice(end, end + CONTEXT)];
  return `${from > 0 ? '…' : ''}${before}«${name}»${after}${end + CONTEXT < text.length ? '…' : ''}`;
}

function inStringTable(container: Container, graph: Graph): Finder {
  const parts = readStringParts(container, graph.extent);
  const strings = readStrings(container.file, parts);
  // Identifiers are in no telling order, and say nothing.
  const texts = Array.from({ length: strings.length }, (_, index) => strings.at(index))
    .filter(({ atom }) => !atom)
    .map(({ offset, size, wide }) => parts.pool.toString(wide ? 'utf16le' : 'latin1', offset, offset + size));
  return (name) =>
    texts.flatMap((text, index) =>
      (text === name ? [] : positionsIn(text, name, NAME_CHARACTER)).map((at) => {
        const before = texts
          .slice(Math.max(0, index - NEIGHBOURS), index)
          .map((one) => one + BETWEEN_STRINGS)
          .join('');
        const after = texts
          .slice(index + 1, index + 1 + NEIGHBOURS)
          .map((one) => BETWEEN_STRINGS + one)
          .join('');
        const module = `a string, between its neighbours (${BETWEEN_STRINGS.trim()} parts them)`;
        return {
          module,
          text: around(before + text + after, before.length + at, name, Math.max(CONTEXT, Math.min(at, MESSAGE_LEAD))),
        };
      }),
    );
}

/** Between the strings lie tables of numbers, some of whose bytes look like letters. */
function wordsOf(bytes: string): string {
  return bytes
    .split(/[^ -~\n«»…]+/)
    .filter((run) => /[A-Za-z]{4}|«/.test(run))
    .join(' ');
}

/** Rust's constants have no delimiters, so only an underscore shows that a name is part of a longer one. */
function inConstants(container: Container, whose = 'its constants'): Finder {
  const texts = new StaticData(container).sections.map(({ bytes }) => bytes.toString('latin1'));
  return (name) =>
    texts.flatMap((text) =>
      positionsIn(text, name, /_/).map((at) => ({
        module: `${whose}, which run together; those of one source file mostly lie side by side`,
        text: wordsOf(around(text, at, name)),
      })),
    );
}

function inAddOns(addOns: AddOn[]): Finder {
  const finders = addOns.map((addOn) => inConstants(openAddOn(addOn), `the constants of ${addOn.name}`));
  return (name) => finders.flatMap((find) => find(name));
}

function messageFinder(build: Build, addOns: AddOn[]): Finder | undefined {
  if (build.kind === 'script') return inAddOns(addOns);
  const container = openContainer(build.entry);
  if (findBlob(container)) return inAddOns(addOns);
  const graph = readGraph(container);
  if (!graph) return inConstants(container);
  return graph.modules.every(({ size }) => size > 0) ? undefined : inStringTable(container, graph);
}

export interface BuildText {
  hasSource: boolean;
  /** The code around each use of a name, and where there is no source, the first messages that mention it. */
  about(name: string): { uses: Excerpt[]; leftOut: number };
}

export async function textOfBuild(build: Build): Promise<BuildText> {
  const { modules, addOns } = await sourcesIn(build);
  const findMessages = messageFinder(build, addOns);
  return {
    hasSource: modules.length > 0,
    about(name) {
      const messages = [...new Map(findMessages?.(name).map((one) => [one.text, one])).values()];
      return {
        uses: [...excerptsOf(modules, name), ...messages.slice(0, MOST_MENTIONS)],
        leftOut: Math.max(0, messages.length - MOST_MENTIONS),
      };
    },
  };
}
