import { ANY_WORDS, asciiLowerCase, EXPANDED, MAX_PIECES } from './expanded.js';

/** How cross-spawn and Rust write a `%` that must not be expanded. */
const LITERAL_PERCENT = '%%cd:~,%';
/** An executable below a folder with a space in its name, alone in the line's only quotes. cmd keeps those quotes. */
const QUOTED_PATH = /^(?="[a-z]:\\[^:/"&|<>^]*"[^"]*$)"[^."]* [^ \\"]*\\[^ "]*\.(exe|cmd)"/i;
/** cmd also ends a command's name at these characters. */
const PROGRAM = /^("[^"]*"|\^.|[^ \t"^,;=(]+)*/s;
const ARGUMENT = /("[^"]*"|[^ \t"]+)+/g;

/** The text without the carets that escape, or nothing if it has an operator. */
function unescaped(text: string | undefined): string | undefined {
  if (text === undefined || /[&|<>]/.test(text.replace(/"[^"]*"?|\^./gs, ''))) return undefined;
  return text.replace(/("[^"]*"?)|\^(.?)/gs, '$1$2');
}

/** The line that cmd runs: the words as a launcher joins them, without the outer quotes. */
function lineOf(words: readonly string[]): string {
  const line = words.map((word) => (/[ \t]|^$/.test(word) && !word.includes('"') ? `"${word}"` : word)).join(' ');
  return line.startsWith('"') && !QUOTED_PATH.test(line) ? line.slice(1).replace(/"([^"]*)$/, '$1') : line;
}

/** The words of what follows `cmd /c`. None unless that is one command, with no variable. */
export function cmdWords(words: readonly string[]): string[] {
  // Launchers quote in different ways, so among several words there is no telling what is inside quotes.
  if (words.length > 1 && words.some((word) => /[&|]/.test(word))) return [];
  const line = lineOf(words)
    .replaceAll(LITERAL_PERCENT, '_')
    .replace(/^ *(call +)?/i, '');
  if (/[%\r\n]/.test(line) || line.includes(EXPANDED) || line.split(/[ \t"^]/).length > MAX_PIECES) return [];

  const name = (PROGRAM.exec(line) as RegExpExecArray)[0];
  const rest = line.slice(name.length);
  // In `tool/x`, the `/x` is a switch.
  if (/^[^ \t]/.test(rest) || /^[^:"]*\//.test(name)) return [];
  const program = unescaped(name);
  // A batch file, such as npm's shims, has cmd read its arguments a second time.
  const args = unescaped(unescaped(rest));
  if (program === undefined || args === undefined || args.split('"').length % 2 === 0) return [];
  return [asciiLowerCase(program).replaceAll('"', '')].concat(
    // Programs differ on quotes within quotes.
    (args.match(ARGUMENT) ?? []).flatMap((word) => (/[\\"]"/.test(word) ? ANY_WORDS : word.replaceAll('"', ''))),
  );
}
