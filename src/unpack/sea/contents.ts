import { Readable } from 'node:stream';
import { printable } from '../../support/text.js';
import { readArchive } from '../archive.js';
import type { BinaryFile, Range } from '../container/index.js';
import type { Sea, SeaFile } from './blob.js';

/** A file that a build carries. It has `bytes` only if they were asked for. */
export interface CarriedFile {
  name: string;
  bytes?: Buffer;
}

const CHUNK_BYTES = 2 ** 20;
const TARBALL = /\.(tgz|tar\.gz)$/i;

function* chunksOf(file: BinaryFile, { offset, size }: Range): Iterable<Buffer> {
  for (let done = 0; done < size; done += CHUNK_BYTES) {
    yield file.read({ offset: offset + done, size: Math.min(CHUNK_BYTES, size - done) }, 'an asset');
  }
}

async function filesInTarball(file: BinaryFile, asset: SeaFile, isWanted: IsWanted): Promise<CarriedFile[]> {
  const files: CarriedFile[] = [];
  const archive = { stream: Readable.from(chunksOf(file, asset)), size: asset.size };
  await readArchive(archive, `${printable(asset.name)} in ${file.path}`, {
    open({ path, size }) {
      const name = `${asset.name}/${path}`;
      const bytes = isWanted(name) ? Buffer.allocUnsafeSlow(size) : undefined;
      files.push({ name, bytes });
      let filled = 0;
      return bytes && { write: (data) => (filled += data.copy(bytes, filled)) };
    },
  });
  return files;
}

type IsWanted = (name: string) => boolean;

/** The assets of a Node single executable, with the files of each tarball in its place. Nothing is written to disk. */
export async function assetsOf(file: BinaryFile, { assets }: Sea, isWanted: IsWanted): Promise<CarriedFile[]> {
  const files: CarriedFile[][] = [];
  for (const asset of assets) {
    const { name } = asset;
    if (TARBALL.test(name)) files.push(await filesInTarball(file, asset, isWanted));
    else files.push([{ name, bytes: isWanted(name) ? file.read(asset, 'an asset') : undefined }]);
  }
  return files.flat();
}
