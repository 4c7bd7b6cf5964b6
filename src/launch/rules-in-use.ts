// An agent starts in strangers' checkouts. So a root that one merely stands in can add drops to the shipped rules, and
// nothing else. Only a root that `--root` names takes their place.
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type CompactTable, expandTable } from '../runtime/compact.js';
import { type Drop, RULES_FORMAT, type Rule, type RulesFile, type RuleTable } from '../runtime/table.js';
import { isShipped, namedRoot, possibleRootHere, type Root, SHIPPED_ROOT } from '../support/root.js';
import { withAddedDrops } from '../table/added-drops.js';
import { GENERATED } from '../table/generated-files.js';
import { DamagedFile, readGenerated } from './generated-file.js';

export interface RulesInUse<Table> {
  rules: Table;
  /** The root whose files may be run. */
  trusted: Root;
  /** The shipped rules, where `rules` has the drops of the current folder's root too. */
  shipped?: Table;
}

/** A root as large as the shipped one has files of under 2 MB. */
const MAX_UNTRUSTED_BYTES = 16 << 20;
const NAME = /^[!-<>-~]{1,200}$/;

function isSoundDrop({ agents, ifPresent = [], unlessSet = [], values = [] }: Drop): boolean {
  return [agents, ifPresent, unlessSet, values].every((list) => list.every((item) => typeof item === 'string'));
}

function requireSound({ agents, names, families }: RuleTable): void {
  const isSound = ([name, rule]: [string, Rule]): boolean =>
    NAME.test(name) && typeof rule.class === 'string' && rule.drops.every(isSoundDrop);
  if (!Array.isArray(agents) || ![names, families].every((rules) => Object.entries(rules).every(isSound)))
    throw new TypeError();
}

function readTable<Table extends RuleTable>(root: Root, file: string, check?: (table: RuleTable) => void): Table {
  return readGenerated(root, file, `rules of format ${RULES_FORMAT}`, (json) => {
    const stored = json as { format: number } & (CompactTable | RuleTable);
    const table = 'groups' in stored ? expandTable(stored) : stored;
    if (stored.format !== RULES_FORMAT || !table.names) throw new TypeError();
    check?.(table);
    return table as Table;
  });
}

/** A damaged file must not keep an agent from starting. */
function tableHere(file: string, say: (text: string) => void): RuleTable | undefined {
  const root = possibleRootHere();
  const path = root && join(root.generated, file);
  if (!root || !path || !existsSync(path) || isShipped(root)) return undefined;
  try {
    const stats = statSync(path);
    if (stats.isFile() && stats.size <= MAX_UNTRUSTED_BYTES) return readTable(root, file, requireSound);
    throw new DamagedFile(`${path} is no plain file of at most 16 MB`);
  } catch (error) {
    if (!(error instanceof DamagedFile)) throw error;
    say(`using the shipped rules alone, and no root in this folder: ${error.fault}`);
    return undefined;
  }
}

function rulesInUse<Table extends RuleTable>(
  file: string,
  option: string | undefined,
  say: (text: string) => void,
): RulesInUse<Table> {
  const trusted = option === undefined ? SHIPPED_ROOT : namedRoot(option);
  const rules = readTable<Table>(trusted, file);
  const added = option === undefined ? tableHere(file, say) : undefined;
  if (!added) return { rules, trusted };
  say('the root in this folder is in use, and can only add drops to the shipped rules; --root . would use it alone');
  return { rules: withAddedDrops(rules, added), trusted, shipped: rules };
}

/** `option` is the value of `--root`. */
export function loadRules(option: string | undefined, say: (text: string) => void): RulesInUse<RulesFile> {
  return rulesInUse(GENERATED.rules, option, say);
}

/** The same verdicts, without reasons, harnesses or plain settings. */
export function loadVerdicts(option: string | undefined, say: (text: string) => void): RulesInUse<RuleTable> {
  return rulesInUse(GENERATED.verdicts, option, say);
}
