import compare from 'semver/functions/compare.js';
import type { RulesFile } from '../runtime/table.js';
import { type Restart, restartsFor } from './advice.js';
import type { ProcessStatus } from './assess.js';
import type { Examination } from './examine.js';

/** An installed harness whose markers the rules may not know. */
export interface Outdated {
  harness: string;
  installed: string;
  /** The newest release that the rules were derived from. */
  rules: string | null;
}

/** The result of `doctor --json`. */
export interface Diagnosis extends Examination {
  schema: 1;
  /** Of `processes` and `relatives` together. The footer and the exit code are made from these. */
  counts: Record<ProcessStatus, number>;
  restart: Restart[];
  newerThanRules: Outdated[];
}

function newerThanRules(rules: RulesFile, installed: readonly { harness: string; version: string }[]): Outdated[] {
  const newest = new Map<string, string>();
  for (const { harness, version } of installed.toSorted((a, b) => compare(a.version, b.version)))
    newest.set(harness, version);
  return [...newest]
    .map(([harness, version]) => ({ harness, installed: version, rules: rules.releases[harness] ?? null }))
    .filter((versions) => versions.rules === null || compare(versions.installed, versions.rules) > 0);
}

function countsOf({ processes, relatives }: Examination): Diagnosis['counts'] {
  const counts = { contaminated: 0, 'in-session': 0, clean: 0, skipped: 0 };
  for (const { status } of [...processes, ...relatives]) counts[status] += 1;
  return counts;
}

export function diagnose(
  rules: RulesFile,
  examination: Examination,
  installed: readonly { harness: string; version: string }[],
): Diagnosis {
  return {
    schema: 1,
    ...examination,
    counts: countsOf(examination),
    restart: restartsFor(examination),
    newerThanRules: newerThanRules(rules, installed),
  };
}
