import type { Drop, GitRule, RuleTable, SetRule } from '../../runtime/table.js';
import { sortedUnique } from '../../support/text.js';
import type { Classification, NameSet } from '../classification.js';
import { asResidue, unlessSet } from './drops.js';
import { ruleFrom } from './rule.js';

/** How a switch is turned on. A lead that is off binds nothing, so the names beside it are the user's own. */
const ON = ['1', 'ON', 'On', 'TRUE', 'True', 'YES', 'Yes', 'on', 'true', 'yes'];

/** The lead's own drop, narrowed. So no member goes where its lead stays. */
function narrowed({ agents, ifPresent, values, unlessSet: guards = [] }: Drop, { beside, unless }: NameSet): Drop {
  const markers = ifPresent ?? sortedUnique(beside);
  return {
    agents,
    ...(markers.length > 0 && { ifPresent: markers }),
    values: values ?? ON,
    ...unlessSet([...guards, ...unless]),
  };
}

export function setRules({ sets }: Classification, names: RuleTable['names']): SetRule[] {
  return sets.map((set) => {
    const lead = names[set.lead];
    const drops = (lead?.drops ?? []).filter(({ policy }) => !policy).map((drop) => narrowed(drop, set));
    const rule = ruleFrom({ ...set, class: lead?.class ?? 'config' }, drops);
    return { lead: set.lead, names: sortedUnique(set.names), rule };
  });
}

export function gitRules({ gitBlocks, profiles }: Classification): GitRule[] {
  const rules = gitBlocks.map(
    (block): GitRule => ({
      entries: block.entries,
      rule: ruleFrom({ ...block, class: 'config' }, asResidue({ ifPresent: sortedUnique(block.beside) }, profiles)),
    }),
  );
  return rules.sort((a, b) => b.entries.length - a.entries.length);
}
