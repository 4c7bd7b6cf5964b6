/** Old awks limit the length of a string in the program. A piece ends after a space where it can, for a readable diff. */
const PIECE = /.{1,400}$|.{1,400} |.{400}/gs;

/** Every byte with a meaning to awk, or to the single quotes around the program, is written in octal. */
export function awkString(text: string): string {
  const octal = (byte: string): string => `\\${byte.charCodeAt(0).toString(8).padStart(3, '0')}`;
  const pieces = Buffer.from(text).toString('latin1').match(PIECE) ?? [''];
  return pieces.map((piece) => `"${piece.replace(/[^ -~]|["'\\]/g, octal)}"`).join(' \\\n    ');
}

export function call(name: string, ...texts: string[]): string {
  return `${name}(${texts.map(awkString).join(', ')})`;
}
