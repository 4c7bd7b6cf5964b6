import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { Classification } from '../classify/classification.js';
import { readTexts } from '../classify/files/source-file.js';
import { requireSound } from '../classify/lint/index.js';
import { loadClassification } from '../classify/load.js';
import type { Problem } from '../classify/problem.js';
import type { Ledger } from '../ledger/ledger.js';
import { ledgerPaths, loadLedgers } from '../ledger/store.js';
import type { Root } from '../support/root.js';

export interface LoadedRoot {
  classification: Classification;
  ledgers: Ledger[];
  warnings: Problem[];
}

/** Refuses a root whose classification has errors. */
export function loadRoot(root: Root): LoadedRoot {
  const classification = loadClassification(root);
  const ledgers = loadLedgers(root);
  return { classification, ledgers, warnings: requireSound(classification, ledgers) };
}

function contentsOf(root: Root): unknown {
  return [readTexts(root), ledgerPaths(root).map((path) => [path, readFileSync(path)])];
}

/** For a command that needs its root twice. Each call reads the files, but parses them only if they have changed. */
export function rootLoader(root: Root): () => LoadedRoot {
  let last: { contents: unknown; loaded: LoadedRoot } | undefined;
  return () => {
    const contents = contentsOf(root);
    if (!last || !isDeepStrictEqual(contents, last.contents)) last = { contents, loaded: loadRoot(root) };
    return last.loaded;
  };
}
