import type { Explanation, Sighting, Tracing } from '../classify/explain.js';
import { familyOf } from '../classify/lookup.js';
import type { Siblings } from '../classify/review/siblings.js';
import type { CompiledRoot } from '../classify/rules/compile.js';
import { fullReason } from '../classify/rules/rule.js';
import { type Ledger, releasesOf } from '../ledger/ledger.js';
import { toRanges } from '../ledger/ranges.js';
import { valueInWords } from '../observe/value-shapes.js';
import { someOf, sortedUnique } from '../support/text.js';
import { effectInWords, HANDLING_KINDS } from '../trace/effects.js';
import { type Caller, decidingArguments, endsWithWords } from './advice.js';
import { titleOf, toolsDecisionInWords } from './report.js';
import { type Line, wrapped } from './style.js';

const LABEL_WIDTH = 16;
const HANDLING_NOTE = 'A harness does that to markers, but also to logins and restrictions.';
/** More siblings than this are listed by class, without their reasons. */
const SIBLINGS_WITH_REASONS = 6;
const SIBLINGS_PER_CLASS = 3;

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
  const { harness, evidence, releases, platforms, observed, withheldFrom, plantedWith, ranking } = sighting;
  const all = ledgers.filter((ledger) => ledger.harness === harness).flatMap(releasesOf);
  const suggestion = ranking.suggested ? `this suggests ${ranking.suggested}` : 'no evidence points to one class';
  return [
    '',
    ['bold', titleOf(harness)],
    ...field(
      'evidence',
      evidence.join(', ').replace('literal', 'literal: the build has the name, and no use is proven'),
    ),
    ...field('releases', `${releasesInWords(releases, all)} (${releases.length} of ${all.length} in the ledger)`),
    ...field('platforms', platforms.join(', ')),
    ...field('observed in', observed?.children.join(', ')),
    ...field('its value', observed && valueInWords(observed, observed.toolValues)),
    ...field('in modes', observed?.modes?.join(', ')),
    ...field('withheld from', withheldFrom.join(', ')),
    ...field('planted with', someOf(plantedWith, 12)),
    ...field('ranks', `${ranking.risk}, with weight ${ranking.weight}; ${suggestion}`),
    ...ranking.signals.flatMap(({ reason, weight }) => field(`  +${weight}`, reason)),
  ];
}

function tracingLines(
  name: string,
  { harness, tried, switched, effects }: Tracing,
  isUndecided: boolean,
  caller: Caller,
): Line[] {
  const stop = effects.findLast(({ kind, details }) => kind === 'stops' && endsWithWords(details))?.releases.at(-1);
  return [
    '',
    ['bold', `${titleOf(harness)}, traced`],
    ...field('releases', tried.join(', ')),
    ...field('also set to 1', switched.join(', ') || 'in none, so it is not known whether it restricts'),
    ...effects.flatMap(({ kind, details, releases }) =>
      field('effect', `${effectInWords(kind, details)} (${releasesInWords(releases, tried)})`),
    ),
    ...field('effect', effects.length > 0 ? undefined : 'none seen'),
    ...field(
      'note',
      isUndecided && effects.some(({ kind }) => HANDLING_KINDS.includes(kind)) ? HANDLING_NOTE : undefined,
    ),
    ...(stop ? [`  To see what it says: ${caller.reading(['trace', `${harness}@${stop}`, '--names', name])}`] : []),
  ];
}

/** Each class among the siblings, with its names. */
function siblingsByClass({ names }: Pick<Siblings, 'names'>): [string, string[]][] {
  return sortedUnique(names.map((one) => one.class))
    .map((kind): [string, string[]] => [kind, names.filter((one) => one.class === kind).map(({ name }) => name)])
    .sort(([, a], [, b]) => b.length - a.length);
}

/** `22 host, 7 restriction`. */
export function siblingsTally(siblings: Pick<Siblings, 'names'>): string {
  return siblingsByClass(siblings)
    .map(([kind, names]) => `${names.length} ${kind}`)
    .join(', ');
}

