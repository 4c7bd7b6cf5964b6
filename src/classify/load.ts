import { isShipped, type Root, SHIPPED_ROOT } from '../support/root.js';
import type { Classification, Place } from './classification.js';
import { readStatements, type Statements } from './files/read-file.js';
import { readTexts, type Texts } from './files/source-file.js';
import { overlaid, withConfirmed } from './overlay.js';
import { errorAt, type Problem, placeText, refuseOnErrors } from './problem.js';

const DEFAULT_PACKAGE = { name: 'harness-env-rules' };

interface Parsed {
  classification: Classification;
  problems: Problem[];
}

function joinFiles(texts: Texts, shipped?: true): Parsed {
  const files = [...texts].map(([file, text]) => readStatements(file, text, shipped));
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
  const [named] = unique(all('packages'), () => 'the package').values();
  const classification: Classification = {
    entries: unique(all('entries'), (entry) => entry.name),
    families: [...unique(all('families'), (family) => family.prefix).values()],
    sets: all('sets'),
    gitBlocks: all('gitBlocks'),
    profiles: unique(all('profiles'), (profile) => profile.owner ?? 'shared'),
    protections: all('protections'),
    confirmed: new Map(all('confirmed').map(({ name, place }) => [name, place])),
    isOverlay: all('overlays').length > 0,
    shipped: () => undefined,
    package: named?.settings ?? DEFAULT_PACKAGE,
  };
  return { classification, problems };
}

let shippedOnce: Classification | undefined;

function shippedClassification(): Classification {
  shippedOnce ??= joinFiles(readTexts(SHIPPED_ROOT).texts, true).classification;
  return shippedOnce;
}

/**
 * Joins the files into one table, over the tool's own if they say so. What can't be read or is said twice is left out,
 * and reported. With the `root` that they are of, the table can be held against the tool's.
 */
export function parseClassification(texts: Texts, root?: Root): Parsed {
  const { classification: own, problems } = joinFiles(texts);
  const whole = own.isOverlay ? overlaid(own, shippedClassification()) : own;
  const shipped = own.isOverlay || (root && !isShipped(root)) ? shippedClassification : own.shipped;
  return { classification: { ...withConfirmed(whole), shipped }, problems };
}

/** Quicker than reading all of the classification, which `scan` has no other need of. */
export function declaresOverlay(root: Root): boolean {
  const { texts } = readTexts(root);
  return [...texts].some(([file, text]) => text.includes('overlay') && readStatements(file, text).overlays.length > 0);
}

export function readClassification(root: Root): Parsed & { texts: Texts } {
  const { texts, problems: unread } = readTexts(root);
  const { classification, problems } = parseClassification(texts, root);
  return { texts, classification, problems: [...unread, ...problems] };
}

export function loadClassification(root: Root): Classification {
  const { classification, problems } = readClassification(root);
  refuseOnErrors(problems);
  return classification;
}
