// Which root a command works in. `exec` and `doctor` trust a folder less: see launch/rules-in-use.ts.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { HARNESSES } from '../harnesses/index.js';
import { Refusal } from '../support/errors.js';
import { currentFolder } from '../support/files.js';
import { isLocked, withRootLock } from '../support/lock.js';
import {
  isShipped,
  namedRoot,
  possibleRootHere,
  ROOT_PARTS,
  type Root,
  rootAt,
  SHIPPED_ROOT,
} from '../support/root.js';
import { hasJournal } from '../support/write.js';
import { GENERATED } from '../table/generated-files.js';
import { progress } from './terminal.js';

/** What each kind of stored file says of its format. */
const LEDGER_MARK = /"format":\s*\d+,\s*"harness":/;
const RULES_MARK = /"\$schema":\s*"rules\.schema\.json",\s*"format":/;
const CLASSIFICATION_MARK = /^\ufeff?["']?format["']?\s*:\s*["']?\d+\b/m;
const MAX_MARKED_BYTES = 16 << 20;

function says(path: string, mark: RegExp): boolean {
  const stats = existsSync(path) ? statSync(path) : undefined;
  return stats?.isFile() === true && stats.size <= MAX_MARKED_BYTES && mark.test(readFileSync(path, 'utf8'));
}

async function classificationPaths(root: Root): Promise<string[]> {
  const { classificationFiles } = await import('../classify/files/source-file.js');
  return classificationFiles(root).map((file) => join(root.folder, file));
}

/** One file of ours is enough, so that a damaged root is still a root, and gets a message about the damage. */
async function isOurs(root: Root): Promise<boolean> {
  return (
    HARNESSES.some(({ id }) => says(join(root.extracted, `${id}.json`), LEDGER_MARK)) ||
    says(join(root.generated, GENERATED.rules), RULES_MARK) ||
    (await classificationPaths(root)).some((path) => says(path, CLASSIFICATION_MARK))
  );
}

/** A named root may also be empty. Whether its YAML is ours is left to the parser, which can say what is wrong. */
async function openNamed(option: string): Promise<Root> {
  const root = namedRoot(option);
  if ((await isOurs(root)) || (await classificationPaths(root)).length > 0) return root;
  for (const part of ROOT_PARTS.filter((name) => existsSync(root[name]))) {
    const foreign = readdirSync(root[part]).find((name) => !name.startsWith('.'));
    if (foreign === undefined) continue;
    throw new Refusal(
      `${option} is no root of harness-env: it has ${part}/${foreign}, and no file of ours; start one with "harness-env init DIR"`,
    );
  }
  return root;
}

/** Waits for a command that is writing, and repairs what a killed one left. */
async function settle(root: Root): Promise<void> {
  try {
    if (isLocked(root) || hasJournal(root.folder)) await withRootLock(root, progress, () => {});
  } catch (error) {
    // A lock alone must not keep out somebody who may only read.
    if (hasJournal(root.folder)) throw error;
  }
}

async function withBase(root: Root): Promise<Root> {
  if (isShipped(root)) return root;
  const { declaresOverlay } = await import('../classify/load.js');
  return declaresOverlay(root) ? { ...root, base: SHIPPED_ROOT } : root;
}

/** `--root`, else the current folder if it is a root, else the copy that ships with the tool. */
export async function openRoot(option: string | undefined): Promise<Root> {
  const folder = option ?? currentFolder();
  if (folder !== undefined && existsSync(folder)) await settle(rootAt(resolve(folder)));
  if (option !== undefined) return withBase({ ...(await openNamed(option)), named: option });
  const here = possibleRootHere();
  return here && (await isOurs(here)) ? withBase(here) : SHIPPED_ROOT;
}
