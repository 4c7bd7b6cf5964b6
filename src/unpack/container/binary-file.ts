import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { Refusal } from '../../support/errors.js';
import { counted } from '../../support/text.js';
import type { Struct } from './struct.js';

/** The largest real build has 430 MB. Any one range of a file within this limit fits in memory. */
const MAX_EXECUTABLE_BYTES = 2 ** 30;

/** A run of bytes in a file. */
export interface Range {
  offset: number;
  size: number;
}

/** With `into`, a pass over a large range reuses one buffer. */
export type Read = (range: Range, what: string, into?: Buffer) => Buffer;

/** Bounds-checked reads of a file. It keeps no descriptor, so there is nothing to close. */
export class BinaryFile {
  readonly path: string;
  readonly size: number;

  /** With `contents`, the file is one that lay inside another, and `path` only names it. */
  constructor(
    path: string,
    private readonly contents?: Buffer,
  ) {
    this.path = path;
    this.size = contents?.length ?? statSync(path).size;
    if (this.size > MAX_EXECUTABLE_BYTES) {
      throw new Refusal(`${path} is larger than the limit of 1 GiB for an executable; name a harness's own binary`);
    }
  }

  /** Whether `path` leads to it. */
  get isOnDisk(): boolean {
    return this.contents === undefined;
  }

  /** The refusal for a file that contradicts itself. */
  damaged(cause: string): Refusal {
    return new Refusal(`${this.path} is damaged: ${cause}; fetch or install the build again`);
  }

  /** `what` names the range in the refusal, as in "the section table". */
  requireInside({ offset, size }: Range, what: string): void {
    if (offset >= 0 && size >= 0 && offset + size <= this.size) return;
    throw this.damaged(`${what} lies outside the file's ${counted(this.size, 'byte')} (truncated, or a wrong offset)`);
  }

  /** The buffer has memory of its own, so typed arrays of any width can view it. */
  read(range: Range, what: string): Buffer {
    return this.reading((read) => read(range, what));
  }

  /** Opens the file once for many reads. */
  reading<T>(work: (read: Read) => T): T {
    const source = this.contents ?? openSync(this.path, 'r');
    try {
      return work((range, what, into) => {
        this.requireInside(range, what);
        const bytes = into?.subarray(0, range.size) ?? Buffer.allocUnsafeSlow(range.size);
        for (let done = 0; done < range.size; ) {
          const count =
            typeof source === 'number'
              ? readSync(source, bytes, done, range.size - done, range.offset + done)
              : source.copy(bytes, done, range.offset + done);
          if (count === 0) throw this.damaged(`it ends within ${what}`);
          done += count;
        }
        return bytes;
      });
    } finally {
      if (typeof source === 'number') closeSync(source);
    }
  }

  record<T>(layout: Struct<T>, offset: number, what: string): T {
    return layout.decode(this.read({ offset, size: layout.size }, what));
  }

  records<T>(layout: Struct<T>, offset: number, count: number, what: string): T[] {
    const bytes = this.read({ offset, size: count * layout.size }, what);
    return Array.from({ length: count }, (_, index) => layout.decode(bytes, index * layout.size));
  }
}
