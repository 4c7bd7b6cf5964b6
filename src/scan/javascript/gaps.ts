import { printable, sortedUnique } from '../../support/text.js';
import type { SourceModule } from '../../unpack/bun/graph.js';
import type { Gap } from '../extraction.js';
import { entryOf } from './entry-of.js';
import { textOf } from './text.js';

const DETAILS = {
  'unparsed-module': 'These modules do not parse as JavaScript. Any variable that only they use is missing.',
  'too-deep': 'These modules nest too deeply to be read. Any variable that only they use is missing.',
  'computed-name':
    'At these places the code uses an environment variable whose name could not be worked out, mostly because it is only known at run time. Such a variable may be missing.',
  'assembled-name':
    'The code puts these names together from pieces, or changes their case. They are left out, because they stand nowhere in the build as a whole.',
  'doubtful-name':
    'The code seems to use these names on an environment, but they do not look like variables or came too long a way to be sure. They are not counted as used there.',
  'untraced-object':
    'These names are read, set or deleted on an object that may be an environment, but could not be proven to be one. Their evidence may be incomplete.',
  'untraced-list':
    'These names are added to a list of variables from outside the code that made it. They lack the evidence that the rest of the list has.',
  'escaped-environment':
    'At these places an environment is handed to code that could not be followed. Variables that only that code uses are missing.',
  'pattern-filter':
    'At these places variables are kept or removed by a pattern, or by a list that could not be worked out. The variables that it picks get no evidence from it.',
  'unclear-filter':
    "The code compares an environment's keys with these names, and it is unclear what it does on a match. They may be read or removed without evidence of it.",
  'bulk-write':
    'One assignment in a loop sets more than 20 variables, each to a value of its own or only some of them. That mostly restores or hands on what was there, so these are not counted as planted.',
  'long-chain':
    'At these places a name or an object passes through more definitions, properties or copies than the scan follows. Variables that are used there may be missing.',
  'many-values':
    'At these places a name or an object may be more different things than the scan keeps track of. Variables that are used there may be missing.',
  'many-helpers':
    'At these places a name or an environment comes through more functions or calls than the scan follows. Variables that are used there may be missing.',
};

export type GapKind = keyof typeof DETAILS;

function baseName({ name }: SourceModule): string {
  return printable(name.replace(/^.*[\\/]/s, '').slice(0, 100));
}

/** Each offset as `module.js:line:column`, both counted from 1. */
function placesIn(module: SourceModule, offsets: Iterable<number>): Map<number, string> {
  const text = textOf(module);
  const places = new Map<number, string>();
  let line = 1;
  let lineStart = 0;
  let lineEnd = text.indexOf('\n');
  for (const offset of [...offsets].sort((a, b) => a - b)) {
    for (; lineEnd !== -1 && lineEnd < offset; lineEnd = text.indexOf('\n', lineStart)) {
      line++;
      lineStart = lineEnd + 1;
    }
    places.set(offset, `${baseName(module)}:${line}:${offset - lineStart + 1}`);
  }
  return places;
}

/** Gathers what the reader could not resolve. */
export class GapLog {
  private readonly names = new Map<GapKind, Set<string>>();
  private readonly places = new Map<SourceModule, Map<number, Set<GapKind>>>();

  addName(kind: GapKind, name: string): void {
    entryOf(this.names, kind, () => new Set()).add(name);
  }

  addModule(kind: GapKind, module: SourceModule): void {
    this.addName(kind, baseName(module));
  }

  addPlace(kind: GapKind, module: SourceModule, offset: number): void {
    const byOffset = entryOf(this.places, module, () => new Map<number, Set<GapKind>>());
    entryOf(byOffset, offset, () => new Set()).add(kind);
  }

  gaps(): Gap[] {
    for (const [module, byOffset] of this.places) {
      for (const [offset, place] of placesIn(module, byOffset.keys())) {
        for (const kind of byOffset.get(offset) ?? []) this.addName(kind, place);
      }
    }
    return (Object.keys(DETAILS) as GapKind[]).flatMap((kind) => {
      const items = sortedUnique(this.names.get(kind) ?? []);
      return items.length === 0 ? [] : { kind, detail: DETAILS[kind], count: items.length, items };
    });
  }
}
