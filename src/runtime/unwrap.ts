import { asciiLowerCase, EXPANDED } from './expanded.js';
import type { Wrapper } from './launch-table.js';
import { cmdWords } from './read-cmd.js';
import { shellWords } from './read-sh.js';

/** A command line, with what the wrappers around it have said of it. */
export interface Command {
  words: readonly string[];
  /** How its first word is taken. */
  kind?: Wrapper['runs'];
  /** The packages that it may come from. */
  packages: readonly string[];
}

const DURATION = /^[\d.]+[smhd]?$/;

/** One word of options: the flags that it sets, then perhaps an option's name and the value that is joined to it. */
function splitOption({ getopt, flags = [] }: Wrapper, word: string): [letters: string, name?: string, value?: string] {
  if (!getopt || !/^-[^-]/.test(word) || word.includes(EXPANDED)) {
    const equals = word.indexOf('=');
    return equals < 0 ? ['', word] : ['', word.slice(0, equals), word.slice(equals + 1)];
  }
  let at = 1;
  while (at < word.length && flags.includes(`-${word[at]}`)) at++;
  return [word.slice(1, at), word[at] && `-${word[at]}`, word.slice(at + 1) || undefined];
}

/** The words that a wrapper runs, out of those that are no options. */
function wordsRun({ runs, skips }: Wrapper, words: string[], hasDashC: boolean): string[] {
  const [first = ''] = words;
  if (skips === 'duration') return DURATION.test(first) ? words.slice(1) : [];
  if (skips === 'assignments') {
    const at = words.findIndex((word) => !word.includes('=') || word.startsWith('-'));
    return at < 0 ? [] : words.slice(at);
  }
  if (runs === 'sh') return hasDashC ? shellWords(first) : [];
  // fish reads a backslash in its own way, and runs every further `-c` too.
  if (runs === 'fish') return words.length === 1 && !first.includes('\\') ? shellWords(first) : [];
  return runs === 'cmd' ? cmdWords(words) : words;
}

/** What a wrapper runs, when called by `name`. Nothing if the words leave any doubt. */
export function unwrap(wrapper: Wrapper, name: string, { words, packages: outer }: Command): Command | undefined {
  const { starts, flags = [], optional = [], valued = [], packageOptions = [] } = wrapper;
  const packages = [...outer];
  const operands: string[] = [];
  let [start, at, hasDashC] = [name, 1, false];

  while (at < words.length) {
    const word = words[at++] as string;
    // cmd's switches are the same in capitals.
    const key = word.startsWith('/') ? asciiLowerCase(word) : word;
    if (starts.includes(`${start} ${key}`)) start += ` ${key}`;
    else if (flags.includes(key)) {
      if (key === '--') break;
      hasDashC ||= key === '-c';
    } else if (!word.startsWith('-')) {
      if (wrapper.skips !== 'tools') operands.push(word);
      // Such a tool is from outside mise's own list, and may bring a command of any name.
      else if (word.includes(':')) packages.push(word.replace(/^npm:/, ''));
      if (!wrapper.permutes || !starts.includes(start)) break;
    } else if (!optional.includes(word.split('=', 1)[0] as string)) {
      const [letters, option, joined] = splitOption(wrapper, word);
      hasDashC ||= letters.includes('c');
      if (option === undefined) continue;
      const value = joined ?? words[at++];
      if (value === undefined || (!wrapper.getopt && value.startsWith('-'))) return undefined;
      if (packageOptions.includes(option)) packages.push(value);
      else if (!valued.includes(option)) return undefined;
    }
  }
  const inner = starts.includes(start) ? wordsRun(wrapper, operands.concat(words.slice(at)), hasDashC) : [];
  return inner.length > 0 ? { words: inner, kind: wrapper.runs, packages } : undefined;
}
