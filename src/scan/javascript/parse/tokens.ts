// Where the tokens end that may hide a bracket. Each function takes the position behind the opening character, and gives
// the one behind the token. A token that never ends takes the rest of the text.

const BACKSLASH = 0x5c;
const BACKTICK = 0x60;
const DOLLAR = 0x24;
const OPEN_BRACE = 0x7b;

/** Letters, digits, `_`, `$`, and all that is not ASCII. */
const WORD_PARTS = Uint8Array.from({ length: 128 }, (_, code) => Number(/[\w$]/.test(String.fromCharCode(code))));

export function isWordPart(code: number): boolean {
  return code > 127 || WORD_PARTS[code] === 1;
}

export function endOfWord(text: string, from: number): number {
  let at = from;
  while (at < text.length && isWordPart(text.charCodeAt(at))) at++;
  return at;
}

export function endOfComment(text: string, from: number, closer: '\n' | '*/'): number {
  const at = text.indexOf(closer, from);
  return at === -1 ? text.length : at + closer.length;
}

export function endOfString(text: string, from: number, quote: string): number {
  for (let at = text.indexOf(quote, from); at !== -1; at = text.indexOf(quote, at + 1)) {
    let backslashes = 0;
    while (text.charCodeAt(at - 1 - backslashes) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return at + 1;
  }
  return text.length;
}

/** A template's text ends with a backtick, or with the `${` of its next expression. */
export function endOfTemplateText(text: string, from: number): number {
  for (let at = from; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === BACKSLASH) at++;
    else if (code === BACKTICK) return at + 1;
    else if (code === DOLLAR && text.charCodeAt(at + 1) === OPEN_BRACE) return at + 2;
  }
  return text.length;
}

export function endOfRegExp(text: string, from: number): number {
  let isInClass = false;
  for (let at = from; at < text.length; at++) {
    const character = text[at];
    if (character === '\\') at++;
    else if (character === '[') isInClass = true;
    else if (character === ']') isInClass = false;
    else if (character === '/' && !isInClass) return at + 1;
  }
  return text.length;
}