/** Of many siblings, those that a harness treats in the same way say the most. */
function siblingLines({ siblings, effects }: Explanation): Line[] {
  if (!siblings) return [];
  const { start, names } = siblings;
  const inFull = (some: Siblings['names']): string[] =>
    some.flatMap((one) =>
      field(
        one.class,
        `${one.name}${one.effects.length > 0 ? ` (${one.effects.join(', ')})` : ''}${one.reason ? `: ${one.reason}` : ''}`,
      ),
    );
  const heading: Line[] = ['', ['bold', `Siblings, by ${start}`]];
  if (names.length <= SIBLINGS_WITH_REASONS) return [...heading, ...inFull(names)];
  const alike = names.filter((one) => one.effects.join() === effects.join());
  return [
    ...heading,
    ...field('in all', siblingsTally(siblings)),
    ...field('treated alike', `${siblingsTally({ names: alike }) || 'none'} (${effects.join(', ') || 'no effect'})`),
    ...(alike.length <= SIBLINGS_WITH_REASONS / 2
      ? inFull(alike)
      : siblingsByClass({ names: alike }).flatMap(([kind, some]) => field(kind, someOf(some, SIBLINGS_PER_CLASS)))),
  ];
}

function decidingLines({ name, finding }: Explanation, { classification }: CompiledRoot, caller: Caller): Line[] {
  if (!finding || caller.start) return [];
  const command = `  ${caller.writing(decidingArguments(finding, classification))}`;
  if (finding.decidedByTool ?? finding.suggested) return ['', 'If you agree:', command];
  const family = finding.kind === 'unclassified' ? familyOf(classification, name) : undefined;
  return [
    '',
    ...(family
      ? ['If it belongs to its family:', `  ${caller.writing(['classify', name, '--as', family.class])}`]
      : []),
    'Give it a class with --as and --reason, or else let it pass for now:',
    command,
  ];
}

/** `inBuild` is what a build says of the name. */
export function explanationText(
  explanation: Explanation,
  compiled: CompiledRoot,
  caller: Caller,
  inBuild: readonly Line[] = [],
): Line[] {
  const { name, harness, family, acceptedInBulk, finding, sightings, mentions, nearMatches } = explanation;
  const notes = [harness, family && `by the family ${family}`, acceptedInBulk && 'accepted in bulk'].filter(Boolean);
  const undecided = sightings.length > 0 ? 'unclassified' : 'unknown';
  const kind = explanation.undetermined ? 'undetermined' : (explanation.class ?? undecided);
  const question = finding?.kind === 'unclassified' ? 'nobody has classified it' : finding?.reasons[0];
  return [
    ['bold', `${name}: ${kind}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`],
    ...field('to decide', finding && `${finding.risk} risk; ${question}`),
    ...field('reason', fullReason(explanation)),
    ...field('goes although', explanation.despiteRestriction && `it restricts: ${explanation.despiteRestriction}`),
    ...field('link', explanation.link),
    ...field('verdict', explanation.verdict),
    ...field('inherited by', explanation.inheritedBy.join(', ') || 'nobody'),
    ...field('decided in', explanation.place),
    ...field('harness-env', toolsDecisionInWords(explanation)),
    ...sightings.flatMap((sighting) => sightingLines(sighting, compiled.ledgers)),
    ...explanation.traces.flatMap((tracing) => tracingLines(name, tracing, finding !== undefined, caller)),
    ...mentions.flatMap(({ harness: id, releases }) => [
      '',
      ...wrapped(
        `${titleOf(id)} ${someOf(releases, 8)}: it stands there as a constant or inside longer text, and nothing shows that it is a variable.`,
        '',
      ),
    ]),
    ...(sightings.length + mentions.length > 0 ? [] : ['', 'No scanned build has this name.']),
    ...(nearMatches.length > 0 ? [`Did you mean ${nearMatches.join(', ')}?`] : []),
    ...siblingLines(explanation),
    ...inBuild,
    ...decidingLines(explanation, compiled, caller),
  ];
}
