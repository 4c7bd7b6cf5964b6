/** Every byte with a meaning to awk, or to the single quotes around the program, is written in octal. */
export function awkString(text: string): string {
  const bytes = Buffer.from(text).toString('latin1');
  return `"${bytes.replace(/[^ -~]|["'\\]/g, (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, '0')}`)}"`;
}

export function call(name: string, ...texts: string[]): string {
  return `${name}(${texts.map(awkString).join(', ')})`;
}
