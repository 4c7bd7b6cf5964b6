import { GIT_COUNT } from '../../runtime/git-config.js';
import { warningAt } from '../problem.js';
import type { LintRule } from './rule.js';

/** A block is recognised only as a whole, so a release that adds one setting would leave all of them behind, or that one. */
export const undeclaredGitBlock: LintRule = function* ({ entries, gitBlocks }, ledgers) {
  const { place, residue } = entries.get(GIT_COUNT) ?? {};
  // Git ignores the settings once the count has gone as residue.
  if (!place || residue) return;
  for (const { harness, variables } of ledgers) {
    const forced = (name: string): string[] => variables.get(name)?.observed?.toolValues ?? [];
    const isSeen = (setting: string, at: number): boolean =>
      forced(`GIT_CONFIG_KEY_${at}`).some((key) => setting.startsWith(`${key}=`));
    for (const count of forced(GIT_COUNT)) {
      if (gitBlocks.some((block) => block.entries.length === Number(count) && block.entries.every(isSeen))) continue;
      yield warningAt(
        place,
        `${harness} gives its tool shell ${count} git settings, which no "gitConfig" block lists, so a daemon keeps them`,
      );
    }
  }
};
