// The functions of the npm package. Those that need no reasons stand apart, so that a bundler can leave the reasons out.
import { type Classified, classify } from './classify.js';
import { type CompactTable, expandTable } from './compact.js';
import { detectAgent } from './detect.js';
import type { Env, Options } from './options.js';
import { type PaneOptions, paneLine } from './pane-line.js';
import { type Dropped, explainEnv, sanitizeEnv, scrubInPlace, unsetArgs } from './sanitize.js';

export interface BoundVerdicts {
  sanitizeEnv(env: Env, options?: Options): Record<string, string>;
  unsetArgs(env: Env, options?: Options): string[];
  detectAgent(argv: readonly string[]): string;
  paneLine(argv: readonly string[], options?: PaneOptions): string;
}

export interface BoundReasons {
  explainEnv(env: Env, options?: Options): Dropped[];
  scrubProcessEnv(options?: Options): Dropped[];
  classify(name: string): Classified | undefined;
}

/** JSON texts, which load faster than code. */
export interface PackagedTable {
  /** A `CompactTable`. */
  compact: string;
  /** The groups of the names that would pass without an entry too. */
  passing: string;
}

export function bindVerdicts(compact: CompactTable, filterPath: string): BoundVerdicts {
  const table = expandTable(compact);
  return {
    sanitizeEnv: (env, options) => sanitizeEnv(table, env, options),
    unsetArgs: (env, options) => unsetArgs(table, env, options),
    detectAgent: (argv) => detectAgent(table, argv),
    paneLine: (argv, options) => paneLine(table, filterPath, argv, options),
  };
}

export function bindReasons({ compact, passing }: PackagedTable): BoundReasons {
  const table = expandTable(JSON.parse(compact), JSON.parse(passing));
  return {
    explainEnv: (env, options) => explainEnv(table, env, options),
    scrubProcessEnv: (options) => scrubInPlace(table, process.env, options),
    classify: (name) => classify(table, name),
  };
}
