// The builds of a plain `update` that needs no decision, in about a screen.
import type { Review } from '../classify/review/finding.js';
import { counted } from '../support/text.js';
import { cautionsOf, changeOf, type Report, titleOf } from './report.js';
import type { Line } from './style.js';

type Build = NonNullable<Review['build']>;
type Read = Review & { build: Build };

const HEADINGS = ['Build', 'Read from', 'Names', 'Observed in', 'Traced', 'Gaps'];
const GAPS_MEANING = 'A gap is something that a scan could not settle, so a build may have more names than were found.';
const WHERE_THE_REST_IS =
  'This is a summary. "update --full" describes each gap and change, and --json has every case.';

function gapsInWords({ gaps }: Build): string {
  const cases = gaps.reduce((sum, { count }) => sum + count, 0);
  return gaps.length > 0 ? `${counted(cases, 'case')} of ${counted(gaps.length, 'kind')}` : 'none';
}

function rowOf({ harness, build }: Read): string[] {
  const { version, platform, method, names, observed, modes, traced } = build;
  const runs = modes ? counted(modes.length, 'mode') : 'a run';
  return [
    `${titleOf(harness)} ${version}${platform === 'any' ? '' : ` (${platform})`}`,
    method.replace('-', ' '),
    names.toLocaleString('en'),
    observed ? runs : 'no run',
    traced?.tried.toLocaleString('en') ?? 'none',
    gapsInWords(build),
  ];
}

function table(rows: string[][]): Line[] {
  const widths = HEADINGS.map((heading, column) =>
    Math.max(heading.length, ...rows.map((row) => row[column]?.length ?? 0)),
  );
  const line = (cells: string[]): string =>
    cells
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd();
  return [['bold', line(HEADINGS)], ...rows.map(line)];
}

/** A caution that several builds share, such as a missing sandbox, is said once. */
function cautionLines(reviews: readonly Read[], report: Report): Line[] {
  const titles = new Map<string, string[]>();
  for (const review of reviews) {
    for (const caution of cautionsOf(review, report)) {
      titles.set(caution, [...(titles.get(caution) ?? []), titleOf(review.harness)]);
    }
  }
  return [...titles].flatMap(([caution, whose]): Line[] => [
    ['yellow', `${whose.join(', ')}:`],
    ['yellow', `  ${caution}`],
  ]);
}

function changeLine(review: Read): string {
  return `${titleOf(review.harness)} ${changeOf(review)?.replace(/^S/, 's')}.`;
}

export function overviewLines(report: Report): Line[] {
  const reviews = report.reviews.filter((review): review is Read => review.build !== undefined);
  const hasGaps = reviews.some(({ build }) => build.gaps.length > 0);
  const paragraphs: Line[][] = [
    table(reviews.map(rowOf)),
    reviews.filter(({ build }) => build.previous).map(changeLine),
    cautionLines(reviews, report),
    [...(hasGaps ? [GAPS_MEANING] : []), WHERE_THE_REST_IS],
  ];
  return paragraphs.filter((lines) => lines.length > 0).flatMap((lines, index) => (index > 0 ? ['', ...lines] : lines));
}
