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

/**
 * Moves each argument to the end, decoded, and with no variable, which the command might inherit. A lone backslash
 * marks the end, since no typeable word is one. The dot keeps `$(…)` from eating final newlines.
 */
export const DECODE_ARGUMENTS = `set -- "$@" \\\\;until [ "$1" = \\\\ ];do set -- "$(printf %b. "$1")" "$@";set -- "$@" "\${1%.}";shift 2;done;shift`;
