import { createHash } from 'node:crypto';
import { join } from 'node:path';
import Handlebars from 'handlebars';
import { CLASS_MEANINGS, CLASSES } from '../classify/classification.js';
import { decisionOn, standingOf } from '../classify/lookup.js';
import { type Review, waitingIn } from '../classify/review/finding.js';
import { siblingsFinder } from '../classify/review/siblings.js';
import type { CompiledRoot } from '../classify/rules/compile.js';
import { verdictInWords } from '../classify/rules/verdict.js';
import { kindsEver } from '../ledger/effects.js';
import { EVIDENCE_KINDS, type Ledger, releasesOf, releasesWith } from '../ledger/ledger.js';
import { PACKAGE_FOLDER, readText } from '../support/files.js';
import { decidingArguments, nextSteps } from './advice.js';
import { chartOf } from './chart.js';
import { releasesInWords, siblingsTally } from './explanation.js';
import {
  cautionsOf,
  changeOf,
  changesMeaning,
  decidedInWords,
  decisionsTitle,
  failureLinesOf,
  gapInWords,
  headingOf,
  leftOpenLine,
  notFollowedLine,
  type Report,
  sideListsOf,
  statusOf,
  summaryOf,
  titleOf,
  toolsDecisionInWords,
  versionLine,
} from './report.js';

const asset = (file: string): string => readText(join(PACKAGE_FOLDER, 'templates/report', file));

const sectionId = (reviews: readonly Review[], review: Review): string =>
  `${review.harness}-${reviews.indexOf(review)}`;

/** The undecided names of all harnesses, the most urgent first. */
function undecidedRows({ reviews, compiled, caller }: Report): object[] {
  const { classification } = compiled;
  const siblingsOf = siblingsFinder(compiled);
  return waitingIn(reviews).map(({ finding, review }) => {
    const siblings = siblingsOf(finding.name);
    return {
      ...finding,
      class: standingOf(classification, finding.name),
      harness: titleOf(review.harness),
      section: sectionId(reviews, review),
      onlyOn: finding.onlyOn?.join(', '),
      siblings: siblings && `Siblings, by ${siblings.start}: ${siblingsTally(siblings)}`,
      byTool: toolsDecisionInWords(finding),
      command: caller.writing(decidingArguments(finding, classification)),
      commandStart: caller.writing(['classify', finding.name]),
      owner: review.harness,
    };
  });
}

/** For each harness, how many of its names wait, and the row of the first. */
function talliesOf({ reviews }: Report): object[] {
  const waiting = waitingIn(reviews);
  return [...new Set(waiting.map(({ review }) => review.harness))].map((harness) => {
    const own = waiting.filter(({ review }) => review.harness === harness);
    const high = own.filter(({ finding }) => finding.risk === 'high').length;
    const first = waiting.findIndex(({ review }) => review.harness === harness);
    return { first, text: `${titleOf(harness)}: ${high} high, ${own.length - high} low` };
  });
}

/** The release's other findings, and then all of its other names, so that a search covers all. */
function otherRows({ classification, table }: CompiledRoot, ledger: Ledger, { build, findings }: Review): object[] {
  const found = new Map(findings.map((finding) => [finding.name, finding]));
  const inRelease = [...ledger.variables.keys()].filter(
    (name) => build && releasesWith(ledger, name).includes(build.version),
  );
  const releases = releasesOf(ledger);
  const names = [...new Set([...found.keys(), ...inRelease.sort()])].filter((name) => !found.get(name)?.undecided);
  return names.map((name) => {
    const finding = found.get(name);
    const decision = decisionOn(classification, name);
    const evidence = ledger.variables.get(name)?.evidence ?? [];
    return {
      name,
      group: finding?.kind === 'vanished' ? 'vanished' : (finding?.risk ?? 'other'),
      class: standingOf(classification, name),
      evidence,
      facts: [...evidence, ...kindsEver([ledger], name)].join(', '),
      releases: releasesInWords(releasesWith(ledger, name), releases),
      reasons: finding?.reasons,
      reason: decision?.reason,
      verdict: verdictInWords(table, name),
    };
  });
}

function sectionsOf(report: Report): object[] {
  const { reviews, compiled } = report;
  return reviews.flatMap((review) => {
    const ledger = compiled.ledgers.find(({ harness }) => harness === review.harness);
    if (!ledger) return [];
    return {
      id: sectionId(reviews, review),
      title: titleOf(review.harness),
      label: `${titleOf(review.harness)} ${review.build?.version ?? '(other builds)'}`,
      heading: headingOf(review),
      facts: [changeOf(review), summaryOf(review)].filter(Boolean),
      cautions: cautionsOf(review, report),
      gaps: review.build?.gaps.map((gap) => ({ meaning: gapInWords(gap), items: gap.items })),
      sideLists: sideListsOf(review, report),
      chart: review.build && chartOf(ledger, [review.build.version]),
      rows: otherRows(compiled, ledger, review),
      // With `--since`, names that are decided are findings too.
      hasFindings: review.findings.some(({ kind, undecided }) => kind !== 'vanished' && !undecided),
    };
  });
}

/** One page that loads nothing. */
export function reportHtml(report: Report): string {
  const { rules, decisions, isRecorded } = report;
  const script = asset('page.js');
  return Handlebars.compile(asset('page.html.hbs'), { preventIndent: true })({
    status: statusOf(report),
    version: versionLine(report),
    failures: failureLinesOf(report),
    notFollowed: notFollowedLine(report),
    leftOpen: leftOpenLine(report),
    changesMeaning: changesMeaning(report),
    undecided: undecidedRows(report),
    tallies: talliesOf(report),
    isRecorded,
    steps: nextSteps(report),
    decisions: decisions?.names.length && {
      title: decisionsTitle(decisions),
      rows: decisions.names.map((decided) => ({ name: decided.name, ...decidedInWords(decided) })),
    },
    changes: rules?.changes,
    sections: sectionsOf(report),
    classes: CLASSES.map((name) => ({ name, meaning: CLASS_MEANINGS[name] })),
    evidenceKinds: EVIDENCE_KINDS,
    style: asset('page.css'),
    script,
    scriptHash: createHash('sha256').update(script).digest('base64'),
  });
}
