/** The command could not run, for a cause that the user can mend. It is printed as one line, with exit 2. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a system error, such as ENOENT. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** Whether a write failed on a full disk, a quota or a limit on a file's size. */
export function isOutOfRoom(error: unknown): boolean {
  return /^(ENOSPC|EDQUOT|EFBIG)$/.test(codeOf(error) ?? '');
}
