// What has been decided since the rules were last generated: that is what an upgrade's pull request asks to have merged.
import lte from 'semver/functions/lte.js';
import { type Ledger, releasesWith } from '../../ledger/ledger.js';
import type { RulesFile } from '../../runtime/table.js';
import { sortedUnique } from '../../support/text.js';
import { CLASSES, type Class, type Entry, type Family } from '../classification.js';
import { decisionOn, isEntry } from '../lookup.js';
import type { CompiledRoot } from '../rules/compile.js';
import { fullReason } from '../rules/rule.js';

export interface Decided {
  /** A variable, or a family as `PREFIX_*`. */
  name: string;
  class: Class;
  /** The class that it had, if that was another. */
  was?: string;
  /** Only a plain setting has none. */
  reason?: string;
  /** Where no entry with a reason of its own decides it. */
  how?: 'accepted in bulk' | 'undetermined' | 'member of a family';
  /** In an overlay, it came with the tool. */
  byTool?: true;
}

function howOf(decision: Entry | Family, name: string): Decided['how'] {
  if (!isEntry(decision)) return name.endsWith('*') ? undefined : 'member of a family';
  return decision.undeterminedWith ? 'undetermined' : decision.acceptedWith && 'accepted in bulk';
}

/** The rules don't list a family's members, nor what is no variable. These show by the release that brought them. */
function namesAfter(ledger: Ledger, release: string | undefined): string[] {
  const isLater = (name: string): boolean => !release || !releasesWith(ledger, name).some((one) => lte(one, release));
  return ledger.builds.at(-1)?.version === release ? [] : [...ledger.variables.keys()].filter(isLater);
}

/** By class, markers first. Then come the undetermined names, and last those that were accepted in bulk. */
export function decisionsSince(previous: RulesFile, { classification, ledgers, table }: CompiledRoot): Decided[] {
  const ruleIn = (
    rules: Pick<RulesFile, 'names' | 'families'>,
    name: string,
  ): RulesFile['names'][string] | undefined => {
    const [part, key] = name.endsWith('*') ? [rules.families, name.slice(0, -1)] : [rules.names, name];
    return Object.hasOwn(part, key) ? part[key] : undefined;
  };
  const families = new Map(classification.families.map((family) => [`${family.prefix}*`, family]));
  const changed = [...classification.entries.keys(), ...families.keys()].filter((name) => {
    const [before, after] = [ruleIn(previous, name), ruleIn(table, name)];
    return before?.class !== after?.class || before?.reason !== after?.reason;
  });
  const brought = ledgers.flatMap((ledger) => namesAfter(ledger, previous.releases[ledger.harness]));
  const decided = sortedUnique([...changed, ...brought.filter((name) => !ruleIn(previous, name))]).flatMap(
    (name): Decided[] => {
      const decision = families.get(name) ?? decisionOn(classification, name);
      if (!decision) return [];
      const old = ruleIn(previous, name)?.class;
      const was = old === decision.class ? undefined : old;
      const isOwn = !decision.place.shipped || classification.confirmed.has(name);
      const how = howOf(decision, name);
      // How a family's harm is known says nothing of a new member.
      const reason = how === 'member of a family' ? decision.reason : fullReason(decision);
      return [{ name, class: decision.class, was, reason, how, byTool: isOwn ? undefined : true }];
    },
  );
  const order = (one: Decided): number =>
    [...CLASSES, 'undetermined', 'accepted in bulk'].findLastIndex((tier) => tier === one.how || tier === one.class);
  return decided.sort((a, b) => order(a) - order(b));
}
