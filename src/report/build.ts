// What `scan` and `observe` print for a person.
import type { Observation } from '../observe/observation.js';
import { valueInWords } from '../observe/value-shapes.js';
import type { Scan } from '../scan/scan.js';
import { counted, sortedUnique } from '../support/text.js';
import { gapInWords, METHOD_WORDS, titleOf } from './report.js';
import { type Line, wrapped } from './style.js';

function columns(rows: [string, string][]): string[] {
  const width = Math.min(60, Math.max(0, ...rows.map(([name]) => name.length)));
  return rows.map(([name, facts]) => `  ${name.padEnd(width)}  ${facts}`);
}

export function scanText(scan: Scan): Line[] {
  const variables = Object.entries(scan.variables);
  const kinds = variables.flatMap(([, { evidence }]) => evidence);
  const tally = [...new Set(kinds)].sort().map((kind) => `${kinds.filter((other) => other === kind).length} ${kind}`);
  const names = `${counted(variables.length, 'name')} ${METHOD_WORDS[scan.method]}`;
  // The summary comes last, where it is still on the screen.
  return [
    ...columns(variables.map(([name, { evidence }]) => [name, evidence.join(', ')])),
    '',
    ['bold', `${titleOf(scan.harness)} ${scan.version} (${scan.platform}): ${names}`],
    `  evidence: ${tally.join(', ')}; ${counted(scan.plantings.length, 'planting')}`,
    `  sha256: ${scan.sha256}`,
    `  ${counted(scan.constants.length, 'other upper-case constant')}; --json lists them, and the cases of each gap`,
    ...scan.gaps.flatMap((gap) => wrapped(`gap: ${gapInWords(gap)}`, '    ', '  ')),
  ];
}

export function observationText(observation: Observation): Line[] {
  const { harness, version, platform, modes, missedModes, children, planted, withheldFrom } = observation;
  const width = children.join(', ').length + 1;
  const onlyIn = (some: string[]): string => (some.length <= modes.length / 2 ? `; only in ${some.join(', ')}` : '');
  const rows = Object.entries(planted).map(([name, facts]): [string, string] => [
    name,
    `${facts.children.join(', ').padEnd(width)} ${valueInWords(facts, sortedUnique(Object.values(facts.constants).flat()))}${onlyIn(facts.modes)}`,
  ]);
  return [
    ['bold', `${titleOf(harness)} ${version} (${platform}) plants ${counted(rows.length, 'name')}`],
    `  modes: ${modes.join(', ')}; children that ran: ${children.join(', ')}`,
    ...Object.entries(missedModes).map(([mode, cause]) => `  ${mode} mode did not run: ${cause}`),
    '',
    ...columns(rows),
    ...Object.entries(withheldFrom)
      .filter(([, names]) => names.length > 0)
      .flatMap(([child, names]) => ['', ...wrapped(`Withheld from ${child}: ${names.join(', ')}`, '  ', '')]),
  ];
}
