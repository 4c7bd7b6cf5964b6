/** What code can be proven to do with a variable. */
export type Use = 'read' | 'planted' | 'removed';

/** A name that can be stored and printed: what every platform and shell accepts, and Windows' `ProgramFiles(x86)`. */
export const VARIABLE_NAME = /^[A-Za-z_][A-Za-z0-9_]{0,199}(\([A-Za-z0-9]{1,8}\))?$/;

/** Something that the scanner could not resolve or parse. Not seen is not the same as gone. */
export interface Gap {
  kind: string;
  /** What it means for the result, in plain words. It holds none of the build's code. */
  detail: string;
  count: number;
  /** What it is about, sorted: names, tokens, or places in the build. Never a piece of its code. */
  items: string[];
}

const TOKEN_GAPS = ['undelimited-token', 'undelimited-text'];

/** The words in a harness's namespaces that stand only inside longer text. They can be compared between releases. */
export function tokensOf(gaps: readonly Gap[]): string[] {
  return gaps.flatMap(({ kind, items }) => (TOKEN_GAPS.includes(kind) ? items : []));
}

/** The first proves most. */
export const METHODS = ['source', 'string-table', 'machine-code'] as const;

/** What one reader finds in a build, before unproven literals are sifted. Plain data, so that it can be cached. */
export interface Extraction {
  method: (typeof METHODS)[number];
  proven: Record<Use, string[]>;
  /** Every whole string constant or property name that has a variable's shape, those that end in `_` included. */
  literals: string[];
  /** Unproven literals that stand in a table of mostly variables. They are admitted whatever their shape. */
  listedLiterals: string[];
  /** Names that are set together in one environment. */
  plantings: string[][];
  /** Arrays of variables' names, in the build's own order. */
  lists: string[][];
  gaps: Gap[];
}

export interface Extracted {
  sha256: string;
  extraction: Extraction;
}
