const PLAIN_WORD = /^[\w./,:+@-]+$/;

/** One word of a POSIX shell script. */
export function shellWord(text: string): string {
  return PLAIN_WORD.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/**
 * One word that sh, bash, zsh and fish all read alike. fish takes `\\` and `\'` for escapes even in single quotes,
 * so both characters stand outside them.
 */
export function portableWord(text: string): string {
  if (PLAIN_WORD.test(text)) return text;
  return text.replace(/(['\\])|[^'\\]+/g, (run, special) => (special ? `\\${run}` : `'${run}'`)) || "''";
}

export function hasControlCharacter(word: string): boolean {
  return /\p{Cc}/u.test(word);
}

/** A control character can't be typed, as it would end or edit the line, so `sh` makes it from its code. */
export function typeable(word: string): string {
  return word.replace(/[\\\p{Cc}]/gu, (character) =>
    [...new TextEncoder().encode(character)].map((byte) => `\\0${byte.toString(8).padStart(3, '0')}`).join(''),
  );
}

/** Decodes each argument, in a subshell's variable or none. The dot keeps `$(…)` from eating final newlines. */
export function decodeArguments(count: number): string {
  const each = (text: (position: number) => string): string =>
    Array.from({ length: count }, (_, index) => text(index + 1)).join(' ');
  return `set -- ${each((at) => `"$(printf %b. "\${${at}}")"`)};set -- ${each((at) => `"\${${at}%.}"`)}`;
}
