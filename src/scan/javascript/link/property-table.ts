import { appendTo } from '../entry-of.js';
import { SPREAD, TermKind, UNDEFINED } from '../terms.js';
import type { PropertyTable, WrittenValue } from './values.js';

export function propertyTableOf(object: WrittenValue): PropertyTable {
  object.table ??= readPropertyTable(object);
  return object.table;
}

function readPropertyTable({ module, term }: WrittenValue): PropertyTable {
  const table: PropertyTable = { named: new Map(), spreads: [], computedKeys: [], blankedKeys: [], values: [] };
  for (const { key, value } of module.properties(term)) {
    if (key === SPREAD) {
      table.spreads.push(value);
      continue;
    }
    table.values.push(value);
    if (module.kind(key) === TermKind.text) appendTo(table.named, module.string(key), value);
    else {
      table.computedKeys.push(key);
      if (value === UNDEFINED) table.blankedKeys.push(key);
    }
  }
  return table;
}
