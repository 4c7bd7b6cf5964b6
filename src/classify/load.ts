import type { Root } from '../support/root.js';
import type { Classification, Place } from './classification.js';
import { readStatements, type Statements } from './files/read-file.js';
import { readTexts, type Texts } from './files/source-file.js';
import { errorAt, type Problem, placeText, refuseOnErrors } from './problem.js';

const DEFAULT_PACKAGE = { name: 'harness-env-rules', goModule: undefined };

/** Joins the files into one table. What can't be read or is said twice is left out, and reported. */
export function parseClassification(texts: Texts): { classification: Classification; problems: Problem[] } {
  const files = [...texts].map(([file, text]) => readStatements(file, text));
  const problems = files.flatMap((file) => file.problems);

  function unique<T extends { place: Place; class?: string }>(items: T[], keyOf: (item: T) => string): Map<string, T> {
    const byKey = new Map<string, T>();
    for (const item of items) {
      const first = byKey.get(keyOf(item));
      if (!first) byKey.set(keyOf(item), item);
      else {
        const clash = first.class === item.class ? 'is a duplicate of' : `is ${item.class} here, but ${first.class} at`;
        problems.push(errorAt(item.place, `${keyOf(item)} ${clash} ${placeText(first.place)}; keep one`));
      }
    }
    return byKey;
  }

  const all = <Key extends keyof Statements>(key: Key): Statements[Key][number][] =>
    files.flatMap((file): Statements[Key][number][] => file[key]);
  const [named = DEFAULT_PACKAGE] = unique(all('packages'), () => 'the package').values();
  const classification: Classification = {
    entries: unique(all('entries'), (entry) => entry.name),
    families: [...unique(all('families'), (family) => family.prefix).values()],
    sets: all('sets'),
    gitBlocks: all('gitBlocks'),
    profiles: unique(all('profiles'), (profile) => profile.owner ?? 'shared'),
    protections: all('protections'),
    package: { name: named.name, goModule: named.goModule },
  };
  return { classification, problems };
}

export function readClassification(root: Root): { texts: Texts; classification: Classification; problems: Problem[] } {
  const { texts, problems: unread } = readTexts(root);
  const { classification, problems } = parseClassification(texts);
  return { texts, classification, problems: [...unread, ...problems] };
}

export function loadClassification(root: Root): Classification {
  const { classification, problems } = readClassification(root);
  refuseOnErrors(problems);
  return classification;
}
