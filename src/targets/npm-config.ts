import { existsSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { codeOf, Refusal } from '../support/errors.js';
import { currentFolder } from '../support/files.js';
import { foldersOnPath } from './search-path.js';

/** What is used here of `@npmcli/config`, which has no types. */
export interface NpmConfig {
  get(key: string): unknown;
  isDefault(key: string): boolean;
  /** As pacote takes them. */
  flat: Record<string, unknown>;
}

const require = createRequire(import.meta.url);

/**
 * The package of the npm that a shell would start, or else of the one that came with this Node. Its own npmrc is where
 * Homebrew, Debian and Windows' installer say where the global configuration lies.
 */
function npmFolder(): string {
  const nodeFolder = dirname(process.execPath);
  const places = [...foldersOnPath(), nodeFolder].flatMap((folder) => {
    const command = join(folder, 'npm');
    if (!existsSync(command) && folder !== nodeFolder) return [];
    // The command is a link to bin/npm-cli.js, or a script beside or above node_modules/.
    const linked = existsSync(command) ? [join(realpathSync(command), '../..')] : [];
    return [...linked, join(folder, 'node_modules/npm'), join(folder, '../lib/node_modules/npm')];
  });
  return places.find((place) => existsSync(join(place, 'bin/npm-cli.js'))) ?? nodeFolder;
}

/** The configuration that npm would use here: variables, and the project's, user's and global npmrc. */
export async function loadNpmConfig(): Promise<NpmConfig> {
  const Config: new (options: object) => NpmConfig & { load(): Promise<void> } = require('@npmcli/config');
  const config = new Config({
    ...require('@npmcli/config/lib/definitions'),
    npmPath: npmFolder(),
    cwd: currentFolder() ?? '/',
    argv: [],
    // Loading writes to it.
    env: { ...process.env },
  });
  try {
    await config.load();
    // Flattening reads the files that the configuration names, so it can fail too.
    return { get: (key) => config.get(key), isDefault: (key) => config.isDefault(key), flat: config.flat };
  } catch (error) {
    // The library's message may quote a line of an npmrc, with its token.
    throw new Refusal(`npm's configuration cannot be read (${codeOf(error) ?? 'invalid'}); check "npm config list"`);
  }
}
