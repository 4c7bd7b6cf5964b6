import { type Harness, harnessById, isInNamespaces, namespaceOwner } from '../harnesses/index.js';
import { credentialPattern } from '../runtime/credential-shape.js';
import { byCodePoint, sortedUnique } from '../support/text.js';
import { TOKEN_SHAPE } from '../table/credential-names.js';
import { type Extraction, type Use, VARIABLE_NAME } from './extraction.js';
import type { BuildId, Scan, ScanEvidence } from './scan.js';

const USES: readonly Use[] = ['planted', 'read', 'removed'];
const TOKEN = credentialPattern(TOKEN_SHAPE);
const UPPER_CASE = /^[A-Z][A-Z0-9_]*$/;
const CONSTANT = /^_*[A-Z][A-Z0-9_]{0,98}[A-Z0-9]$/;

function isPrefix(name: string): boolean {
  return name.endsWith('_');
}

/** `access_token` is a field of some protocol, and `_TOKEN` only the end of a name. */
function looksLikeVariable(literal: string, harness: Harness | undefined): boolean {
  if (harness && isInNamespaces(harness, literal)) return true;
  return namespaceOwner(literal) !== undefined || (UPPER_CASE.test(literal) && TOKEN.test(literal));
}

function provenEvidence({ proven }: Extraction): Map<string, ScanEvidence[]> {
  const evidence = new Map<string, ScanEvidence[]>();
  for (const use of USES) {
    for (const name of new Set(proven[use])) {
      if (VARIABLE_NAME.test(name)) evidence.set(name, [...(evidence.get(name) ?? []), use]);
    }
  }
  return evidence;
}

/** Each distinct group once, in a fixed order. */
function distinctGroups(groups: string[][], fewestNames: number): { names: string[] }[] {
  const lines = groups.filter((names) => names.length >= fewestNames).map((names) => names.join(' '));
  return sortedUnique(lines).map((line) => ({ names: line.split(' ') }));
}

/** Sifts what a reader found. `known` holds the names that a ledger has as variables. */
export function admit(id: BuildId, extraction: Extraction, known: ReadonlySet<string>): Scan {
  const evidence = provenEvidence(extraction);
  const harness = harnessById(id.harness);
  const literals = [
    ...extraction.literals.filter(
      (literal) => looksLikeVariable(literal, harness) || (known.has(literal) && !isPrefix(literal)),
    ),
    ...extraction.listedLiterals,
  ].filter((literal) => VARIABLE_NAME.test(literal) && !evidence.has(literal));
  for (const literal of literals) {
    if (!isPrefix(literal)) evidence.set(literal, ['literal']);
  }

  const admitted = (names: string[]): string[] => [...new Set(names)].filter((name) => evidence.has(name));
  const variables = [...evidence].sort(([a], [b]) => byCodePoint(a, b));
  return {
    schema: 1,
    harness: id.harness,
    version: id.version,
    platform: id.platform,
    sha256: id.sha256,
    method: extraction.method,
    variables: Object.fromEntries(variables.map(([name, kinds]) => [name, { evidence: kinds }])),
    prefixes: sortedUnique(literals.filter(isPrefix)),
    constants: sortedUnique(extraction.literals.filter((literal) => CONSTANT.test(literal) && !evidence.has(literal))),
    plantings: distinctGroups(
      extraction.plantings.map((names) => sortedUnique(admitted(names))),
      1,
    ),
    lists: distinctGroups(extraction.lists.map(admitted), 2),
    gaps: extraction.gaps.toSorted((a, b) => byCodePoint(a.kind, b.kind) || byCodePoint(a.detail, b.detail)),
  };
}
