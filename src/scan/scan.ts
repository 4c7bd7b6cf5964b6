import type { Extraction, Gap, Use } from './extraction.js';

export type ScanEvidence = Use | 'literal';

/** Which build a result is about. */
export interface BuildId {
  harness: string;
  version: string;
  platform: string;
  sha256: string;
}

/** The result of `scan --json`. Names are in code-point order. */
export interface Scan extends BuildId {
  schema: 1;
  method: Extraction['method'];
  /** `literal` stands alone: it says that nothing more is proven. */
  variables: Record<string, { evidence: ScanEvidence[] }>;
  /** Constants that end in `_`. */
  prefixes: string[];
  /** The other upper-case constants. Most are no variables, but a new variable with no prefix is among them. */
  constants: string[];
  plantings: { names: string[] }[];
  lists: { names: string[] }[];
  gaps: Gap[];
}
