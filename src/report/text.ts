import { type Finding, type Review, undecidedIn } from '../classify/review/finding.js';
import { counted, someOf } from '../support/text.js';
import { nextSteps } from './advice.js';
import { overviewLines } from './overview.js';
import {
  cautionsOf,
  changeOf,
  changesMeaning,
  decidedInWords,
  decisionsTitle,
  failureLinesOf,
  gapInWords,
  headingOf,
  isQuiet,
  leftOpenLine,
  lowInWords,
  notFollowedLine,
  quietLinesOf,
  type Report,
  sectionsOf,
  sideListsOf,
  statusOf,
  summaryOf,
  toolsDecisionInWords,
  versionLine,
} from './report.js';
import { type Line, wrapped } from './style.js';

const SIDE_NAMES_SHOWN = 30;
const CHANGES_SHOWN = 20;
const DECISIONS_SHOWN = 100;
const STATUS_COLOURS = { success: 'green', pending: 'yellow', failure: 'red' } as const;

function highLines(finding: Finding): Line[] {
  const { name, kind, undecided, onlyOn, reasons, suggested, verdict } = finding;
  const notes = [kind, !undecided && 'decided', onlyOn && `only on ${onlyOn.join(', ')}`].filter(Boolean);
  const theirs = toolsDecisionInWords(finding);
  return [
    [['bold', 'red'], `  ${name}  (${notes.join(', ')})`],
    ...reasons.map((reason) => `      - ${reason}`),
    ...(theirs ? wrapped(`harness-env ${theirs}`, '        ', '      ') : []),
    `      ${suggested ? `suggested: ${suggested}; ` : ''}now ${verdict}`,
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
    lines.push(...low.map((finding) => `  ${finding.name.padEnd(width)}  ${lowInWords(finding)}`));
  }
  return lines;
}

function isShort(review: Review, { length }: Report): boolean {
  return length !== 'full' && isQuiet(review);
}

function buildLines(review: Review, report: Report): Line[] {
  if (!review.build) return [];
  const details = isShort(review, report)
    ? quietLinesOf(review, report).flatMap((line) => wrapped(`${line}.`, '    ', '  '))
    : [
        ...review.build.gaps.flatMap((gap) => wrapped(`gap: ${gapInWords(gap)}`, '    ', '  ')),
        ...sideListsOf(review, report).flatMap(({ title, meaning, names }) => [
          ...wrapped(`${title}. ${meaning}`, '    ', '  '),
          ...wrapped(someOf(names, SIDE_NAMES_SHOWN), '      '),
        ]),
      ];
  return [
    ...wrapped(`${headingOf(review)}: ${summaryOf(review)}`, '    ', ''),
    `  ${changeOf(review)}.`,
    ...cautionsOf(review, report).map((caution): Line => ['yellow', `  ${caution}`]),
    ...details,
  ];
}

function allBuildLines(report: Report): Line[] {
  const showsGaps = report.reviews.some((review) => review.build?.gaps.length && !isShort(review, report));
  return [
    ...report.reviews.flatMap((review) => buildLines(review, report)),
    ...(showsGaps ? ['--json names the cases of each gap, and has every list whole.'] : []),
  ];
}

function decisionLines({ decisions }: Report): Line[] {
  if (!decisions?.names.length) return [];
  const namesByWords = new Map<string, string[]>();
  for (const decided of decisions.names) {
    const { class: kind, reason } = decidedInWords(decided);
    const words = `${kind}. ${reason}`;
    namesByWords.set(words, [...(namesByWords.get(words) ?? []), decided.name]);
  }
  const groups = [...namesByWords].map(([words, names]) => `${someOf(names, DECISIONS_SHOWN)}: ${words}`);
  return [
    '',
    ['bold', decisionsTitle(decisions)],
    ...groups.slice(0, DECISIONS_SHOWN).flatMap((group) => wrapped(group, '      ', '  ')),
    ...(groups.length > DECISIONS_SHOWN ? ['  and more, which --json has'] : []),
  ];
}

function outcomeLines(report: Report): Line[] {
  const { rules, written } = report;
  const changes = rules?.changes ?? [];
  const meaning = changesMeaning(report);
  const steps = nextSteps(report);
  return [
    ...[versionLine(report)].filter((line) => line !== undefined),
    ...changes.slice(0, CHANGES_SHOWN).map(({ name, after }) => `  ${name}: now ${after}`),
    ...(changes.length > CHANGES_SHOWN ? [`  and ${changes.length - CHANGES_SHOWN} more`] : []),
    ...(meaning ? wrapped(meaning, '  ') : []),
    ...(written ? [written.length > 0 ? `Wrote ${written.join(', ')}.` : 'No file changed.'] : []),
    ...[notFollowedLine(report)].filter((line) => line !== undefined),
    ...(steps.length > 0 ? ['', 'Next:'] : []),
    ...steps.flatMap(({ purpose, commands }) => [
      ...wrapped(`${purpose}:`, '  '),
      ...commands.map((command): Line => ['bold', `    ${command}`]),
    ]),
  ];
}

/** Decisions first; then what was read, and what follows. */
export function reportText(report: Report): Line[] {
  const { state, description } = statusOf(report);
  const outcome = outcomeLines(report);
  const isOverview = report.length === 'overview' && undecidedIn(report.reviews).length === 0;
  return [
    [['bold', STATUS_COLOURS[state]], `${description}.`],
    ...failureLinesOf(report).map((line): Line => ['red', `  ${line}`]),
    ...[leftOpenLine(report)].filter((line) => line !== undefined),
    ...report.reviews.flatMap(findingLines),
    ...decisionLines(report),
    '',
    ...(isOverview ? overviewLines(report) : allBuildLines(report)),
    ...(outcome.length > 0 ? ['', ...outcome] : []),
  ];
}
