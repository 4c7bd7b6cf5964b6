import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, lstatSync, readlinkSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { PACKAGE_FOLDER } from '../support/files.js';
import { type Node, ownNode } from './node.js';

/** Host paths by the path at which the sandbox sees them, read-only. Without `NODE`, it gets the tool's own Node. */
export type Mounts = Record<string, string>;

/** The sandbox's user, whoever the caller is. Harnesses treat root specially. */
export const USER_ID = 1000;
export const SHELL = '/bin/bash';
/** It makes the pty. */
export const TERMINAL_PROGRAM = '/usr/bin/script';
/** Where the sandbox has its Node, alone in its folder. */
export const NODE_FOLDER = '/opt/harness-env/bin';
export const NODE = `${NODE_FOLDER}/node`;
/** Where the sandbox has the compiled `inside/`. */
export const INSIDE = '/opt/harness-env/inside';

/** The distribution's programs and libraries. Not /usr/local, /opt or the rest of /etc: people keep things there. */
const SYSTEM = [
  ...['bin', 'sbin', 'lib', 'lib64'].flatMap((name) => [`/usr/${name}`, `/${name}`]),
  '/usr/libexec',
  '/usr/share',
  '/etc/alternatives',
  '/etc/ld.so.cache',
];

const START_LIMIT_MS = 30_000;

const NAMESPACE_ADVICE =
  'it needs user namespaces: on Ubuntu set the sysctl kernel.apparmor_restrict_unprivileged_userns=0, elsewhere ' +
  'kernel.unprivileged_userns_clone=1 and user.max_user_namespaces above 0, and start a container with --privileged';

/** In a user namespace, root too is kept out of other users' folders. */
export function mountAdvice(complaint: string): string | undefined {
  return /bwrap: Can't (find source|open source).*Permission denied/.test(complaint)
    ? 'run this as the user who owns that path'
    : undefined;
}

function findBubblewrap(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(isAbsolute);
  return folders.map((folder) => join(folder, 'bwrap')).find(existsSync);
}

/** The mounts that give a sandbox this Node. */
export function nodeMounts({ path, libraries }: Node): Mounts {
  const files = [path, ...libraries].filter((file) => !SYSTEM.some((folder) => file.startsWith(`${folder}/`)));
  return { ...Object.fromEntries(files.map((file) => [file, file])), [NODE]: path };
}

function bubblewrapOptions(mounts: Mounts): string[] {
  const mirror = (path: string): string[] =>
    lstatSync(path).isSymbolicLink() ? ['--symlink', readlinkSync(path), path] : ['--ro-bind', path, path];
  const { [NODE]: node = process.execPath, ...allMounts }: Mounts = {
    ...(mounts[NODE] === undefined && nodeMounts(ownNode())),
    [INSIDE]: join(PACKAGE_FOLDER, 'dist/observe/inside'),
    // It says that the scripts are ES modules.
    [join(INSIDE, '../package.json')]: join(PACKAGE_FOLDER, 'package.json'),
    ...mounts,
  };
  return [
    ['--unshare-all', '--unshare-user', '--cap-drop', 'ALL', '--uid', `${USER_ID}`, '--gid', `${USER_ID}`],
    ['--as-pid-1', '--die-with-parent', '--new-session', '--hostname', 'sandbox', '--chdir', '/'],
    ['--proc', '/proc', '--dev', '/dev', '--tmpfs', '/tmp'],
    ...SYSTEM.filter(existsSync).map(mirror),
    ...Object.entries(allMounts).map(([inside, outside]) => ['--ro-bind', outside, inside]),
    // Node finds its libraries from its real path.
    ['--symlink', node, NODE],
  ].flat();
}

/**
 * Runs Node as process 1 of a new sandbox, whose files are in memory and end with it.
 * bubblewrap itself starts with no environment, so that no process in there has ever held the caller's.
 */
export function startInSandbox(nodeArgs: string[], mounts: Mounts): ChildProcessWithoutNullStreams {
  return spawn(findBubblewrap() ?? 'bwrap', [...bubblewrapOptions(mounts), '--', NODE, ...nodeArgs], { env: {} });
}

/** Why no sandbox can be had here, and what to do about it. It tries one. */
export async function whyNoSandbox(needsTerminal: boolean, node?: Node): Promise<string | undefined> {
  if (process.platform !== 'linux') {
    return 'observing needs bubblewrap, which only Linux has; run it in a Linux VM or in CI, with bubblewrap installed';
  }
  if (!findBubblewrap()) {
    return 'observing needs a sandbox, and bwrap is not on PATH; install bubblewrap ("apt install bubblewrap", "dnf install bubblewrap")';
  }
  if (!existsSync(SHELL)) return `observing needs ${SHELL} for the shell tool; install bash`;
  if (needsTerminal && !existsSync(TERMINAL_PROGRAM)) {
    return 'observing on a pty needs /usr/bin/script; install it ("apt install bsdutils", "dnf install util-linux-script")';
  }
  const trial = startInSandbox(['--version'], node ? nodeMounts(node) : {});
  const limit = setTimeout(() => trial.kill('SIGKILL'), START_LIMIT_MS);
  const [complaint, [ending]] = await Promise.all([text(trial.stderr), once(trial, 'close').catch((error) => [error])]);
  clearTimeout(limit);
  if (ending === 0) return undefined;
  const cause = complaint.trim() || `it ended with ${ending ?? 'a signal'}`;
  return `bubblewrap could not start a sandbox (${cause}); ${mountAdvice(complaint) ?? NAMESPACE_ADVICE}`;
}
