import type { PackageSettings } from '../classify/classification.js';
import { licenseFile, licenseLine } from './license.js';
import { RESERVED_IN_GO, RESERVED_IN_PYTHON, RESERVED_IN_RUST } from './reserved-names.js';

/** What the manifests say of a root's packages. */
export interface PackageNames {
  npm: string;
  /** On PyPI and crates.io. */
  distribution: string;
  /** What Python's `import` and Rust's `use` name. */
  pythonModule: string;
  rustLibrary: string;
  goModule: string;
  /** An SPDX expression, if the root's owner has chosen one. */
  license: string | undefined;
  licenseFile: string;
  licenseLine: string;
  repository: string | undefined;
  /** The repository as npm spells it. It warns of another spelling. */
  gitUrl: string | undefined;
}

/** `@team/agent-rules` gives `team-agent-rules` and `team_agent_rules`. `class` is `class_rules` in Python alone. */
export function packageNames(settings: PackageSettings): PackageNames {
  const { name, goModule, license, repository } = settings;
  const words = name.match(/[a-z0-9]+/g) ?? [];
  // An identifier can't start with a digit.
  const distribution = words.join('-').replace(/^\d/, 'rules-$&');
  const identifier = distribution.replaceAll('-', '_');
  const avoiding = (reserved: ReadonlySet<string>): string =>
    reserved.has(identifier) ? `${identifier}_rules` : identifier;
  return {
    npm: name,
    distribution,
    pythonModule: avoiding(RESERVED_IN_PYTHON),
    rustLibrary: avoiding(RESERVED_IN_RUST),
    goModule: goModule ?? (RESERVED_IN_GO.has(distribution) ? `${distribution}-rules` : distribution),
    license,
    licenseFile: licenseFile(settings),
    licenseLine: licenseLine(settings),
    repository,
    gitUrl: repository && `git+${repository.replace(/(\.git)?\/?$/, '.git')}`,
  };
}
