import { filterArguments } from '../runtime/pane-line.js';
import { DECODE_ARGUMENTS, hasControlCharacter, portableWord, shellWord, typeable } from '../runtime/shell-words.js';
import { type Policy, UNKNOWN } from '../runtime/table.js';
import { Refusal } from '../support/errors.js';
import { FILTER_NAME } from '../table/generated-files.js';
import { digestedPrefix, PRECISIONS } from './digested-prefix.js';
import { prefixRemovals } from './prefix-removals.js';

/** What Linux's terminal driver keeps of a line that no line editor reads. */
export const TERMINAL_LINE_BYTES = 4095;

export interface PaneLaunch {
  command: readonly string[];
  agent: string;
  agentGiven: boolean;
  policies: readonly Policy[];
  keep?: readonly string[];
  drop?: readonly string[];
  /** What the fallback drops, besides the prefixes of `drop`. */
  names: readonly string[];
  /** What is dropped besides, whether or not the filter is there. */
  addedNames?: readonly string[];
  /** The filter that was generated from the same table. */
  filterPath: string;
}

export function staticPrefix(names: readonly string[]): string {
  return ['env', ...names.flatMap((name) => ['-u', portableWord(name)])].join(' ');
}

/**
 * One line for sh, bash, zsh or fish. They share no conditional, so the choice is made by `/bin/sh -c`. Every branch
 * ends in `exec`: the command runs once, whatever its exit code. The filter's path travels as `$0`.
 */
export function portableLine(launch: PaneLaunch): string {
  const { command, agent, agentGiven, policies, keep = [], drop = [], names, addedNames = [], filterPath } = launch;
  if (hasControlCharacter(filterPath))
    throw new Refusal("the root's path has a control character, which can't be typed");
  if ([...keep, ...drop].some(hasControlCharacter))
    throw new Refusal("a name has a control character, which can't be typed");
  const encoded = command.some(hasControlCharacter);
  const options = { agent: agentGiven || agent !== UNKNOWN ? agent : undefined, policies, keep, drop };
  // env would take a command with "=" for an assignment, and one that starts with "-" for an option.
  const launcher = /=|^-/.test(command[0] ?? '') ? 'nice -n 0 -- ' : '';
  // These go last, so that the filter still sees a marker among them.
  const started = `${addedNames.length > 0 ? `${staticPrefix(addedNames)} ${launcher}` : ''}"$@"`;
  const forFilter = `${filterArguments(options).map(shellWord).join(' ')} ${started}`;
  const lineWith = (prefix: string): string => {
    const script = [
      ...(encoded ? [DECODE_ARGUMENTS] : []),
      `[ -r "$0" ]&&exec /bin/sh "$0" ${forFilter}`,
      `command -v ${FILTER_NAME} >/dev/null&&exec ${FILTER_NAME} ${forFilter}`,
      `echo "harness-env: ${FILTER_NAME} is not installed; using the static fallback">&2`,
      `exec ${prefix}${prefixRemovals(keep, drop)} ${addedNames.length > 0 ? '' : launcher}${started}`,
    ];
    const words = ['/bin/sh', '-c', script.join(';'), filterPath, ...(encoded ? command.map(typeable) : command)];
    return words.map(portableWord).join(' ');
  };
  const fits = (line: string): boolean => Buffer.byteLength(line) <= TERMINAL_LINE_BYTES;
  const plain = lineWith(staticPrefix(names));
  if (fits(plain)) return plain;
  const digested = PRECISIONS.map((precision) => lineWith(digestedPrefix(names, precision)));
  // Where none fits, a shorter digest would gain nothing.
  return digested.find(fits) ?? (digested[0] as string);
}
