import { refusalsOf } from '../../ledger/effects.js';
import type { CompiledRoot } from './compile.js';
import { dropsOn, takesSwitch } from './verdict.js';

/**
 * What a child would be free to do because the rules take this name from it. Any agent and any policy count, since the
 * heir may start the harness that the name restricts. An entry may say why that is right.
 */
export function liftedBy({ classification, ledgers, table }: CompiledRoot, name: string): string[] {
  const refusals = refusalsOf(ledgers, name);
  if (refusals.length === 0 || classification.entries.get(name)?.despiteRestriction) return [];
  const isInSet = table.sets?.some(({ names }) => names.includes(name));
  return isInSet || dropsOn(table, name).some(takesSwitch) ? refusals : [];
}
