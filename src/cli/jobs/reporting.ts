// What `diff` and `update` both put into a report.
import { decisionsSince } from '../../classify/review/decisions.js';
import type { CompiledRoot } from '../../classify/rules/compile.js';
import type { Report } from '../../report/report.js';
import type { RulesFile } from '../../runtime/table.js';
import { parseTarget } from '../../targets/target.js';
import type { Build } from '../../unpack/build.js';
import { hostPlatform, servingPlatform } from '../../unpack/platform.js';

/** A target that opens the same build again: a tag such as `latest` moves on. */
export function targetOf({ harness, version, platform }: Build, given: string): string {
  if (parseTarget(given).kind !== 'release') return given.startsWith('-') ? `./${given}` : given;
  const isDefault = platform === 'any' || platform === servingPlatform(harness, hostPlatform());
  return `${harness.id}@${version}${isDefault ? '' : `-${platform}`}`;
}

export function decisionsFor(previous: RulesFile | undefined, compiled: CompiledRoot): Report['decisions'] {
  return previous && { since: previous.version, names: decisionsSince(previous, compiled) };
}
