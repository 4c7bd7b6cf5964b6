import { type Classified, classify } from './classify.js';
import { expandTable } from './compact.js';
import { detectAgent } from './detect.js';
import type { Env, Options } from './options.js';
import { type Dropped, explainEnv, sanitizeEnv } from './sanitize.js';

export interface BoundRules {
  sanitizeEnv(env: Env, options?: Options): Record<string, string>;
  explainEnv(env: Env, options?: Options): Dropped[];
  classify(name: string): Classified | undefined;
  detectAgent(argv: readonly string[]): string;
}

/** JSON texts, which load faster than code and can be parsed when they are first needed. */
export interface PackagedTable {
  /** A `CompactTable`. */
  compact: string;
  /** The groups of the names that would pass without an entry too. Only `classify` needs them. */
  passing: string;
}

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

/** The functions of the npm package. */
export function bindRules({ compact, passing }: PackagedTable): BoundRules {
  const table = once(() => expandTable(JSON.parse(compact)));
  const wholeTable = once(() => expandTable(JSON.parse(compact), JSON.parse(passing)));
  return {
    sanitizeEnv: (env, options) => sanitizeEnv(table(), env, options),
    explainEnv: (env, options) => explainEnv(table(), env, options),
    classify: (name) => classify(wholeTable(), name),
    detectAgent: (argv) => detectAgent(table(), argv),
  };
}
