// Every place that is searched follows from PATH, the home folder, npm's configured prefix and the current folder.
import { homedir } from 'node:os';
import { basename, dirname } from 'node:path';
import type { Harness } from '../harnesses/index.js';
import { mainPackagesOf } from '../harnesses/packaging.js';
import { currentFolder } from '../support/files.js';
import { filesMatching } from './glob.js';
import { loadNpmConfig } from './npm-config.js';
import { foldersOnPath } from './search-path.js';

/** A command, an executable or a package.json that may lead to a build. */
export interface InstallPath {
  path: string;
  onPath: boolean;
}

/** Where tools keep their data under the home folder, on Linux, macOS and Windows. */
const DATA = '{.local/share,Library,Library/Application Support,AppData/Local,AppData/Roaming}';

/** Folders of globally installed packages, under the home folder. */
const HOME_MODULES = [
  '{.npm-global,.npm-packages,.local,n,.n}/lib/node_modules',
  'AppData/Roaming/{npm,nvm/*}/node_modules',
  '{.nvm,.config/nvm}/versions/node/*/lib/node_modules',
  '.local/share/nvm/*/lib/node_modules',
  `{${DATA}/fnm,.fnm}/node-versions/*/installation/{lib/,}node_modules`,
  '{.volta,AppData/Local/Volta}/tools/image/{packages/*,packages/@*/*,node/*}/{lib/,}node_modules',
  `{.asdf,${DATA}/mise}/installs/*/*/{lib/,}node_modules`,
  '.nodenv/versions/*/lib/node_modules',
  `${DATA}/pnpm/global/{*,*/*}/node_modules`,
  '.bun/install/global/node_modules',
  '{.config/yarn,AppData/Local/Yarn/Data}/global/node_modules',
];

/** Where version managers keep a tool that they install as a plain executable. */
const MANAGED_TOOLS = `{.asdf,${DATA}/mise}/installs`;

const EXTENSIONS = '.{vscode,vscode-insiders,vscode-oss,cursor,windsurf,kiro,antigravity}{,-server}/extensions';

/** Prefixes under the home folder, which need not be on PATH. */
const HOME_PREFIXES = '{.local,.linuxbrew,homebrew}';

function under(folders: readonly string[], patterns: readonly string[] = []): string[] {
  return folders.flatMap((folder) => patterns.map((pattern) => `${folder}/${pattern}`));
}

/** npm's default prefix is Node's own folder, which counts only where it is on PATH. */
export async function configuredPrefix(): Promise<string | undefined> {
  const config = await loadNpmConfig();
  return config.isDefault('prefix') ? undefined : String(config.get('prefix'));
}

/** Where a harness may be installed: first its commands, in the order of PATH, then all other places. */
export function findInstalled({ id, packaging }: Harness, npmPrefix: string | undefined): InstallPath[] {
  const { home = [], prefix = [], extensions, packages = [] } = packaging.installs;
  const manifests = [...mainPackagesOf(packaging), ...packages].map((name) => `${name}/package.json`);
  const pathFolders = foldersOnPath();
  const commands = pathFolders.flatMap((folder) =>
    filesMatching(folder, [id, `${id}.exe`, `${id}.cmd`, `${id}.bat`, `${id}.ps1`]),
  );
  // On Windows a prefix is on PATH itself.
  const pathPrefixes = pathFolders.map((folder) =>
    /^(bin|Scripts)$/.test(basename(folder)) ? dirname(folder) : folder,
  );
  const inPrefix = [...under(['lib/node_modules', 'node_modules'], manifests), ...prefix];
  const here = currentFolder();
  const others = [
    ...[...(npmPrefix ? [npmPrefix] : []), ...pathPrefixes].flatMap((folder) => filesMatching(folder, inPrefix)),
    ...filesMatching(homedir(), [
      ...home,
      ...under(HOME_MODULES, manifests),
      ...under([HOME_PREFIXES], prefix),
      ...under([EXTENSIONS], extensions),
      `${MANAGED_TOOLS}/*${id}*/*/{bin/,}${id}{,.exe}`,
    ]),
    ...(here ? filesMatching(here, [...under(['node_modules'], manifests), ...under(['{.venv,venv}'], prefix)]) : []),
  ];
  return [
    ...commands.map((path) => ({ path, onPath: true })),
    ...[...new Set(others)].map((path) => ({ path, onPath: false })),
  ];
}
