import { fstatSync, writeSync } from 'node:fs';
import { isatty } from 'node:tty';
import { codeOf, Refusal } from '../support/errors.js';
import type { Progress } from '../support/progress.js';
import { printable } from '../support/text.js';

const STDOUT = 1;
const STDERR = 2;
const FULL_PIPE_PAUSE_MS = 5;

/** Node's own streams report a failure only later, and take a short write to a file for a whole one. */
function writeAll(descriptor: typeof STDOUT | typeof STDERR, text: string): void {
  // Windows' console needs the stream, which converts the text for it.
  if (isatty(descriptor)) return void (descriptor === STDOUT ? process.stdout : process.stderr).write(text);
  for (let rest = Buffer.from(text); rest.length > 0; ) {
    try {
      rest = rest.subarray(writeSync(descriptor, rest));
    } catch (error) {
      if (codeOf(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, FULL_PIPE_PAUSE_MS);
    }
  }
}

export function printError(text: string): void {
  try {
    writeAll(STDERR, text);
  } catch {
    // With nobody to read a note, the work must still be done.
  }
}

let statusShown = false;

function clearStatus(): void {
  if (statusShown) printError('\r\x1b[K');
  statusShown = false;
}

export const progress: Progress = {
  note(text: string): void {
    clearStatus();
    printError(`${printable(text)}\n`);
  },
  status(text: string): void {
    if (!isatty(STDERR)) return;
    printError(`\r\x1b[K${printable(text).slice(0, (process.stderr.columns || 80) - 1)}`);
    statusShown = true;
  },
};

export function hasColour(): boolean {
  return isatty(STDOUT) && process.stdout.hasColors();
}

/** Whether printing can wait for a reader, such as a pager, for any length of time. */
export function stdoutMayWait(): boolean {
  const stats = fstatSync(STDOUT);
  return isatty(STDOUT) || stats.isFIFO() || stats.isSocket();
}

/** Writes a result to stdout, with a final newline. */
export function print(text: string): void {
  clearStatus();
  try {
    writeAll(STDOUT, text.endsWith('\n') ? text : `${text}\n`);
  } catch (error) {
    // A reader such as `head` may leave before the output ends.
    if (/^(EPIPE|ECONNRESET|EOF)$/.test(codeOf(error) ?? '')) return;
    throw new Refusal(`the result can't be written to stdout (${codeOf(error)}); send it elsewhere`);
  }
}

export function asJson(value: unknown): string {
  return JSON.stringify(value, null, 2);
}

export function printJson(value: unknown): void {
  print(asJson(value));
}
