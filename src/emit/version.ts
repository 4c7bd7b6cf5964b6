import semver from 'semver';
import { type VerdictChange, verdictChanges } from '../classify/rules/changes.js';
import { requireSafe } from '../classify/rules/check.js';
import type { CompiledRoot } from '../classify/rules/compile.js';
import type { RulesFile } from '../runtime/table.js';
import type { Root } from '../support/root.js';
import { readRulesFile, renderRulesFile, rulesFileOf } from './rules-file.js';

const FIRST_VERSION = '1.0.0';

export type Bump = 'first' | 'minor' | 'patch' | 'none';

export interface Versioning {
  version: string;
  previousVersion: string | undefined;
  bump: Bump;
  changes: VerdictChange[];
}

/**
 * Minor where a verdict changes, and patch where anything else does: in the rules or, by `filesChanged`, in another
 * file that ships. The version and the releases in `next` are ignored: a release that brings nothing is no news.
 */
export function versioning(previous: RulesFile | undefined, next: RulesFile, filesChanged: boolean): Versioning {
  if (!previous) return { version: FIRST_VERSION, previousVersion: undefined, bump: 'first', changes: [] };
  const { version: previousVersion, releases } = previous;
  const sameRules = renderRulesFile(previous) === renderRulesFile({ ...next, version: previousVersion, releases });
  if (sameRules && !filesChanged) return { version: previousVersion, previousVersion, bump: 'none', changes: [] };
  const changes = sameRules ? [] : verdictChanges(previous, next);
  const bump = changes.length > 0 ? 'minor' : 'patch';
  return { version: new semver.SemVer(previousVersion).inc(bump).version, previousVersion, bump, changes };
}

/** What the rules alone would do to the version. It renders nothing, and refuses what `generate` would refuse of them. */
export function forecastVersion(root: Root, compiled: CompiledRoot): Versioning {
  requireSafe(compiled);
  return versioning(readRulesFile(root), rulesFileOf(compiled.table, compiled.ledgers, FIRST_VERSION), false);
}
