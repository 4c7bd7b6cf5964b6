import { asciiLowerCase, EXPANDED } from './expanded.js';
import { type LaunchNames, type LaunchTable, wrappersOf } from './launch-table.js';
import { UNKNOWN } from './table.js';
import { type Command, unwrap } from './unwrap.js';

const MAX_WRAPPERS = 16;
const WINDOWS_SUFFIX = /\.(exe|cmd)$/i;
const OPTION_OR_ASSIGNMENT = /^(-|\w+=)/;
/** With a `:`, or as a folder or a tarball, it would stand for another package. */
const PACKAGE_VERSION = /(?<=[^/])@(?!\.)[^/:@]*(?<!\.tgz|\.tar|\.gz)$/i;
/** Deno's way to name one of a package's commands. */
const PACKAGE_AND_COMMAND = /^npm:(@[^/]+\/[^/]+|[^/@][^/]*)\/([^/]+)$/;
const URL_SCHEME = /^[a-z]{2,}:/i;
/** To a package runner, any other name with a `/` is somebody's scope or repository. */
const LOCAL_PACKAGE = /^([./~]|[a-z]:\/|node_modules\/|[^/]*$)/i;
/** An entry point lies in its install folder or one below. Deeper lie the tools that a harness bundles. */
const ENTRY_POINT = /^(?!\.\.\/|node_modules\/)([^/]+\/)?[^/]+$/;

/** A path with `/` alone, and without the suffix and the capitals that Windows ignores. */
function plainPath(word: string): string {
  if (!word.includes('\\') && !WINDOWS_SUFFIX.test(word)) return word;
  return asciiLowerCase(word.replaceAll('\\', '/').replace(WINDOWS_SUFFIX, ''));
}

function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

function withoutVersion(name: string): string {
  return name.includes(EXPANDED) ? '' : name.replace(PACKAGE_VERSION, '');
}

function isEntryPoint(path: string, { folders, otherPrograms = [] }: LaunchNames): boolean {
  if (otherPrograms.some((start) => baseName(path).startsWith(start))) return false;
  return folders.some((folder) => {
    const start = `/${path}`.lastIndexOf(`/${folder}/`);
    return start >= 0 && ENTRY_POINT.test(path.slice(start + folder.length + 1));
  });
}

/** The harness whose program this is. */
function agentOf({ launch }: LaunchTable, word: string, { kind, packages }: Command): string {
  const [, source, program = word.replace(/^npm:/, '')] = PACKAGE_AND_COMMAND.exec(word) ?? [];
  const sources = source ? [...packages, source] : packages;
  const path = plainPath(program);
  const name = withoutVersion(path);
  const isLocal = !URL_SCHEME.test(name) && ((kind !== 'package' && program === word) || LOCAL_PACKAGE.test(name));
  const launches = Object.entries(launch);
  const found =
    launches.find(
      ([, names]) => names.packages.includes(name) || (isLocal && names.commands.includes(baseName(name))),
    ) ?? launches.find(([, names]) => isLocal && isEntryPoint(path, names));
  return found && sources.every((spec) => found[1].packages.includes(withoutVersion(spec))) ? found[0] : UNKNOWN;
}

/** The harness at the end of the wrappers, of which `depth` are behind us. */
function agentWithin(table: LaunchTable, command: Command, depth: number): string {
  const { kind, words } = command;
  const [word] = words;
  if (depth > MAX_WRAPPERS || !word || OPTION_OR_ASSIGNMENT.test(word) || word.includes(EXPANDED)) return UNKNOWN;
  const name = kind === 'package' ? withoutVersion(word) : baseName(plainPath(word));
  const wrappers = wrappersOf(table).filter(
    ({ starts, onNpm }) =>
      kind !== 'script' && (kind !== 'package' || onNpm) && starts.some((start) => start.split(' ')[0] === name),
  );
  if (wrappers.length === 0) return agentOf(table, word, command);
  for (const wrapper of wrappers) {
    const inner = unwrap(wrapper, name, command);
    if (inner) return agentWithin(table, inner, depth + 1);
  }
  return UNKNOWN;
}

/** The harness that a command line starts, or `unknown`. */
export function detectAgent(table: LaunchTable, argv: readonly string[]): string {
  if (!Array.isArray(argv)) throw new TypeError('the command must be an array of words');
  return agentWithin(table, { words: argv.map(String), packages: [] }, 0);
}
