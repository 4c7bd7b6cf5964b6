import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { HARNESSES } from '../harnesses/index.js';
import { messageOf, Refusal } from '../support/errors.js';
import { readText } from '../support/files.js';
import type { Root } from '../support/root.js';
import type { FileChange } from '../support/write.js';
import { parseLedger, renderLedger } from './format.js';
import { joinLedgers } from './join.js';
import type { Ledger } from './ledger.js';
import { type Results, record } from './record.js';

function pathOf(root: Root, harness: string): string {
  return join(root.extracted, `${harness}.json`);
}

function readLedger(path: string, harness: string): Ledger {
  const text = readText(path);
  try {
    const ledger = parseLedger(text);
    if (ledger.harness !== harness) throw new Error(`it is the ledger of ${ledger.harness}`);
    return ledger;
  } catch (error) {
    throw new Refusal(`${path} can't be read as a ledger (${messageOf(error)}); restore it from version control`);
  }
}

function harnessesIn(root: Root): string[] {
  return HARNESSES.map(({ id }) => id).filter((id) => existsSync(pathOf(root, id)));
}

function storedLedgers(root: Root): Ledger[] {
  return harnessesIn(root).map((id) => readLedger(pathOf(root, id), id));
}

/** The files that `loadLedgers` reads. */
export function ledgerPaths(root: Root): string[] {
  return [...(root.base ? ledgerPaths(root.base) : []), ...harnessesIn(root).map((id) => pathOf(root, id))];
}

/** All that the root knows, in the order of the harnesses. An overlay knows what the tool does too. */
export function loadLedgers(root: Root): Ledger[] {
  return root.base ? joinLedgers(storedLedgers(root.base), storedLedgers(root)) : storedLedgers(root);
}

/** The files of those `ledgers` that differ from `before`. */
export function ledgerChanges(root: Root, ledgers: readonly Ledger[], before: readonly Ledger[] = []): FileChange[] {
  return ledgers.flatMap((ledger) => {
    const old = before.find(({ harness }) => harness === ledger.harness);
    if (old === ledger) return [];
    const text = renderLedger(ledger);
    return old && renderLedger(old) === text ? [] : [{ path: pathOf(root, ledger.harness), text }];
  });
}

/** The root's `ledgers` with new results, and the files that change. An overlay stores only the results that add something. */
export function recordIn(
  root: Root,
  ledgers: readonly Ledger[],
  results: readonly Results[],
): { ledgers: Ledger[]; changes: FileChange[] } {
  const after = record(ledgers, results);
  if (!root.base) return { ledgers: after, changes: ledgerChanges(root, after, ledgers) };
  const news = results.filter((one) => ledgerChanges(root, record(ledgers, [one]), ledgers).length > 0);
  const stored = storedLedgers(root);
  return { ledgers: after, changes: ledgerChanges(root, record(stored, news), stored) };
}
