import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from './errors.js';

/** The folder of this tool's own package. Nothing is written there unless it is also the user's root. */
export const PACKAGE_FOLDER = join(import.meta.dirname, '../..');

const CONFLICT_MARKER = /^(<{7}|>{7})( |\r?$)/m;

/** A file that was saved in such a way that no parser could say what is wrong with it. */
export class UnreadableText extends Refusal {
  constructor(
    label: string,
    readonly line: number,
    readonly fault: string,
  ) {
    super(`${label}:${line}: ${fault}`);
  }
}

/** A UTF-8 file without its BOM. `label` names it in a refusal. */
export function readText(path: string, label = path): string {
  const bytes = readFileSync(path);
  const text = bytes.toString().replace(/^\ufeff/, '');
  const faultAt = (index: number, fault: string): UnreadableText =>
    new UnreadableText(label, text.slice(0, index).split('\n').length, fault);
  if (bytes.includes(0))
    throw faultAt(text.indexOf('\0'), 'this is not UTF-8: it has NUL bytes, as UTF-16 has; save the file as UTF-8');
  if (!isUtf8(bytes))
    throw faultAt(text.indexOf('\ufffd'), 'a byte here is not UTF-8, and may be Latin-1; save the file as UTF-8');
  const conflict = text.search(CONFLICT_MARKER);
  if (conflict >= 0) throw faultAt(conflict, 'this is a merge conflict marker; finish the merge');
  return text;
}

/** None where it has been deleted, as a worktree can be under the shell that stands in it. */
export function currentFolder(): string | undefined {
  try {
    return process.cwd();
  } catch {
    return undefined;
  }
}
