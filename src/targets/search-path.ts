import { delimiter, isAbsolute } from 'node:path';

/** In PATH's order. A relative one would make the result depend on where one stands. */
export function foldersOnPath(): string[] {
  return [...new Set((process.env.PATH ?? '').split(delimiter).filter((folder) => isAbsolute(folder)))];
}
