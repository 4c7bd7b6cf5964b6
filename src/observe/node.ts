// The Node of a sandbox. It runs the scripts of `inside/`, a script harness, and whatever starts `node` from PATH.
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { isAbsolute, join, normalize, resolve, sep } from 'node:path';
import semver from 'semver';
import { codeOf, Refusal } from '../support/errors.js';
import { PACKAGE_FOLDER } from '../support/files.js';
import { readManifest } from '../targets/manifest.js';
import { foldersOnPath } from '../targets/search-path.js';

export interface Node {
  /** The executable itself, behind any link or shim. */
  path: string;
  /** As `v22.19.0`. */
  version: string;
  /** The shared libraries that it loads. They may lie anywhere, and find each other by path. */
  libraries: string[];
  /** What `--node` said, unless it is the Node that runs the tool. */
  given?: string;
}

const ANSWER_LIMIT_MS = 20_000;
const ANSWER_MARK = 'harness-env-node ';
/** Old releases answer too, so that they can be told their age. Without `excludeNetwork`, a report looks up host names. */
const QUESTION = `var report = process.report; if (report) report.excludeNetwork = true;
console.log('\\n${ANSWER_MARK}' + JSON.stringify({ path: process.execPath, version: process.version,
  libraries: report && report.getReport().sharedObjects || [], isOther: 'bun' in process.versions || 'deno' in process.versions }))`;

/** What a version manager's shim needs to pick a release: folders and versions, by the names that managers give them. */
const FOR_SHIMS =
  /^(PATH|HOME|XDG_\w+|N_PREFIX|NODE_VERSION|(ASDF|FNM|MISE|NODENV|NVM|NVS|PROTO|RTX|VOLTA)_(\w+_)?(DIR|HOME|ROOT|PATH|FILE|FILENAME|VERSION|ENV))$/;

const isLibrary = (file: unknown): file is string =>
  typeof file === 'string' && isAbsolute(file) && !file.endsWith('.node');

export function ownNode(): Node {
  Object.assign(process.report, { excludeNetwork: true });
  const { sharedObjects } = process.report.getReport() as { sharedObjects: string[] };
  const libraries = sharedObjects.filter(isLibrary).map(normalize);
  return { path: process.execPath, version: process.version, libraries };
}

function answerIn(output: string): Node | undefined {
  const line = output.split('\n').find((each) => each.startsWith(ANSWER_MARK));
  try {
    const { path, version, libraries, isOther } = JSON.parse(line?.slice(ANSWER_MARK.length) ?? '');
    if (isOther || !isAbsolute(path) || !semver.valid(version)) return undefined;
    return { path, version, libraries: libraries.filter(isLibrary).map(normalize) };
  } catch {
    // Any other program may print anything.
    return undefined;
  }
}

/** The program's answer, or why there is none. Its own words are not passed on: they could quote its environment. */
function ask(program: string, env: NodeJS.ProcessEnv): Node | string {
  const { stdout, status, signal, error } = spawnSync(program, ['-e', QUESTION], {
    env,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'ignore'],
    timeout: ANSWER_LIMIT_MS,
    killSignal: 'SIGKILL',
  });
  if (codeOf(error) === 'ETIMEDOUT') return `it gave no answer in ${ANSWER_LIMIT_MS / 1000} s`;
  if (error && codeOf(error) !== 'ENOBUFS') return `it cannot be started (${codeOf(error)})`;
  if (!error && status !== 0) return `asked for its version, it ended with ${status ?? signal}`;
  return answerIn(stdout) ?? 'it does not answer as Node does';
}

function programOf(given: string): string {
  const isCommand = !given.includes('/') && !given.includes(sep);
  const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();
  const places = [...(isCommand ? foldersOnPath().map((folder) => join(folder, given)) : []), resolve(given)];
  const found = places.find(isFile);
  if (found) return found;
  const cause = existsSync(given) ? 'is not a file' : isCommand ? 'is not on PATH' : 'does not exist';
  throw new Refusal(`--node ${given} ${cause}; give the path of Node's executable`);
}

/** The Node behind a path or a command. */
export function findNode(given: string): Node {
  const forShims = Object.fromEntries(Object.entries(process.env).filter(([name]) => FOR_SHIMS.test(name)));
  const first = ask(programOf(given), forShims);
  if (typeof first === 'string') {
    throw new Refusal(`--node ${given} is no working Node: ${first}; give the path of Node's executable`);
  }
  // The sandbox starts the executable with no environment, so those are the libraries that count.
  const node = ask(first.path, {});
  if (typeof node === 'string') {
    throw new Refusal(
      `--node ${given} does not run without its environment, as a sandbox needs: ${node}; give another`,
    );
  }
  const obstacle = whyTooOld({ ...node, given }, 'harness-env', readManifest(PACKAGE_FOLDER)?.nodeRange);
  if (obstacle) throw new Refusal(obstacle);
  return { ...node, given };
}

/** `Node 22.19.0 or later`, or the range itself where it says more than that. */
export function nodeInWords(range: string): string {
  const least = semver.minVersion(range)?.version;
  const isOpen = least !== undefined && semver.subset(`>=${least}`, range);
  return isOpen ? `Node ${least.replace(/(\.0)+$/, '')} or later` : `Node "${range}"`;
}

/** A Node that is newer than all of a range gets its try, as it does with npm. */
export function isTooOld({ version }: Pick<Node, 'version'>, range: string): boolean {
  const release = semver.coerce(version) ?? version;
  return !semver.satisfies(release, range) && !semver.gtr(release, range);
}

/** Which Node `subject` needs and how to give it one, if this one is too old. */
export function whyTooOld(node: Node, subject: string, range: string | undefined): string | undefined {
  if (range === undefined || !isTooOld(node, range)) return undefined;
  const atHand = node.given === undefined ? 'this' : `--node ${node.given}`;
  return `${subject} needs ${nodeInWords(range)} to run, and ${atHand} is Node ${node.version.slice(1)}; pass --node with the path of a newer one`;
}
