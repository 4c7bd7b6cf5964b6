// What was read out of a build holds while neither its files nor the scanner have changed.
import { createHash, type Hash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Extracted } from '../../scan/extraction.js';
import { cached, evictOthers, fillCache } from '../../support/cache.js';
import { messageOf } from '../../support/errors.js';
import { PACKAGE_FOLDER, readText } from '../../support/files.js';
import type { Progress } from '../../support/progress.js';
import type { Build } from '../../unpack/build.js';

const SCANNER = ['dist/scan', 'dist/unpack', 'dist/harnesses', 'dist/runtime'];
const RESULT = 'extraction.json';

function scannerFiles(): string[] {
  return SCANNER.flatMap((folder) =>
    readdirSync(join(PACKAGE_FOLDER, folder), { recursive: true, withFileTypes: true }),
  )
    .filter(({ name }) => name.endsWith('.js'))
    .map(({ parentPath, name }) => join(parentPath, name))
    .sort();
}

let scannerHash: Hash | undefined;

function keyOf({ harness, version, platform, files }: Build): string {
  // The scanner counts by content, since every build of the tool rewrites it.
  scannerHash ??= scannerFiles().reduce((sum, file) => sum.update(readFileSync(file)), createHash('sha256'));
  const hash = scannerHash.copy();
  for (const file of files) {
    // No program can set a file's change time back, as it can its modification time.
    const { ino, size, ctimeNs } = statSync(file, { bigint: true });
    hash.update(`${file} ${ino} ${size} ${ctimeNs}\n`);
  }
  return `extractions/${harness.id}/${version}/${platform}/${hash.digest('hex').slice(0, 32)}`;
}

export async function cachedExtraction(build: Build, progress: Progress): Promise<Extracted> {
  const key = keyOf(build);
  const folder = cached(key);
  if (folder) return JSON.parse(readText(join(folder, RESULT))) as Extracted;

  const { extract } = await import('../../scan/extract.js');
  const extracted = await extract(build, progress);
  try {
    await fillCache(key, async (scratch) => {
      const result = join(scratch, 'result');
      mkdirSync(result);
      writeFileSync(join(result, RESULT), JSON.stringify(extracted));
      return result;
    });
    evictOthers(key);
  } catch (error) {
    progress.note(`A result was not cached: ${messageOf(error)}`);
  }
  return extracted;
}
