import type { Finding, Review } from '../classify/review/finding.js';
import { markdown } from '../emit/quote.js';
import { counted, printable } from '../support/text.js';
import { nextSteps, type Step } from './advice.js';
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

/** GitHub takes 65,536 characters in a pull request's body. The rest is room for the notes on what was left out. */
const MOST_BYTES = 62_000;

/** The weightiest come first. */
const REASONS_SHOWN = 3;

/** Where the rows don't all fit, a lower priority gives way first. */
const PRIORITIES = [
  'high',
  'decisions',
  'changes',
  'roles',
  'tokens',
  'low',
  'vanished',
  'added',
  'candidates',
] as const;

interface Table {
  priority: (typeof PRIORITIES)[number];
  title: string;
  meaning?: string;
  folded: boolean;
  columns: string[];
  rows: string[];
}

type Block = string | Table;

const row = (cells: string[]): string => `| ${cells.map(markdown).join(' | ')} |`;

function table(priority: Table['priority'], title: string, columns: string[], cells: string[][]): Table[] {
  const folded = !['high', 'decisions', 'changes'].includes(priority);
  return cells.length > 0 ? [{ priority, title, folded, columns, rows: cells.map(row) }] : [];
}

function reviewBlocks(review: Review, report: Report): Block[] {
  const { high, low } = sectionsOf(review);
  const facts = [changeOf(review), summaryOf(review)].flatMap((fact) => (fact ? `${markdown(fact)}.` : []));
  const cautions = cautionsOf(review, report).map((caution) => `> **${markdown(caution)}**`);
  if (isQuiet(review)) {
    const rest = quietLinesOf(review, report).map((line) => `${markdown(line)}.`);
    return [[`**${markdown(headingOf(review))}.**`, ...facts, ...rest].join(' '), ...cautions];
  }
  const gaps = review.build?.gaps.map((gap) => `- ${markdown(gapInWords(gap))}`) ?? [];
  const full = (finding: Finding): string[] => [
    finding.name,
    [
      ...finding.reasons.slice(0, REASONS_SHOWN),
      ...(finding.onlyOn ? [`only on ${finding.onlyOn.join(', ')}`] : []),
    ].join('; '),
    finding.suggested ?? '',
    finding.verdict,
    finding.undecided ? ['no', toolsDecisionInWords(finding)].filter(Boolean).join('; harness-env ') : 'yes',
  ];
  return [
    `## ${markdown(headingOf(review))}`,
    ...(facts.length > 0 ? [facts.join(' ')] : []),
    ...(gaps.length > 0 ? [`What the scan could not resolve:\n\n${gaps.join('\n')}`] : []),
    ...cautions,
    ...table(
      'high',
      counted(high.length, 'high-risk name'),
      ['name', 'why', 'suggested', 'present rules', 'decided'],
      high.map(full),
    ),
    ...table(
      'low',
      counted(low.length, 'low-risk name'),
      ['name', 'why'],
      low.map((finding) => [finding.name, lowInWords(finding)]),
    ),
    ...sideListsOf(review, report).flatMap(({ kind, title, meaning, names }) =>
      table(
        kind,
        title,
        ['name'],
        names.map((name) => [name]),
      ).map((one) => ({ ...one, meaning })),
    ),
  ];
}

function renderTable({ title, meaning, folded, columns, rows }: Table, shown: number): string {
  const body = [
    ...(meaning ? [markdown(meaning), ''] : []),
    row(columns),
    row(columns.map(() => '---')),
    ...rows.slice(0, shown),
  ].join('\n');
  const rest =
    shown < rows.length
      ? `\n\n${rows.length - shown} more did not fit; \`--format html\` and \`--json\` have all.`
      : '';
  return folded
    ? `<details><summary>${title}</summary>\n\n${body}${rest}\n\n</details>`
    : `### ${title}\n\n${body}${rest}`;
}

function fitted(blocks: Block[]): string {
  const shown = new Map<Table, number>();
  const render = (): string =>
    blocks.map((block) => (typeof block === 'string' ? block : renderTable(block, shown.get(block) ?? 0))).join('\n\n');
  let room = MOST_BYTES - Buffer.byteLength(render());
  const tables = blocks.filter((block) => typeof block !== 'string');
  for (const next of PRIORITIES.flatMap((priority) => tables.filter((candidate) => candidate.priority === priority))) {
    const firstLeftOut = next.rows.findIndex((line) => {
      room -= Buffer.byteLength(line) + 1;
      return room < 0;
    });
    shown.set(next, firstLeftOut < 0 ? next.rows.length : firstLeftOut);
  }
  return render();
}

/** A command stands on one line, so nothing in it can close the fence. */
function stepBlock({ purpose, commands }: Step): string {
  return [`${markdown(purpose)}:`, '', '```sh', ...commands.map(printable), '```'].join('\n');
}

function decisionTables({ decisions }: Report): Table[] {
  if (!decisions) return [];
  const cells = decisions.names.map((decided) => [decided.name, ...Object.values(decidedInWords(decided))]);
  return table('decisions', decisionsTitle(decisions), ['name', 'class', 'reason'], cells);
}

/** The body of an upgrade's pull request. */
export function reportMarkdown(report: Report): string {
  const changes = (report.rules?.changes ?? []).map(({ name, before, after }) => [name, before, after]);
  const steps = nextSteps(report);
  return fitted([
    [`**${statusOf(report).description}.**`, leftOpenLine(report), versionLine(report)].filter(Boolean).join(' '),
    ...failureLinesOf(report).map((line) => `> **${markdown(line)}**`),
    ...decisionTables(report),
    ...table('changes', counted(changes.length, 'verdict change'), ['name', 'before', 'after'], changes).map((one) => ({
      ...one,
      meaning: changesMeaning(report),
    })),
    ...report.reviews.flatMap((review) => reviewBlocks(review, report)),
    ...[notFollowedLine(report)].filter((line) => line !== undefined).map(markdown),
    ...(steps.length > 0 ? ['## Next', ...steps.map(stepBlock)] : []),
  ]);
}
