// What the parts of agent detection share.

/** Stands for text that is known only when the command runs. It may be an option, so it looks like an unknown one. */
export const EXPANDED = '-\x01';
/** Stands for any number of such words. An option can take the first for its value, but no wrapper gets past both. */
export const ANY_WORDS = [EXPANDED, EXPANDED];
/** Bounds the work on one line of a shell. */
export const MAX_PIECES = 10_000;

export function asciiLowerCase(text: string): string {
  return text.replace(/[A-Z]+/g, (run) => run.toLowerCase());
}
