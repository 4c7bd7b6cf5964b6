import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { type Ledger, releasesOf } from '../ledger/ledger.js';
import { mergedEvidence } from '../ledger/unions.js';
import { RULES_FORMAT, type RulesFile, type RuleTable } from '../runtime/table.js';
import { Refusal } from '../support/errors.js';
import { PACKAGE_FOLDER, readText } from '../support/files.js';
import type { Root } from '../support/root.js';
import { GENERATED } from '../table/generated-files.js';
import { jsonLines } from './json-lines.js';

const SCHEMA_FILE = 'rules.schema.json';

export function rulesFileOf(table: RuleTable, ledgers: readonly Ledger[], version: string): RulesFile {
  const newest = ledgers.flatMap((ledger) =>
    releasesOf(ledger)
      .slice(-1)
      .map((release) => [ledger.harness, release]),
  );
  const names = Object.entries(table.names).map(([name, rule]) => {
    const kinds = ledgers.flatMap((ledger) => ledger.variables.get(name)?.evidence ?? []);
    return [name, kinds.length > 0 ? { ...rule, evidence: mergedEvidence(kinds) } : rule];
  });
  return {
    format: RULES_FORMAT,
    version,
    releases: Object.fromEntries(newest),
    ...table,
    names: Object.fromEntries(names),
  };
}

export function renderRulesFile(rules: RulesFile): string {
  return `${jsonLines({ $schema: SCHEMA_FILE, ...rules }, 2)}\n`;
}

/** The rules that are there now, which the next version is computed from. */
export function readRulesFile(root: Root): RulesFile | undefined {
  const path = join(root.generated, GENERATED.rules);
  if (!existsSync(path)) return undefined;
  const damaged = (cause: string): Refusal =>
    new Refusal(`${path} is damaged (${cause}); restore it from git, or delete it to start again at version 1.0.0`);

  const text = readText(path);
  let rules: RulesFile | null;
  try {
    rules = JSON.parse(text) as RulesFile | null;
  } catch {
    throw damaged('it is not JSON');
  }
  if (rules && rules.format > RULES_FORMAT) {
    throw new Refusal(
      `${path} has format ${rules.format}, and this release writes ${RULES_FORMAT}; upgrade harness-env`,
    );
  }
  const schema = JSON.parse(readText(join(PACKAGE_FOLDER, 'templates', SCHEMA_FILE)));
  const issue = z.fromJSONSchema(schema).safeParse(rules).error?.issues[0];
  if (issue) throw damaged(`${issue.path.join('.') || 'top level'}: ${issue.message}`);
  return rules as RulesFile;
}
