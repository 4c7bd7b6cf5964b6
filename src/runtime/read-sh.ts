import { ANY_WORDS, EXPANDED, MAX_PIECES } from './expanded.js';

// A piece is an escape, a plain parameter, a run of text, or else one character.
const BARE_PIECE = /\\.|\$(\w+|[@*]|\{(\w+|[@*])\})|'[^']*'|[<>]&?|[^ \t\n\r;&|()<>'"\\$`*?[{]+|./sy;
const QUOTED_PIECE = /\\.|\$(\w+|[@*]|\{(\w+|[@*])\})|[^"\\$`]+|./sy;
const ASSIGNMENT = /^[A-Za-z_]\w*=/;

/** The words of a shell's line, without leading assignments. None unless the line is one simple command. */
export function shellWords(text: string): string[] {
  if (text.includes(EXPANDED)) return [];
  const line = `${text.replace(/^[ \t\n]+/, '')} `;
  const words: string[] = [];
  let word: string | undefined;
  let [quoted, assigns, ended] = [false, false, false];

  for (let at = 0, count = 0; at < line.length; count++) {
    const pattern: RegExp = quoted ? QUOTED_PIECE : BARE_PIECE;
    pattern.lastIndex = at;
    const piece = (pattern.exec(line) as RegExpExecArray)[0];
    const first = piece.charAt(0);
    const isBare = (characters: string): boolean => !quoted && characters.includes(first);
    at += piece.length;

    if (count >= MAX_PIECES || (ended && !isBare(' \t\n'))) return [];
    if (['$', '`'].includes(piece) || isBare('&|()\r') || (isBare("'") && piece === first)) return [];
    // A comment can hide a quote from us, and with it a second command.
    if (isBare('#') && word === undefined) return [];
    if (piece === '\\\n') continue;

    if (isBare(' \t\n;<>')) {
      if (word !== undefined && !assigns) words.push(word);
      if (isBare('<>')) words.push(...ANY_WORDS);
      ended ||= isBare('\n;');
      word = undefined;
      continue;
    }
    if (word === undefined) assigns = words.length === 0 && ASSIGNMENT.test(piece);
    if (!assigns && (isBare('$*?[{') || (first === '$' && piece.includes('@')))) words.push(...ANY_WORDS);

    word ??= '';
    if (first === '"') quoted = !quoted;
    else if (first === '$') word += EXPANDED;
    else if (isBare("'")) word += piece.slice(1, -1);
    else word += isBare('\\') || /^\\["\\$`]/.test(piece) ? piece.slice(1) : piece;
  }
  // The final blank has ended the last word, unless a quote or a backslash took it.
  return word === undefined ? words : [];
}
