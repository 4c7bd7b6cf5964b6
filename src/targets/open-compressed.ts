import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cached, fillCacheSync } from '../support/cache.js';
import { Refusal } from '../support/errors.js';
import { sha256OfFile } from '../support/file-digest.js';
import { expandBrotli, isCompressedExecutable } from '../unpack/brotli.js';
import type { Build } from '../unpack/build.js';
import { type Container, openContainer } from '../unpack/container/index.js';
import { ARCHIVE_LIMITS, MIB } from '../unpack/limits.js';

/** The same for all, since an entry is known by its bytes alone. */
const EXPANDED_NAME = 'executable';

/** A damaged start hides what a file holds, so its name counts too. */
export function isCompressed(path: string, head: Buffer): boolean {
  return path.endsWith('.br') || isCompressedExecutable(head);
}

/** The build in an executable under Brotli. It is expanded into the cache, never beside the file. */
export function openCompressed(path: string, open: (container: Container) => Build): Build {
  function openIn(folder: string): Build {
    const entry = join(folder, EXPANDED_NAME);
    try {
      // It lies outside its package, and so runs as a bare file.
      return { ...open(openContainer(entry)), folder: undefined, compressedFile: path };
    } catch (error) {
      throw error instanceof Refusal ? new Refusal(error.message.replaceAll(entry, () => path)) : error;
    }
  }

  function fill(scratch: string): string {
    const folder = join(scratch, 'contents');
    mkdirSync(folder);
    writeFileSync(join(folder, EXPANDED_NAME), expandBrotli(path), { mode: 0o755 });
    // What is no build is not kept.
    openIn(folder);
    return folder;
  }

  if (statSync(path).size > ARCHIVE_LIMITS.bytes) {
    throw new Refusal(`${path} is larger than the limit of ${ARCHIVE_LIMITS.bytes / MIB} MiB; name a harness's binary`);
  }
  const key = `expanded/${sha256OfFile(path)}`;
  return openIn(cached(key) ?? fillCacheSync(key, fill));
}
