import { UNKNOWN } from '../runtime/table.js';
import { Refusal } from '../support/errors.js';
import { portableWord, shellWord } from '../support/quote.js';
import { FILTER_NAME } from '../table/generated-files.js';
import { digestedPrefix } from './digested-prefix.js';

/** What Linux's terminal driver keeps of a line that no line editor reads. */
export const TERMINAL_LINE_BYTES = 4095;

export interface PaneLaunch {
  command: readonly string[];
  agent: string;
  agentGiven: boolean;
  policies: readonly string[];
  /** What the fallback drops. */
  names: readonly string[];
  /** What is dropped besides, whether or not the filter is there. */
  addedNames?: readonly string[];
  /** The filter that was generated from the same table. */
  filterPath: string;
}

export function staticPrefix(names: readonly string[]): string {
  return ['env', ...names.flatMap((name) => ['-u', portableWord(name)])].join(' ');
}

/** A control character can't be typed, as it would end or edit the line, so `sh` makes it from its code. */
function typeable(word: string): string {
  return word.replace(/[\\\p{Cc}]/gu, (character) =>
    [...Buffer.from(character)].map((byte) => `\\0${byte.toString(8).padStart(3, '0')}`).join(''),
  );
}

/** Decodes each argument, in a subshell's variable or none. The dot keeps `$(…)` from eating final newlines. */
function decodeArguments(count: number): string {
  const each = (text: (position: number) => string): string =>
    Array.from({ length: count }, (_, index) => text(index + 1)).join(' ');
  return `set -- ${each((at) => `"$(printf %b. "\${${at}}")"`)};set -- ${each((at) => `"\${${at}%.}"`)}`;
}

/**
 * One line for sh, bash, zsh or fish. They share no conditional, so the choice is made by `/bin/sh -c`. Every branch
 * ends in `exec`: the command runs once, whatever its exit code. The filter's path travels as `$0`.
 */
export function paneLine(launch: PaneLaunch): string {
  const { command, agent, agentGiven, policies, names, addedNames = [], filterPath } = launch;
  if (/\p{Cc}/u.test(filterPath)) throw new Refusal("the root's path has a control character, which can't be typed");
  const encoded = command.some((word) => /\p{Cc}/u.test(word));
  // Left to detect it, the filter says when an unknown agent loses a login.
  const agentOption = agentGiven || agent !== UNKNOWN ? ['--agent', agent] : [];
  const filterArguments = [...agentOption, ...policies.flatMap((policy) => ['--policy', policy]), '--'];
  // env would take a command with "=" for an assignment, and one that starts with "-" for an option.
  const launcher = /=|^-/.test(command[0] ?? '') ? 'nice -n 0 -- ' : '';
  // These go last, so that the filter still sees a marker among them.
  const started = `${addedNames.length > 0 ? `${staticPrefix(addedNames)} ${launcher}` : ''}"$@"`;
  const forFilter = `${filterArguments.map(shellWord).join(' ')} ${started}`;
  const lineWith = (prefix: string): string => {
    const script = [
      ...(encoded ? [decodeArguments(command.length)] : []),
      `[ -r "$0" ]&&exec /bin/sh "$0" ${forFilter}`,
      `command -v ${FILTER_NAME} >/dev/null&&exec ${FILTER_NAME} ${forFilter}`,
      `echo "harness-env: ${FILTER_NAME} is not installed; using the static fallback">&2`,
      `exec ${prefix} ${addedNames.length > 0 ? '' : launcher}${started}`,
    ];
    const words = ['/bin/sh', '-c', script.join(';'), filterPath, ...(encoded ? command.map(typeable) : command)];
    return words.map(portableWord).join(' ');
  };
  const plain = lineWith(staticPrefix(names));
  return Buffer.byteLength(plain) <= TERMINAL_LINE_BYTES ? plain : lineWith(digestedPrefix(names));
}
