import { messageOf } from '../support/errors.js';

/** A quoted word with "=" is a misspelt or misplaced assignment, whose value may be a secret. */
const QUOTED_ASSIGNMENT = /(["'])([^"'=\s]+=).*\1/s;

/** Why a command could not run. */
export function refusalLine(error: unknown): string {
  if (error instanceof Error && 'syscall' in error && error.syscall === 'uv_cwd') {
    return 'the current folder has been deleted; change to another';
  }
  return messageOf(error)
    .replace(/^error: /, '')
    .replace(QUOTED_ASSIGNMENT, '$1$2…$1');
}
