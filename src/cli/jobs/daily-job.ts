// `init --ci`. The tool is in no registry, so the workflow must be told where to get it.
import { existsSync } from 'node:fs';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { buffer } from 'node:stream/consumers';
import glob from 'fast-glob';
import { create } from 'tar';
import { compileTemplate } from '../../emit/templates.js';
import { Refusal } from '../../support/errors.js';
import { PACKAGE_FOLDER, readText } from '../../support/files.js';
import { foldersUp } from '../../support/folders.js';
import type { Root } from '../../support/root.js';
import type { FileChange } from '../../support/write.js';

const WORKFLOW = '.github/workflows/harness-env.yml';
const TOOL_COPY = '.github/harness-env.tgz';

function pathFrom(top: string, folder: string): string {
  return relative(top, folder).replaceAll(sep, '/') || '.';
}

/** Whether `npm ci` in this folder installs the tool on a machine that has only the repository. */
function installsTool(folder: string, top: string): boolean {
  const lockFile = join(folder, 'package-lock.json');
  if (!existsSync(lockFile)) return false;
  let lock: { packages?: Record<string, { resolved?: string; link?: boolean }> } | null;
  try {
    lock = JSON.parse(readText(lockFile));
  } catch {
    throw new Refusal(`${lockFile} is not JSON; mend it, since the workflow installs from it`);
  }
  const locked = lock?.packages?.['node_modules/harness-env'];
  if (!locked || locked.link || locked.resolved?.startsWith('git+file:')) return false;
  const [, file] = /^file:(.*)/.exec(locked.resolved ?? '') ?? [];
  const fromTop = file === undefined ? '' : relative(top, resolve(folder, file));
  return !fromTop.startsWith('..') && !isAbsolute(fromTop);
}

/** The files that the tool's package lists, as npm would pack them. */
function packedTool(): Promise<Buffer> {
  const { files } = JSON.parse(readText(join(PACKAGE_FOLDER, 'package.json'))) as { files: string[] };
  const patterns = files.flatMap((pattern) => (pattern.startsWith('!') ? pattern : [pattern, `${pattern}/**`]));
  const ignore = ['**/{node_modules,target,__pycache__}/**'];
  const paths = glob
    .sync(['package.json', ...patterns], { cwd: PACKAGE_FOLDER, dot: true, ignore, suppressErrors: true })
    .sort();
  return buffer(create({ cwd: PACKAGE_FOLDER, prefix: 'package', gzip: true, portable: true, noMtime: true }, paths));
}

/** GitHub reads workflows at the top of the repository. A root that is in none yet is taken for the top. */
export async function dailyJobFor(root: Root): Promise<{ changes: FileChange[]; lines: string[] }> {
  const above = foldersUp(root.folder);
  const top = above.find((folder) => existsSync(join(folder, '.git'))) ?? root.folder;
  const project = above.slice(0, above.indexOf(top) + 1).find((folder) => installsTool(folder, top));
  const taken = [WORKFLOW, ...(project ? [] : [TOOL_COPY])].find((path) => existsSync(join(top, path)));
  if (taken) throw new Refusal(`${join(top, taken)} is there already, and nothing is overwritten; move it away`);
  const rootPath = pathFrom(top, root.folder);
  if (rootPath.includes('${{'))
    throw new Refusal(`GitHub would take part of ${rootPath} for an expression; choose another folder`);

  const view = { root: rootPath, project: project && pathFrom(top, project), toolCopy: TOOL_COPY };
  const workflow = { path: join(top, WORKFLOW), text: compileTemplate('ci/harness-env.yml.hbs')(view) };
  const source = project
    ? `It installs harness-env from ${join(project, 'package-lock.json')}.`
    : `No package-lock.json of this repository can install harness-env, so it runs a copy, ${TOOL_COPY}. To upgrade the tool, replace that with a newer tarball.`;
  return {
    changes: [workflow, ...(project ? [] : [{ path: join(top, TOOL_COPY), text: await packedTool() }])],
    lines: [
      `Wrote ${workflow.path}.`,
      source,
      "Commit it all, and in the repository's settings allow Actions to create pull requests.",
    ],
  };
}
