import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import type { Search } from './protocol.js';

/** By path, what matches in a file's name or in its bytes. A file with no match is left out. */
export function search({ folders, except, pattern }: Search): Record<string, string[]> {
  const wanted = new RegExp(pattern, 'g');
  const found: Record<string, string[]> = {};
  function visit(folder: string): void {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const path = join(folder, entry.name);
      if (except.includes(path)) continue;
      try {
        const text = entry.isFile() ? readFileSync(path, 'latin1') : entry.isSymbolicLink() ? readlinkSync(path) : '';
        const matches = `${entry.name}\n${text}`.match(wanted);
        if (matches) found[path] = [...new Set(matches)];
        if (entry.isDirectory()) visit(path);
      } catch (error) {
        // A process that the harness left behind may still be tidying up.
        if (!/^(ENOENT|EACCES)$/.test((error as NodeJS.ErrnoException).code ?? '')) throw error;
      }
    }
  }
  folders.forEach(visit);
  return found;
}
