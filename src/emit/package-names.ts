import type { Classification } from '../classify/classification.js';
import { RESERVED_IN_GO, RESERVED_IN_PYTHON, RESERVED_IN_RUST } from './reserved-names.js';

export interface PackageNames {
  npm: string;
  /** On PyPI and crates.io. */
  distribution: string;
  /** What Python's `import` and Rust's `use` name. */
  pythonModule: string;
  rustLibrary: string;
  goModule: string;
}

/** `@team/agent-rules` gives `team-agent-rules` and `team_agent_rules`. `class` is `class_rules` in Python alone. */
export function packageNames({ name, goModule }: Classification['package']): PackageNames {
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
  };
}
