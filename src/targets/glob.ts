import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type FastGlob from 'fast-glob';
import { sortedUnique } from '../support/text.js';

const require = createRequire(import.meta.url);

/** The paths under a folder that match, sorted. A folder that cannot be read has none. */
export function filesMatching(folder: string, patterns: readonly string[]): string[] {
  // Loading fast-glob is a noticeable part of a short scan, and most packages have their build at a fixed path.
  if (!patterns.some((pattern) => /[*{]/.test(pattern))) {
    return sortedUnique(patterns.map((pattern) => join(folder, pattern)).filter((path) => existsSync(path)));
  }
  const glob: typeof FastGlob = require('fast-glob');
  // Compiling a pattern costs more than looking for its folder, and most places of installs do not exist.
  const tasks = glob.generateTasks([...patterns]).filter(({ base }) => existsSync(join(folder, base)));
  const possible = tasks.flatMap((task) => task.patterns);
  const found = glob.sync(possible, { cwd: folder, dot: true, suppressErrors: true, deep: 16 });
  return sortedUnique(found.map((path) => join(folder, path)));
}
