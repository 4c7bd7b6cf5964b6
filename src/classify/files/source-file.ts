import { statSync } from 'node:fs';
import { join } from 'node:path';
import glob from 'fast-glob';
import { type Document, isNode, LineCounter, parseDocument } from 'yaml';
import { Refusal } from '../../support/errors.js';
import { readText, UnreadableText } from '../../support/files.js';
import type { Root } from '../../support/root.js';
import { byCodePoint } from '../../support/text.js';
import type { Place } from '../classification.js';
import { errorAt, type Problem } from '../problem.js';

const MAX_FILE_BYTES = 2 << 20;

/** The folder of the entries that belong to no harness or app. */
export const SHARED = 'shared';

export type YamlPath = readonly PropertyKey[];

/** The text of each file, by its path from the root. */
export type Texts = ReadonlyMap<string, string>;

/** As paths from the root. */
export function classificationFiles(root: Root): string[] {
  const options = { cwd: root.folder, caseSensitiveMatch: false, deep: 6 };
  return glob.sync('classification/**/*.{yaml,yml}', options).sort(byCodePoint);
}

/** A file that is no text is left out, and reported. */
export function readTexts(root: Root): { texts: Texts; problems: Problem[] } {
  const texts = new Map<string, string>();
  const problems: Problem[] = [];
  for (const file of classificationFiles(root)) {
    const path = join(root.folder, file);
    if (statSync(path).size > MAX_FILE_BYTES) throw new Refusal(`${file} is over the limit of 2 MB; split it`);
    try {
      texts.set(file, readText(path));
    } catch (error) {
      if (!(error instanceof UnreadableText)) throw error;
      problems.push(errorAt({ file, line: error.line }, error.fault));
    }
  }
  return { texts, problems };
}

export function ownerOf(file: string): string | undefined {
  const [, folder, below] = file.toLowerCase().split('/');
  return below === undefined || folder === SHARED ? undefined : folder;
}

export interface SourceFile {
  document: Document;
  placeAt(offset: number): Place;
  /** The place of a node, or of the nearest one above it where it is missing. */
  placeOf(path: YamlPath): Place;
}

export function parseSource(file: string, text: string): SourceFile {
  const lineCounter = new LineCounter();
  const document = parseDocument(text.replaceAll('\r\n', '\n'), {
    schema: 'failsafe',
    lineCounter,
    prettyErrors: false,
  });
  const placeAt = (offset: number): Place => ({ file, line: lineCounter.linePos(offset).line });
  function placeOf(path: YamlPath): Place {
    const node = document.getIn(path, true);
    if (isNode(node) && node.range) return placeAt(node.range[0]);
    return path.length > 0 ? placeOf(path.slice(0, -1)) : placeAt(0);
  }
  return { document, placeAt, placeOf };
}
