import type { Finding, Review } from '../classify/review/finding.js';
import { counted, someOf } from '../support/text.js';
import {
  cautionsOf,
  gapInWords,
  headingOf,
  nextSteps,
  type Report,
  sectionsOf,
  sideListsOf,
  statusOf,
  summaryOf,
  versionLine,
} from './report.js';
import { type Line, wrapped } from './style.js';

const SIDE_NAMES_SHOWN = 30;
const CHANGES_SHOWN = 20;
const STATUS_COLOURS = { success: 'green', pending: 'yellow', failure: 'red' } as const;

function highLines({ name, kind, undecided, reasons, suggested, verdict }: Finding): Line[] {
  return [
    [['bold', 'red'], `  ${name}  (${kind}${undecided ? '' : ', decided'})`],
    ...reasons.map((reason) => `      - ${reason}`),
    `      ${suggested ? `suggested: ${suggested}` : 'no class is suggested'}; now ${verdict}`,
  ];
}

function findingLines(review: Review): Line[] {
  const { high, low } = sectionsOf(review);
  const width = Math.max(0, ...low.map(({ name }) => name.length));
  const lines: Line[] = [];
  if (high.length > 0)
    lines.push(
      '',
      ['bold', `${headingOf(review)}: ${counted(high.length, 'high-risk name')}`],
      ...high.flatMap(highLines),
    );
  if (low.length > 0) {
    lines.push('', ['bold', `${headingOf(review)}: ${counted(low.length, 'low-risk name')}, likely settings`]);
    lines.push(...low.map(({ name, reasons }) => `  ${name.padEnd(width)}  ${reasons.join('; ')}`));
  }
  return lines;
}

function buildLines(review: Review): Line[] {
  if (!review.build) return [];
  const { gaps } = review.build;
  return [
    ...wrapped(`${headingOf(review)}: ${summaryOf(review)}`, '    ', ''),
    ...cautionsOf(review).map((caution): Line => ['yellow', `  ${caution}`]),
    ...gaps.flatMap((gap) => wrapped(`gap: ${gapInWords(gap)}`, '    ', '  ')),
    ...sideListsOf(review).flatMap(({ title, meaning, names }) => [
      ...wrapped(`${title}. ${meaning}`, '    ', '  '),
      ...wrapped(someOf(names, SIDE_NAMES_SHOWN), '      '),
    ]),
  ];
}

function outcomeLines(report: Report): Line[] {
  const { rules, written } = report;
  const changes = rules?.changes ?? [];
  const steps = nextSteps(report);
  return [
    ...[versionLine(report)].filter((line) => line !== undefined),
    ...changes.slice(0, CHANGES_SHOWN).map(({ name, after }) => `  ${name}: now ${after}`),
    ...(changes.length > CHANGES_SHOWN ? [`  and ${changes.length - CHANGES_SHOWN} more`] : []),
    ...(written ? [written.length > 0 ? `Wrote ${written.join(', ')}.` : 'No file changed.'] : []),
    ...(steps.length > 0 ? ['Next:', ...steps.map((step) => `  ${step}`)] : []),
  ];
}

/** Decisions first; then what was read, and what follows. */
export function reportText(report: Report): Line[] {
  const { state, description } = statusOf(report);
  const outcome = outcomeLines(report);
  return [
    [['bold', STATUS_COLOURS[state]], `${description}.`],
    ...report.reviews.flatMap(findingLines),
    '',
    ...report.reviews.flatMap(buildLines),
    ...(report.reviews.some(({ build }) => build?.gaps.length)
      ? ['--json names the cases of each gap, and has every list whole.']
      : []),
    ...(outcome.length > 0 ? ['', ...outcome] : []),
  ];
}
