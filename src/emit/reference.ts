import { agentTitle } from '../classify/agents.js';
import { CLASSES, type Classification } from '../classify/classification.js';
import { dropsInWords, setInWords } from '../classify/rules/verdict.js';
import type { Rule, RulesFile, RuleTable } from '../runtime/table.js';

interface Row extends Rule {
  name: string;
  verdict: string;
  link: string | undefined;
}

export interface ReferenceView {
  agents: { id: string; title: string; release: string | undefined }[];
  sections: { class: string; rows: Row[] }[];
  sets: { names: readonly string[]; verdict: string; reason: string | undefined }[];
  gitBlocks: { entries: readonly string[]; verdict: string; reason: string | undefined }[];
  credentialVerdict: string;
  passwordVerdict: string | undefined;
}

/** Spells out the characters that would end a link in a table's cell. */
function linkTarget(url: string): string {
  return url.replace(/[\s()<>|\\`{]/g, (character) => Buffer.from(character).toString('hex').replace(/../g, '%$&'));
}

/** Every name and family that is ever dropped, by class. */
export function referenceView(
  table: RuleTable,
  classification: Classification,
  releases: RulesFile['releases'],
): ReferenceView {
  const { entries, families } = classification;
  const newest = new Map(Object.entries(releases));
  const row = (name: string, rule: Rule, link: string | undefined): Row => ({
    ...rule,
    name,
    verdict: dropsInWords(table, rule.drops),
    link: link && linkTarget(link),
  });
  const rows = [
    ...Object.entries(table.families).map(([prefix, rule]) =>
      row(`${prefix}*`, rule, families.find((family) => family.prefix === prefix)?.link),
    ),
    ...Object.entries(table.names).map(([name, rule]) => row(name, rule, entries.get(name)?.link)),
  ].filter(({ drops }) => drops.length > 0);
  const sections = CLASSES.map((kind) => ({ class: kind, rows: rows.filter((one) => one.class === kind) }));
  return {
    agents: Object.keys(table.launch).map((id) => ({
      id,
      title: agentTitle(classification, id),
      release: newest.get(id),
    })),
    sections: sections.filter((section) => section.rows.length > 0),
    sets: (table.sets ?? []).map((set) => ({
      names: set.names,
      verdict: setInWords(table, set),
      reason: set.rule.reason,
    })),
    gitBlocks: (table.gitConfig ?? []).map(({ entries, rule }) => ({
      entries,
      verdict: dropsInWords(table, rule.drops),
      reason: rule.reason,
    })),
    credentialVerdict: dropsInWords(table, table.credential.drops),
    passwordVerdict: table.passwordUrl && dropsInWords(table, table.passwordUrl.rule.drops),
  };
}
