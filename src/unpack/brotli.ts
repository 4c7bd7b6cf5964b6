// Brotli has neither magic bytes nor a checksum. A stream is known by what its start expands to, and damage by a decoder
// that fails, runs out of input, or ends before the file does.
import { readFileSync } from 'node:fs';
import { brotliDecompressSync, constants } from 'node:zlib';
import { codeOf, Refusal } from '../support/errors.js';
import { startsLikeExecutable } from './container/index.js';
import { allowedExpansion, MIB } from './limits.js';

const MAGIC_BYTES = 4;
/** A few bytes can stand for a whole block, which has up to 16 MiB. */
const MAX_PEEKED_BYTES = 64 * MIB;

/** Whether a file that starts with these bytes is an executable under Brotli. */
export function isCompressedExecutable(head: Buffer): boolean {
  const options = { finishFlush: constants.BROTLI_OPERATION_FLUSH, maxOutputLength: MAX_PEEKED_BYTES };
  try {
    // Ever longer starts, so that little more than the magic is expanded. Code tables of some kilobytes come before it.
    for (let size = 8; size < 2 * head.length; size *= 2) {
      const start = brotliDecompressSync(head.subarray(0, size), options);
      if (start.length >= MAGIC_BYTES) return startsLikeExecutable(start);
    }
  } catch {
    // It is no Brotli stream.
  }
  return false;
}

/** What `info` makes of the result, which Node's types don't know. */
interface Expansion {
  buffer: Buffer;
  engine: { bytesWritten: number };
}

/** All that a Brotli file holds. */
export function expandBrotli(path: string): Buffer {
  const refusal = (fault: string): Refusal => new Refusal(`${path} ${fault}; fetch or install the build again`);
  const compressed = readFileSync(path);
  const limit = allowedExpansion(compressed.length);
  // One chunk for all of it saves a copy, and the pages that it doesn't fill cost nothing.
  const options = { info: true, maxOutputLength: limit, chunkSize: limit + 1 };
  let expansion: Expansion;
  try {
    expansion = brotliDecompressSync(compressed, options) as unknown as Expansion;
  } catch (error) {
    const code = codeOf(error);
    if (code === 'Z_BUF_ERROR') throw refusal('is truncated');
    if (code?.includes('ERROR_FORMAT')) throw refusal('is damaged: its compressed data is corrupt');
    if (code !== 'ERR_BUFFER_TOO_LARGE') throw error;
    throw refusal(`expands past the limit of ${Math.floor(limit / MIB)} MiB for a file of its size`);
  }
  if (expansion.engine.bytesWritten < compressed.length) throw refusal('is damaged: more follows its compressed data');
  return expansion.buffer;
}
