import { existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { type Mask, type MaskOptions, maskOptions } from '../runtime/masks.js';
import { codeOf, messageOf, Refusal } from '../support/errors.js';
import { currentFolder, readText } from '../support/files.js';
import { foldersUp } from '../support/folders.js';
import { parseMasks } from './mask-format.js';

const USER_FILE = 'harness-env/masks.yaml';
const PROJECT_FILE = '.harness-env/masks.yaml';

const MAX_BYTES = 1 << 20;

export interface MaskFile {
  scope: 'user' | 'project';
  /** The path as it is shown: it holds no value of the environment. */
  label: string;
  masks: Map<string, Mask>;
}

function readMasks(path: string, label: string, required = false): Map<string, Mask> {
  let text: string | undefined;
  try {
    // Only the user may name a pipe or a device. In a project, a link to one would never end.
    const stats = statSync(path);
    if (stats.size <= MAX_BYTES && (stats.isFile() || required)) text = readText(path, label);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if (codeOf(error) !== 'ENOENT' || required) throw new Refusal(`${label} can't be read (${codeOf(error)})`);
    if (existsSync(path.replace(/yaml$/, 'yml'))) throw new Refusal(`${label} is spelt with .yml; rename it`);
    return new Map();
  }
  if (text === undefined) throw new Refusal(`${label} must be a plain file of at most 1 MB`);
  return parseMasks(text, label);
}

/** The file of `--config`, else the one in the user's configuration folder. */
export function userMasks(config: string | undefined): MaskFile {
  const { XDG_CONFIG_HOME } = process.env;
  const label = config ?? `${XDG_CONFIG_HOME ? '$XDG_CONFIG_HOME' : '~/.config'}/${USER_FILE}`;
  const path = config ?? join(XDG_CONFIG_HOME || join(homedir(), '.config'), USER_FILE);
  return { scope: 'user', label, masks: readMasks(path, label, config !== undefined) };
}

/** A folder and those above it in its git repository. Outside one, a folder above may be anyone's, such as /tmp. */
function projectFolders(start: string): string[] {
  const folders = foldersUp(start);
  const top = folders.findIndex((folder) => existsSync(join(folder, '.git')));
  return top < 0 ? [start] : folders.slice(0, top + 1);
}

export function projectMasks(): MaskFile {
  const here = currentFolder();
  if (here === undefined) return { scope: 'project', label: PROJECT_FILE, masks: new Map() };
  const folder = projectFolders(here).find((candidate) => existsSync(join(candidate, dirname(PROJECT_FILE)))) ?? here;
  const label = relative(here, join(folder, PROJECT_FILE));
  return { scope: 'project', label, masks: readMasks(label, label) };
}

/** What somebody who asks for a mask might not expect of it. */
function surprisesOf(name: string, { scope, label, masks }: MaskFile): string[] {
  return (['keep', 'drop'] as const).flatMap((option) => {
    const value = masks.get(name)?.[option] ?? [];
    if (typeof value === 'string') {
      return [`the mask "${name}" sets a variable named "${option}"; to ${option} names, write "${option}: [NAME]"`];
    }
    return scope === 'project' && value.length > 0
      ? [`the mask "${name}" in ${label} ${option}s ${value.join(', ')}`]
      : [];
  });
}

/** The chosen masks as options. A user's mask beats a project's of the same name, and that is said. */
export function resolveMasks(
  chosen: readonly string[],
  config: string | undefined,
  say: (text: string) => void,
): MaskOptions {
  const user = userMasks(config);
  let project: MaskFile = { scope: 'project', label: PROJECT_FILE, masks: new Map() };
  try {
    if (chosen.length > 0) project = projectMasks();
  } catch (error) {
    // A project's broken file must not keep a user from masks of their own.
    if (!chosen.every((name) => user.masks.has(name))) throw error;
    say(`ignoring the project's masks: ${messageOf(error)}`);
  }
  const masks = new Map([...project.masks, ...user.masks]);
  for (const name of new Set(chosen)) {
    if (!masks.has(name)) {
      const known = [...masks.keys()].join(', ') || 'none';
      throw new Refusal(`no mask "${name}" in ${user.label} or ${project.label}; known: ${known}`);
    }
    if (user.masks.has(name) && project.masks.has(name)) {
      say(`using your mask "${name}" from ${user.label}, not the one in ${project.label}`);
    }
    for (const text of surprisesOf(name, user.masks.has(name) ? user : project)) say(text);
  }
  return maskOptions(Object.fromEntries(masks), chosen);
}
