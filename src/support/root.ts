import { existsSync, realpathSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { Refusal } from './errors.js';
import { currentFolder, PACKAGE_FOLDER } from './files.js';

export const ROOT_PARTS = ['classification', 'extracted', 'generated'] as const;

export interface Root {
  folder: string;
  classification: string;
  extracted: string;
  generated: string;
  /** False for the copy that ships with the tool. */
  writable: boolean;
  /** For an overlay: the root whose classification and ledgers lie under its own. */
  base?: Root;
  /** As `--root` spelt it. */
  named?: string;
}

export function rootAt(folder: string, writable = true): Root {
  return {
    folder,
    classification: join(folder, 'classification'),
    extracted: join(folder, 'extracted'),
    generated: join(folder, 'generated'),
    writable,
  };
}

export const SHIPPED_ROOT = rootAt(PACKAGE_FOLDER, false);

/** As messages and reports spell it, on any platform. */
export function pathInRoot(root: Root, path: string): string {
  return relative(root.folder, path).replaceAll(sep, '/');
}

export function isShipped(root: Root): boolean {
  return realpathSync(root.folder) === realpathSync(PACKAGE_FOLDER);
}

/** The root that `--root` names. */
export function namedRoot(option: string): Root {
  if (existsSync(join(option, 'classification'))) return rootAt(resolve(option));
  throw new Refusal(`${option} has no classification/ folder; start a root with "harness-env init DIR"`);
}

/** The current folder, if it is laid out like a root. It may be anybody's: these are common names. */
export function possibleRootHere(): Root | undefined {
  const folder = currentFolder();
  const root = folder === undefined ? undefined : rootAt(folder);
  if (!root || !existsSync(root.classification)) return undefined;
  // One of the other two is enough, since the tool can write each anew.
  return existsSync(root.extracted) || existsSync(root.generated) ? root : undefined;
}

export function requireWritable(root: Root): void {
  if (root.writable) return;
  throw new Refusal(
    'this folder is no root of harness-env, and the rules that ship with the tool are read-only; ' +
      'run "harness-env init DIR --overlay", then work in DIR or pass --root DIR',
  );
}
