import { credentialPattern } from './credential-shape.js';
import { remembered } from './remembered.js';
import type { Rule, RuleTable } from './table.js';

/** A table, made ready for one way of comparing names. */
export interface Lookup {
  /** The spelling under which a name is compared. The other two take that spelling. */
  keyOf(name: string): string;
  /** A name's own rule, else its family's. */
  ruleOf(key: string): Rule | undefined;
  /** The rules that may drop a name, in the order in which they are asked. Trying the shapes takes time, and may be left out. */
  rulesOf(key: string, tryShapes?: boolean): readonly Rule[];
  /** The agents that may have a password in this variable. */
  sparedFor(key: string): readonly string[];
}

const NO_RULES: readonly Rule[] = [];
const NON_ASCII = /[\u0080-\uffff]/;

/** `toUpperCase` alone would turn a long s (U+017F) into `S`, and so drop a name that Windows tells apart. */
export function asciiUpperCase(name: string): string {
  return NON_ASCII.test(name) ? name.replace(/[a-z]+/g, (run) => run.toUpperCase()) : name.toUpperCase();
}

/** Of the spellings that share a key, the first in code-point order counts. */
function inUpperCase(rules: RuleTable['names']): RuleTable['names'] {
  const keyed: Record<string, Rule> = Object.create(null);
  for (const name of Object.keys(rules).sort()) keyed[asciiUpperCase(name)] ??= rules[name] as Rule;
  return keyed;
}

function buildLookup(table: RuleTable, caseBlind: boolean): Lookup {
  const { agents, credential, passwordUrl } = table;
  const names = caseBlind ? inUpperCase(table.names) : table.names;
  const families = caseBlind ? inUpperCase(table.families) : table.families;
  const longestFirst = Object.keys(families).sort((a, b) => b.length - a.length);
  let credentials: RegExp | undefined;
  const exactRule = (key: string): Rule | undefined => (Object.hasOwn(names, key) ? names[key] : undefined);

  function ruleOf(key: string): Rule | undefined {
    const exact = exactRule(key);
    if (exact) return exact;
    for (const prefix of longestFirst) if (key.startsWith(prefix)) return families[prefix];
    return undefined;
  }

  function listedRules(key: string): readonly Rule[] {
    const rule = ruleOf(key);
    return rule ? [rule] : NO_RULES;
  }

  const listed = remembered(listedRules);
  const listedOrShaped = remembered((key) => {
    credentials ??= credentialPattern(table.credentialShape, true);
    const rules = listedRules(key);
    return !exactRule(key) && credentials.test(asciiUpperCase(key)) ? [...rules, credential] : rules;
  });
  return {
    keyOf: caseBlind ? remembered(asciiUpperCase) : (name) => name,
    ruleOf,
    rulesOf: (key, tryShapes = true) => (tryShapes ? listedOrShaped(key) : listed(key)),
    sparedFor: remembered((key) => {
      const upper = asciiUpperCase(key);
      if (!passwordUrl || credentialPattern(passwordUrl.sparedShape, true).test(upper)) return agents;
      return passwordUrl.spared.flatMap((group) => (group.names.includes(upper) ? group.agents : []));
    }),
  };
}

const exactLookups = new WeakMap<RuleTable, Lookup>();
const caseBlindLookups = new WeakMap<RuleTable, Lookup>();

export function lookupOf(table: RuleTable, caseBlind = false): Lookup {
  const cache = caseBlind ? caseBlindLookups : exactLookups;
  let lookup = cache.get(table);
  if (!lookup) {
    lookup = buildLookup(table, caseBlind);
    cache.set(table, lookup);
  }
  return lookup;
}
