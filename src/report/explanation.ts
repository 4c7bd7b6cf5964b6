import type { Explanation, Sighting, Tracing } from '../classify/explain.js';
import { fullReason } from '../classify/rules/rule.js';
import { type Ledger, releasesOf } from '../ledger/ledger.js';
import { toRanges } from '../ledger/ranges.js';
import { someOf } from '../support/text.js';
import { effectInWords } from '../trace/effects.js';
import { titleOf } from './report.js';
import { type Line, wrapped } from './style.js';

const LABEL_WIDTH = 14;

/** `2.1.261 to 2.1.358`: a run counts only the releases that the ledger has. */
export function releasesInWords(seen: readonly string[], all: readonly string[]): string {
  const has = new Set(seen);
  return toRanges(all, (release) => has.has(release))
    .map((range) => range.split('..').map((end) => end || all.at(-1)))
    .map((ends) => [...new Set(ends)].join(' to '))
    .join(', ');
}

function field(label: string, text: string | undefined): string[] {
  return text ? wrapped(text, ' '.repeat(LABEL_WIDTH + 2), `  ${label.padEnd(LABEL_WIDTH)}`) : [];
}

function sightingLines(sighting: Sighting, ledgers: readonly Ledger[]): Line[] {
  const { harness, evidence, releases, platforms, observed, withheldFrom, plantedWith } = sighting;
  const all = ledgers.filter((ledger) => ledger.harness === harness).flatMap(releasesOf);
  const value = observed?.varies ? ['varies', ...observed.holds].join(', ') : 'constant';
  return [
    '',
    ['bold', titleOf(harness)],
    ...field('evidence', evidence.join(', ')),
    ...field('releases', `${releasesInWords(releases, all)} (${releases.length} of ${all.length} in the ledger)`),
    ...field('platforms', platforms.join(', ')),
    ...field('observed in', observed && `${observed.children.join(', ')} (${value})`),
    ...field('in modes', observed?.modes?.join(', ')),
    ...field('withheld from', withheldFrom.join(', ')),
    ...field('planted with', someOf(plantedWith, 12)),
  ];
}

function tracingLines(name: string, { harness, tried, switched, effects }: Tracing): Line[] {
  const stop = effects.findLast(({ kind }) => kind === 'stops')?.releases.at(-1);
  return [
    '',
    ['bold', `${titleOf(harness)}, traced`],
    ...field('releases', tried.join(', ')),
    ...field('with 1 too', switched.join(', ') || 'in none, so it is not known whether it restricts'),
    ...effects.flatMap(({ kind, details, releases }) =>
      field('effect', `${effectInWords(kind, details)} (${releasesInWords(releases, tried)})`),
    ),
    ...field('effect', effects.length > 0 ? undefined : 'none seen'),
    ...(stop ? [`  To see what it says: harness-env trace ${harness}@${stop} --names ${name}`] : []),
  ];
}

export function explanationText(explanation: Explanation, ledgers: readonly Ledger[]): Line[] {
  const { name, harness, family, acceptedInBulk, sightings, mentions, nearMatches } = explanation;
  const notes = [harness, family && `by the family ${family}`, acceptedInBulk && 'accepted in bulk'].filter(Boolean);
  const kind = explanation.class ?? (sightings.length > 0 ? 'unclassified' : 'unknown');
  return [
    ['bold', `${name}: ${kind}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`],
    ...field('reason', fullReason(explanation)),
    ...field('goes although', explanation.despiteRestriction && `it restricts: ${explanation.despiteRestriction}`),
    ...field('link', explanation.link),
    ...field('verdict', explanation.verdict),
    ...field('inherited by', explanation.inheritedBy.join(', ') || 'nobody'),
    ...field('decided in', explanation.place),
    ...sightings.flatMap((sighting) => sightingLines(sighting, ledgers)),
    ...explanation.traces.flatMap((tracing) => tracingLines(name, tracing)),
    ...mentions.flatMap(({ harness: id, releases }) => [
      '',
      ...wrapped(
        `${titleOf(id)} ${someOf(releases, 8)}: it stands there as a constant or inside longer text, and nothing shows that it is a variable.`,
        '',
      ),
    ]),
    ...(sightings.length + mentions.length > 0 ? [] : ['', 'No scanned build has this name.']),
    ...(nearMatches.length > 0 ? [`Did you mean ${nearMatches.join(', ')}?`] : []),
  ];
}
