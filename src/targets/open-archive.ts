import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { cached, fillCache } from '../support/cache.js';
import { Refusal } from '../support/errors.js';
import { sha256OfFile } from '../support/file-digest.js';
import type { Progress } from '../support/progress.js';
import { unpackArchive } from '../unpack/archive.js';
import type { Build } from '../unpack/build.js';
import { ARCHIVE_LIMITS } from '../unpack/limits.js';
import { openPath } from './open-path.js';

/** Opens the contents of an archive. A refusal names them by `label`, not by their place in the cache. */
export function openUnpacked(folder: string, label: string, platform?: string): Build {
  const [only, second] = readdirSync(folder);
  try {
    return openPath(only && !second && only !== 'package.json' ? join(folder, only) : folder, platform);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(error.message.replaceAll(realpathSync(folder), () => label));
  }
}

export async function openArchive(path: string, platform: string | undefined, progress: Progress): Promise<Build> {
  if (statSync(path).size > ARCHIVE_LIMITS.bytes) {
    throw new Refusal(
      `${path} is larger than the limit of ${ARCHIVE_LIMITS.bytes >> 20} MiB; name a release's archive`,
    );
  }
  const key = `archives/${sha256OfFile(path)}`;
  const folder =
    cached(key) ??
    (await fillCache(key, async (scratch) => {
      progress.status(`Unpacking ${path}`);
      const contents = await unpackArchive(path, join(scratch, 'contents'), path);
      // What is no build is not kept.
      openUnpacked(contents, path, platform);
      return contents;
    }));
  return openUnpacked(folder, path, platform);
}
