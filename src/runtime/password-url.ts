/** `scheme://user:password@host`. */
const IN_URL = /:\/\/[^/?#" \t\r\n:]*:[^/?#" \t\r\n]+@/;
/** As in JDBC. */
const IN_PARAMETER = /[?&;]password=[^&;]/i;
const SHORTEST = '://:p@'.length;

export function holdsPassword(value: string): boolean {
  // Plain JavaScript may give a number.
  const text = `${value}`;
  // One character is found many times quicker than a pattern, and most values have neither.
  return (
    text.length >= SHORTEST &&
    ((text.includes('@') && IN_URL.test(text)) || (text.includes('=') && IN_PARAMETER.test(text)))
  );
}
